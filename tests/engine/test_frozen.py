"""Classes that share their methods behave as frozen dataclasses do."""

from dataclasses import FrozenInstanceError, field

import pytest

from engine.frozen import Frozen, replace


class Stack(Frozen):
    seat: int
    chips: int = 0


class Bet(Stack):
    pass


class Login(Frozen, kw_only=True):
    name: str = "Crown"
    password: str = field(repr=False)


def test_they_are_equal_by_class_and_by_each_field():
    assert Stack(1, 2) == Stack(chips=2, seat=1) == replace(Stack(1), chips=2)
    assert len({Stack(1, 2), replace(Stack(1), chips=2), Stack(2, 1), Stack(1, 3), Bet(1, 2)}) == 4


def test_they_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Stack(1).chips = 5


def test_a_field_can_be_kept_out_of_logs():
    assert repr(Login(password="open sesame")) == "Login(name='Crown')"
