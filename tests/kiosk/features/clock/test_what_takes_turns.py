"""What the room is told in turn, and when it must not be misled."""

import pytest

from kiosk.features.wall.views import wall_view
from tests.support.felt import lay, run_out, show_down


def in_turn(night, layout, seconds):
    for _ in range(seconds // 5):
        night.wait(5)
        yield wall_view(night.station.scene(), captioned=False, layout=layout)


def test_a_showdown_that_lies_through_a_break_starves_no_list_from_afar(bar):
    bar.do("edit_rules", changes={"add_ons": {"from_level": 4, "until_level": 4}})
    bar.register(8)
    bar.do("start")
    for _ in range(3):
        bar.do("next_level")
    lay(bar, seat1="AsKs", seat2="QhQd")
    run_out(bar)
    show_down(bar)
    bar.do("next_level")
    shown = {panel.title for wall in in_turn(bar, "far", 150) for panel in wall.lists}
    assert shown >= {"Add-ons", "Payouts", "Coming up"}


def test_the_lobby_gives_the_prices_and_the_guarantee_a_turn_beside_the_seats(bar):
    bar.do("edit_rules", changes={"money": {"guarantee": 500}})
    bar.register("Ann", "Bob", "Cy")
    bar.do("draw_seats")
    bar.do("start")
    shown = {wall.lobby.first.title for wall in in_turn(bar, "lobby", 130)}
    assert shown == {"Find your seat", "Guaranteed", "Entries", "Rebuys"}


def test_a_full_night_says_so(quick):
    quick.register(10)
    assert quick.view["on_sale"][0]["when"] == "The night is full"


@pytest.mark.parametrize("command", ["start", "cancel_start"])
def test_an_undo_just_after_the_time_sets_off_no_start(home, command):
    home.register(3)
    home.do("set_start", minutes=1, by_itself=True)
    home.do(command)
    home.wait(70)
    home.do("undo")
    home.wait(10)
    assert home.wall.state == "ready"


def test_an_empty_file_takes_no_logo_down(standard):
    assert "“empty.png” is empty" in standard.refused("set_logo", base64="", name="empty.png")
