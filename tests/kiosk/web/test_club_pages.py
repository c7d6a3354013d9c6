import csv

import pytest

from tests.support.club import NAMES, play_a_night, points
from tests.support.thumb import Thumb

pytestmark = pytest.mark.long

WHOLE = {"full_page": True}


def director(web, page):
    return Thumb(web.phone(f"/director#{page}", "director"))


def test_design_a_structure_import_one_and_be_out_in_time(standard, serve, tmp_path):
    phone = director(serve(standard), "design")
    phone.fill(Players=1)
    phone.sees("“Players” should be 2 or more")
    phone.fill(Players=16, Hours=4, Stack=5000, Rebuys=6)
    phone.sees("Rebuys run to the end of level")
    phone.tap("The chip case")
    phone.look("design", **WHOLE)
    first = phone.page.locator("tbody tr").first.inner_text().split()
    phone.tap("Use tonight")
    phone.sees("Tonight plays by this structure.")
    assert (standard.view["starting_stack"], standard.wall.blinds) == (5000, (int(first[1]), int(first[3])))

    phone.page.goto("/director#import")
    file = tmp_path / "blinds.csv"
    file.write_bytes(
        "Our blinds\r\n\r\nSB;BB;Min\r\n100;200;30\r\n200;400;30\r\n1.5k;3k;30\r\n".encode("utf-16")
    )
    before = standard.night
    phone.page.locator("input[type=file]").set_input_files(file)
    phone.sees("3 levels and 0 breaks.")
    phone.look("import", **WHOLE)
    assert standard.night is before
    phone.tap("Save as house")
    phone.fill(Name="Turbo")
    phone.tap("Save")
    phone.sees("Choose Turbo for a new night")
    standard.do("new_night", house="turbo", players=30)
    assert [level.big_blind for level in standard.night.house.levels] == [200, 400, 3000]
    phone.fill(Pasted_text="Ann\n=Bob\n")
    phone.tap("Read the text")
    phone.page.get_by_role("alert").wait_for()
    phone.tap("Players", "Add them to the roster")
    phone.sees("They are in the roster.")

    standard.do("start")
    phone.page.goto("/director#out-by")
    phone.fill(We_must_be_out_by=f"{standard.time.time_of_day().hour + 2}:00")
    phone.tap("Propose levels")
    phone.sees("Would end in")
    phone.look("out-by", **WHOLE)
    phone.tap("Play these levels")
    phone.page.locator(".toast").get_by_text("Undo").wait_for()
    assert standard.view["finish"]["likely"] <= 120


def test_a_deal_is_struck_by_a_secret_vote(standard, serve):
    standard.register(*NAMES, *(f"P{number}" for number in range(15)))
    standard.do("start")
    for name in [*(f"P{number}" for number in range(15)), "Ed", "Di"]:
        standard.do("bust", name=name)
    phone = director(serve(standard), "deal")
    phone.tap("Count the chips")
    phone.fill(Ann="100k", Bob="60,000", Cy=40_000)
    phone.sees("That is every chip.")
    phone.look("deal-count")
    phone.tap("Show the splits")
    phone.sees("Put one to the vote")
    phone.look("deal-splits")
    icm = {row["name"]: row["icm"] for row in standard.view["deal"]["rows"]}
    phone.tap("ICM", "Ann votes", "Yes", "Bob votes")
    phone.look("deal-ballot")
    phone.tap("Yes")
    phone.sees("2 of 3 have voted")
    phone.look("deal-vote")
    phone.tap("Cy votes", "Yes")
    phone.sees("It is a deal.")
    assert {row["name"]: row["prize"] for row in standard.listing("results")["rows"][:3]} == icm
    assert icm["Ann"] > icm["Bob"] > icm["Cy"]


def test_the_room_reads_the_standings_and_the_director_corrects_a_night(league, serve, tmp_path):
    league.do("new_night", buy_in=20)
    for order in (NAMES, NAMES[::-1], ["Cy", "Ann", "<b>Flo</b>"]):
        play_a_night(league, order)
    web = serve(league)
    room = Thumb(web.phone("/#standings"))
    room.sees("<b>Flo</b>")
    room.look("standings", **WHOLE)
    room.tap("Week by week")
    room.look("standings-weeks")
    room.tap("Ann")
    room.page.get_by_role("img", name="Profit").wait_for()
    room.look("player", **WHOLE)
    room.tap("Points")
    room.page.get_by_role("img", name="Points: 5,400 after 3").wait_for()

    phone = director(web, "season")
    phone.sees("Fees and adjustments")
    phone.look("season", **WHOLE)
    phone.tap("Ann won")
    phone.sees("Tap a player")
    phone.tap("Bob")
    phone.fill(Place=1)
    phone.look("correct")
    phone.tap("See what changes", "Correct it")
    room.page.get_by_role("img", name="Points: 5,000 after 3").wait_for()
    assert points(league)["Bob"] == 3700

    phone.tap("Print or share")
    rows = list(csv.reader(phone.download("Results: CSV", tmp_path).open(encoding="utf-8-sig")))
    assert [row[:2] for row in rows[:3]] == [["Place", "Name"], ["1", "Bob"], ["2", "Ann"]]
    phone.look("reports", **WHOLE)
    phone.tap("Standings: Print")
    phone.page.locator(".paper").get_by_role("cell", name="<b>Flo</b>").wait_for()
    phone.look("paper")

    phone.page.goto("/director#season/fees/1")
    phone.tap("Take fee")
    phone.sees("Refund")
    phone.look("fees", **WHOLE)
    phone.page.goto("/director#season/rules/1")
    phone.page.get_by_label("Scoring").select_option("linear")
    phone.fill(Points_for_turning_up="", Points_at_the_break="")
    phone.look("season-rules", **WHOLE)
    phone.tap("Save")
    phone.sees("scored again by the new rules")
    assert points(league) == {"Cy": 9, "Ann": 7, "Bob": 7, "Di": 6, "Ed": 6, "<b>Flo</b>": 1}


def test_a_backup_goes_to_a_phone_and_from_there_to_a_new_kiosk(league, evening, serve, tmp_path):
    play_a_night(league)
    phone = director(serve(league), "backups")
    file = phone.download("To this phone", tmp_path)
    phone.look("backups")

    new_pi = evening()
    phone = director(serve(new_pi), "backups")
    chooser = phone.page.locator("input[type=file]")
    chooser.set_input_files({"name": "photo.zip", "mimeType": "application/zip", "buffer": b"no backup"})
    phone.sees("photo.zip is damaged, or is not a Tableside backup")
    chooser.set_input_files(file)
    phone.sees("holds 1 night and 5 players")
    phone.look("restore")
    assert points(new_pi) == {}
    phone.tap("Restore")
    phone.sees("Restored 1 night and 5 players.")
    assert points(new_pi) == points(league)
    # The phone is still paired.
    phone.sees("Before a restore")
