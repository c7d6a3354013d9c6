import json
from datetime import datetime, timedelta

import pytest


def test_the_wall_estimates_the_finish_as_a_range_that_counts_down(league):
    assert league.view["finish"] is None
    league.register(20)
    league.do("start")
    # 30,000 chips are 50 big blinds at 300/600, the middle of which is 137½ minutes in.
    before = league.view["finish"]
    assert before["earliest"] == 138
    assert before["earliest"] < before["likely"] < before["latest"] < 251
    league.wait(minutes=30)
    assert league.view["finish"] == {name: minutes - 30 for name, minutes in before.items()}
    league.do("add_time", seconds=600)
    assert league.view["finish"]["likely"] == before["likely"] - 20
    league.restart(power_cut=False, after=400 * 60)
    assert 0 < league.view["finish"]["earliest"] < league.view["finish"]["latest"]


@pytest.mark.parametrize(
    ("house", "seconds"), [("league", -120), ("monthly", 0), ("standard", 120), ("home", 0)]
)
def test_out_by_proposes_and_changes_nothing_until_it_is_accepted(evening, house, seconds):
    night = evening(house)
    night.register(20)
    night.do("start")
    night.wait(minutes=25)
    night.do("add_time", seconds=seconds)
    blinds, level, rules = night.wall.blinds, night.wall.level, night.night.rules
    plan = night.do("plan_finish", minutes=75).result
    assert night.night.rules == rules
    assert night.send(plan["accept"]).ok
    assert (night.wall.blinds, night.wall.level) == (blinds, level)
    assert plan["finish"]["latest"] - 1 <= night.view["finish"]["latest"] <= 75
    assert night.do("plan_finish", minutes=75).result["accept"] is None
    night.restart(power_cut=False, after=85 * 60)
    assert night.wall.blinds[1] * 6 >= night.view["chips_in_play"]


def test_a_night_by_hands_is_estimated_and_replanned_too(quick):
    quick.register(10)
    quick.do("start")
    assert quick.view["finish"]["latest"] > 60
    assert quick.send(quick.do("plan_finish", minutes=50).result["accept"]).ok
    assert quick.view["finish"]["latest"] <= 50


def test_the_time_to_be_out_by_is_read_as_people_say_it(league):
    league.register(20)
    league.do("start")
    now = league.time.time_of_day()
    hour = (now.hour + 3) % 24
    for by in (
        f"{hour:02}:{now.minute:02}",
        f"{hour % 12 or 12}.{now.minute:02}",
        f"{hour % 12 or 12}:{now.minute:02} {'pm' if hour > 11 else 'am'}",
    ):
        assert league.do("plan_finish", by=by).result["minutes"] == 180
    assert "has passed" in league.refused("plan_finish", by=f"{(now.hour - 1) % 24:02}:00")
    assert "not a time" in league.refused("plan_finish", by="late")
    assert "offer a deal" in league.refused("plan_finish", minutes=5)


def test_a_stale_plan_is_refused_and_an_accepted_one_can_be_undone(league):
    league.register(20)
    league.do("start")
    rules, accept = league.night.rules, league.do("plan_finish", minutes=90).result["accept"]
    assert league.send(accept).ok
    league.do("undo")
    assert league.night.rules == rules
    league.wait(minutes=21)
    assert "Ask for a new one" in league.send(accept).error


def test_a_design_is_saved_as_a_house_and_played(tableside, evening, tmp_path):
    words = "structure design --players 9 --hours 3 --stack 1,500 --chips 5:200:red,25:200,100:200 --rebuys 3"
    design = json.loads(tableside(*words.split(), "--save-as", "Friday", "--data", tmp_path, "--json").out)
    friday = evening("friday", tmp_path)
    friday.register(12)
    friday.do("start")
    assert friday.wall.blinds == (design["levels"][0]["small_blind"], design["levels"][0]["big_blind"])
    assert friday.view["finish"]["likely"] == pytest.approx(design["finish"]["likely"], abs=1)
    assert friday.night.house.rebuys.until_level == design["rebuys_until_level"] > 0
    assert "has started" in friday.refused("use_design", brief={"players": 9, "hours": 2})


def test_out_by_from_the_command_line(tableside, tmp_path):
    def out_by(*words):
        return tableside("structure", "out-by", soon, *words, "--data", tmp_path / "club").out

    (script := tmp_path / "night.jsonl").write_text('{"type": "register"}\n' * 9 + '{"type": "start"}\n')
    tableside("play", script, "--data", tmp_path / "club")
    soon = f"{datetime.now() + timedelta(hours=2):%H:%M}"
    assert "Nothing has changed" in out_by()
    assert "These levels are in force" in out_by("--accept")
    assert "should end in time as it is" in out_by()
