import base64
import struct
import zlib

import pytest

from tests.support.floor import begin


def edit_levels(night, change, **wrapping):
    levels = night.listing("house")["levels"]
    change(levels)
    return night.send({"type": "edit_rules", "changes": {"levels": levels}, **wrapping})


def test_lengthening_or_shortening_the_running_level_keeps_the_time_played_a5(home):
    begin(home, 4).wait(minutes=5)
    home.do("edit_rules", changes={"clock": {"level_minutes": 12}})
    assert home.wall.clock == "7:00"
    home.do("undo")
    assert home.wall.clock == "15:00"


def test_a_break_added_or_taken_out_behind_the_clock_leaves_the_level_in_play(league):
    begin(league, 4).wait(minutes=45)
    assert edit_levels(league, lambda levels: levels.insert(1, {"break": True, "minutes": 5})).ok
    assert (league.wall.level, league.wall.on_break, league.wall.clock) == (3, False, "15:00")
    league.wait(minutes=36)
    assert edit_levels(league, lambda levels: levels.pop(1)).ok
    assert (league.wall.on_break, league.wall.clock) == (True, "14:00")
    assert "break that is running" in edit_levels(league, lambda levels: levels.pop(4)).error


def test_a_level_added_or_taken_out_before_the_running_break_leaves_the_break_running(standard):
    first, last = ({"small_blind": small, "big_blind": 2 * small, "minutes": 10} for small in (25, 100))
    begin(standard, 2, levels=[first, {"break": True, "minutes": 10}, last]).wait(minutes=12)
    assert edit_levels(standard, lambda levels: levels.insert(1, {"small_blind": 50, "big_blind": 100})).ok
    assert (standard.wall.on_break, standard.wall.clock) == (True, "8:00")
    assert edit_levels(standard, lambda levels: levels.pop(0)).ok
    assert edit_levels(standard, lambda levels: levels.insert(2, {"small_blind": 75, "big_blind": 150})).ok
    assert (standard.wall.on_break, standard.wall.clock) == (True, "8:00")
    standard.wait(minutes=8)
    assert (standard.wall.on_break, standard.wall.blinds) == (False, (75, 150))


def test_two_directors_may_edit_different_settings_but_not_the_same_unawares(league):
    seen = {"from_revision": league.view["revision"]}
    levels = league.listing("house")["levels"]
    league.do("edit_rules", "Ann", changes={"levels": levels[:-1]}, **seen)
    league.do("edit_rules", "Bob", changes={"money": {"buy_in": 30}}, **seen)
    league.do("edit_rules", "Ann", changes={"money": {"fee": 2}}, **seen)
    for command, fields in [
        ("edit_rules", {"changes": {"levels": levels[1:]}}),
        ("use_structure", {"levels": levels[1:]}),
        ("use_design", {"brief": {"players": 9, "hours": 3}}),
        ("edit_rules", {"changes": {"money": {"fee": 3}}}),
    ]:
        assert league.refused(command, "Bob", **fields, **seen).startswith("Someone else has changed this")
    league.do("use_payouts", "Bob", payouts=[{"from_entries": 2, "percent": [100]}], **seen)
    assert league.send({"type": "use_payouts", **seen}, "Ann").stale
    league.do("use_structure", "Bob", levels=levels[1:], save_as="Short", **seen)


def test_the_bars_schedule_keeps_half_blinds_and_is_fixed_at_the_start_b7(bar):
    assert "half the big blind" in edit_levels(bar, lambda levels: levels[0].update(small_blind=20)).error
    assert edit_levels(bar, lambda levels: levels.pop()).ok
    begin(bar, 3)
    assert "fixes its schedule" in edit_levels(bar, lambda levels: levels.pop()).error
    assert edit_levels(bar, lambda levels: levels.pop(), allow_anyway=True).ok


@pytest.mark.parametrize(
    ("house", "players", "minutes", "rebuys_for"),
    [
        ("home", 14, 20, 60),
        ("home", 15, 18, 72),
        ("home-speed", 14, 10, 30),
        ("home-main", 14, 15, 45),
        ("home-main", 15, 18, 72),
    ],
)
def test_the_head_count_picks_the_schedule_a5_a6_a7_a8(evening, house, players, minutes, rebuys_for):
    rows = begin(evening(house), players).listing("levels")
    last = next(row for row in rows if "Last level for rebuys" in row["notes"])
    assert (rows[0]["minutes"], last["starts_at_minute"] + last["minutes"]) == (minutes, rebuys_for)


def test_monthly_doubles_past_level_7_c10(monthly):
    for _ in range(7):
        monthly.do("next_level")
    blinds = [row["big_blind"] for row in monthly.listing("levels")]
    assert blinds == [10, 20, 50, 100, 200, 500, 1000, 2000, 4000]


def test_the_leagues_breaks_start_at_minutes_80_and_160_d9(league):
    assert [row["starts_at_minute"] for row in league.listing("levels") if row["level"] is None] == [80, 160]


def test_an_edit_before_the_start_outranks_only_its_own_head_count_setting(monthly):
    begin(monthly, 12, chips={"stack": 2000})
    assert (monthly.view["starting_stack"], monthly.wall.clock) == (2000, "20:00")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"money": {"buyin": 5}}, "Did you mean buy_in?"),
        ({"money": {"buy_in": -5}}, "“Buy-in” should be 0 or more"),
        ({"money": 5}, "“Prices and prizes” cannot be read"),
        ({"levels": []}, "no level with blinds"),
        ({"title": "A\x00"}, "control character"),
        ({"season": {"formula": "1 +"}}, "formula"),
        ({"by_head_count": [{"from_players": 2, "stack": 5}]}, "when the clock started"),
        ({}, "changes nothing"),
    ],
)
def test_a_bad_edit_is_refused_with_its_path(standard, changes, message):
    assert message in begin(standard, 2).refused("edit_rules", changes=changes)


def test_tonights_rules_are_saved_as_a_house_and_played_again(home):
    home.do("edit_rules", changes={"money": {"buy_in": 7.5}, "rebuys": {"per_player": 2}})
    rules = home.night.rules
    home.do("save_house", name="Fridays")
    assert "already a house called" in home.refused("save_house", name="fridays")
    assert "starts with a letter or a digit" in home.refused("save_house", name="../elsewhere")
    home.do("new_night", house="fridays")
    assert vars(home.night.rules) == vars(rules) | {"name": "fridays", "title": "Fridays", "about": ""}


def test_the_rules_in_plain_words_follow_the_settings(home):
    home.do("set_venue", currency="kr")
    home.do("edit_rules", changes={"rebuys": {"price": 15}})
    lines = [line for section in home.listing("rules") for line in section["lines"]]
    assert (
        "If you bust by the end of level 3, you may rebuy: 2,610 in chips for 15 kr, 1 rebuy each." in lines
    )
    assert any(line.startswith("A raise must be at least one big blind.") for line in lines)


def test_the_message_stays_up_and_is_spoken_only_if_asked(standard):
    standard.do("set_message", text="Pizza  is here")
    standard.restart(power_cut=True)
    assert (standard.view["message"], standard.heard()) == ("Pizza is here", [])
    standard.do("set_message", text="Last orders", speak=True)
    assert standard.heard() == ["Last orders"]


def png(width, height):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes((width + 1) * height)))
    return base64.b64encode(b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")).decode()


def test_the_venues_look_outlasts_the_night(standard):
    standard.do("set_venue", title="The Crown", colour="#F80", currency="€")
    standard.do("set_logo", base64=f"data:image/png;base64,{png(4, 4)}")
    standard.do("new_night")
    standard.restart(power_cut=True)
    assert [standard.view[key] for key in ("title", "colour", "currency")] == ["The Crown", "#ff8800", "€"]
    assert standard.listing("logo") == {"media_type": "image/png", "base64": png(4, 4)}
    standard.do("set_logo")
    assert standard.view["logo"] is None


def test_a_bad_colour_or_logo_is_refused(standard):
    assert "#rrggbb" in standard.refused("set_venue", colour="red; x")
    assert "not in base64" in standard.refused("set_logo", base64="é")
    assert "PNG or JPEG" in standard.refused("set_logo", base64=base64.b64encode(b"<svg/>").decode())
    assert "PNG or JPEG" in standard.refused("set_logo", base64=png(4, 4)[:44])
    assert "40,000 by 1 pixels" in standard.refused("set_logo", base64=png(40_000, 1))


def test_a_logo_that_the_wall_could_not_draw_is_refused(standard):
    whole = base64.b64decode(png(4, 4))
    damaged = whole[:41] + bytes(8) + whole[49:]
    assert "damaged" in standard.refused("set_logo", base64=base64.b64encode(damaged).decode())
