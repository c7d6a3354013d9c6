"""Two directors, or one hasty thumb: a command that says what it was made from acts once, or asks."""

import pytest

from tests.support.floor import arrange, begin, bust


@pytest.fixture
def night(standard):
    return begin(
        standard, 6, rebuys={"until_level": 3, "per_player": 0}, add_ons={"until_level": 3, "per_player": 0}
    )


def crossing(night, first, second):
    """The reply to the second of two commands that were made from one view."""
    seen = {"from_revision": night.view["revision"]}
    assert night.send(first | seen, "Ann's phone").ok
    return night.send(second | seen, "Bob's phone")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"type": "bust"}, {"type": "bust"}),
        ({"type": "bust", "name": "Cy"}, {"type": "bust"}),
        ({"type": "bust"}, {"type": "bust", "name": "Cy"}),
        ({"type": "rebuy"}, {"type": "rebuy"}),
        ({"type": "next_level", "from_row": 0}, {"type": "next_level", "from_row": 1}),
        ({"type": "pause"}, {"type": "resume"}),
        ({"type": "add_on", "name": "Cy"}, {"type": "add_on", "player": 3}),
        ({"type": "add_time", "seconds": 60}, {"type": "add_time", "seconds": 60}),
        ({"type": "set_payouts", "percent": [100]}, {"type": "set_payouts", "percent": [60, 40]}),
        ({"type": "set_message", "text": "Food"}, {"type": "set_message", "text": "Taxi"}),
    ],
)
def test_the_second_is_asked_and_may_go_ahead(night, first, second):
    reply = crossing(night, first, second)
    assert (reply.stale, reply.error.startswith("Someone else has")) == (True, True)
    assert night.listing("log")[0]["text"] in reply.error
    assert night.send(second | {"from_revision": reply.snapshot.revision}, "Bob's phone").ok


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"type": "bust", "name": "Cy"}, {"type": "bust", "name": "Di"}),
        ({"type": "add_on", "name": "Cy"}, {"type": "add_on", "name": "Di"}),
        ({"type": "pause"}, {"type": "set_payouts", "percent": [100]}),
    ],
)
def test_different_work_goes_through(night, first, second):
    assert crossing(night, first, second).ok


def test_a_script_and_the_buttons_act_every_time(night):
    for _ in range(2):
        night.do("rebuy")
        night.press("rebuy")
    assert night.view["rebuys"] == 4


def test_a_retry_is_answered_as_before_and_not_asked(night):
    tap = {"type": "rebuy", "id": "7f", "from_revision": night.view["revision"]}
    assert [night.send(tap).ok for _ in range(2)] == [True, True]
    assert night.send(tap | {"id": "80"}).error.startswith("You have just done that. A rebuy.")
    assert night.view["rebuys"] == 1


def test_an_edit_from_before_a_restart_is_asked_about_and_a_tap_is_not(night):
    night.restart(power_cut=False, after=0)
    assert night.send({"type": "set_payouts", "percent": [100], "from_revision": 0}).stale
    night.do("add_time", seconds=60, from_revision=0)


def test_a_tap_for_last_night_does_not_land_on_the_next(night):
    reply = crossing(night, {"type": "new_night", "allow_anyway": True}, {"type": "register", "name": "Gus"})
    assert reply.error.startswith("Another night has been opened since")


def test_a_vote_counts_only_for_the_split_that_the_voter_saw(night):
    bust(night, "Flo", "Ed", "Di")
    night.do("propose_deal", stacks=[3000, 2000, 1000])
    night.do("choose_deal", method="even")
    vote = {"type": "vote_on_deal", "name": "Cy", "agrees": True}
    assert crossing(night, {"type": "choose_deal", "method": "icm"}, vote).stale


def test_a_directors_pad_undoes_only_its_own_tables_play(standard):
    night = arrange(standard, (1, 2, 3), (1, 2, 3))
    for table in (2, 1):
        night.do("start_hand", table=table, button=1)
        night.do("fold", table=table)
    night.do("set_message", text="Food")
    night.do("undo", table=2)
    assert [len(night.night.tables[table].hand.actions) for table in (1, 2)] == [1, 0]
    night.do("fold", table=1)
    night.do("redo", table=2)
    assert len(night.night.tables[2].hand.actions) == 1
    assert night.refused("undo", table=3) == "There is nothing to undo at table 3."
