import pytest


@pytest.mark.parametrize("unit", ["abc", "-1", "", "0"])
def test_replay_explains_a_unit_that_is_no_chip(tableside, tmp_path, unit):
    ran = tableside("replay", tmp_path / "hands.phhs", f"--unit={unit}")
    assert (ran.code, ran.err.startswith("--unit")) == (2, True)
