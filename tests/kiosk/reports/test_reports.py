import csv
import io
import json
from itertools import pairwise

import pygame
import pytest
from openpyxl import load_workbook

from kiosk.files.houses import find_house
from kiosk.files.past_results import read_results
from kiosk.reports.page import as_html
from kiosk.reports.report import Column, Report, Row, table
from kiosk.reports.spreadsheets import as_xlsx
from tests.support.club import NAMES, play_a_night

AWKWARD = ["=SUM(A1)", "+Zoë", "-Lee", "@Max", '<i>"Al", Jr</i>']


@pytest.fixture
def report(league, tableside):
    """A report of the league, whose kiosk is running all the while."""

    def made(name, *options, form="csv"):
        file = league.folder / f"report.{form}"
        done = tableside("report", name, "-o", file, "--data", league.folder, *options)
        assert done.code == 0, done.err
        return file.read_bytes()

    return made


def rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_results_are_of_the_last_night_or_of_any_other(league, report):
    league.do("new_night", buy_in=20)
    play_a_night(league)
    play_a_night(league, NAMES[::-1])
    league.do("new_night")
    assert [row[1] for row in rows(report("results"))[1:]] == NAMES[::-1]
    first = rows(report("results", "--night", 2))
    assert first[:2] == [["Place", "Name", "Prize", "Points", "Spent"], ["1", "Ann", "65", "2300", "20"]]
    assert sum(int(row[2] or 0) for row in first[1:]) == sum(int(row[4]) for row in first[1:]) == 100


def test_a_name_like_a_formula_stays_text_and_comes_back_as_it_was(league, report):
    play_a_night(league, AWKWARD)
    for name in ("results", "standings", "cash"):
        cells = [cell for row in rows(report(name)) for cell in row]
        assert {f"'{name}" for name in AWKWARD[:4]} | {AWKWARD[4]} <= set(cells)
        sheet = load_workbook(io.BytesIO(report(name, form="xlsx"))).worksheets[0]
        kinds = {cell.value: cell.data_type for row in sheet.iter_rows() for cell in row}
        assert [kinds[name] for name in AWKWARD] == ["s"] * 5
        page = report(name, form="html").decode()
        assert "&lt;i&gt;&quot;Al&quot;, Jr" in page
        assert "<i>" not in page
    for form in ("csv", "xlsx"):
        (night,) = read_results(report("results", form=form), name=f"results.{form}").nights
        assert [(line.name, line.place) for line in night.lines] == list(
            zip(AWKWARD, range(1, 6), strict=True)
        )


def test_a_workbook_has_numbers_as_numbers_in_the_venues_money():
    columns = [Column("Name", "text"), Column("Prize", "money")]
    made = Report("Results", "=Club", "", "kr", (table("Results", columns, [Row(("Ann\x07", 36.3))]),))
    sheet = load_workbook(io.BytesIO(as_xlsx(made)))["Results"]
    assert (sheet["A4"].value, sheet["B4"].value, sheet["B4"].number_format) == ("Ann", 36.3, '#,##0.00" kr"')


def test_a_year_of_weeks_is_printed_in_parts_that_fit_the_page():
    columns = [Column("Rank"), Column("Name", "text"), Column("Total"), *(Column(f"W{n}") for n in range(52))]
    row = Row((1, "Ann", 9, *range(100, 152)))
    page = as_html(Report("Standings", "", "", "$", (table("Standings", columns, [row]),))).decode()
    assert (page.count("<table>"), page.count(">Ann<")) == (4, 4)
    assert [page.count(f">{score}<") for score in range(100, 152)] == [1] * 52


def test_standings_strike_out_the_nights_that_are_dropped(league, report):
    play_a_night(league)
    play_a_night(league, ["Ed", "Ann"])
    league.do("edit_season", rules={"points": [10, 6, 3, 2, 1], "best_of": 1})
    head, ann, ed, bob = rows(report("standings"))[:4]
    assert head[:5] == ["Rank", "Name", "Total", "Week 1", "Week 2"]
    assert [ann[:5], ed[:5], bob[:5]] == [
        ["1", "Ann", "10", "10", "6"],
        ["1", "Ed", "10", "1", "10"],
        ["3", "Bob", "6", "6", ""],
    ]
    page = report("standings", form="html").decode()
    assert (page.count("<s>"), "<s>6</s>" in page, "<s>1</s>" in page) == (2, True, True)


def test_the_cash_box_of_a_past_night_adds_up(home, tableside):
    home.do("edit_rules", changes={"money": {"fee": 2.5}})
    for name in NAMES:
        home.do("register", name=name, paid=name != "Ed", allow_anyway=True)
    home.do("start")
    home.do("bust", name="Bob")
    home.do("rebuy", name="Bob", paid=True)
    for name in reversed(NAMES[1:]):
        home.do("bust", name=name)
    home.do("finish")
    home.do("pay_out", name="Ann")
    won = home.listing("results")["rows"][0]["prize"]
    home.do("new_night")
    found = rows(
        tableside("report", "cash", "--night", 1, "--format", "csv", "--data", home.folder).out.encode()
    )
    lines = {row[0]: dict(zip(found[0], row, strict=False)) for row in found if row}
    assert (lines["Bob"]["Rebuys"], lines["Ed"]["Owes"], lines["Ann"]["Paid out"]) == ("1", "22.5", str(won))
    assert (lines["Total"]["Cost"], lines["Total"]["Paid in"], lines["Total"]["Prize"]) == (
        "132.5",
        "110",
        "120",
    )
    balance = {row[0]: float(row[1]) for row in found[found.index(["Item", "Amount"]) + 1 :]}
    assert (balance["In the box"], balance["Left when all have settled"]) == (110 - won, 12.5)
    assert sum(amount for item, amount in balance.items() if item.startswith("Of which")) == 12.5


def test_seat_cards_are_as_drawn_even_after_the_night(league, report, tableside):
    league.register(*NAMES)
    assert "Draw the seats first" in tableside("report", "seats", "--data", league.folder).err
    league.do("draw_seats")
    drawn = sorted([each["name"], str(each["table"]), str(each["seat"])] for each in league.view["players"])
    assert sorted(rows(report("seats"))[1:]) == drawn
    assert report("seats", form="html").count(b"<section>") == 5
    league.do("start")
    league.do("bust", name="Ed")
    league.do("finish")
    league.do("new_night")
    assert sorted(rows(report("seats", "--night", 1))[1:]) == drawn


@pytest.mark.parametrize("house", ["standard", "home", "bar", "monthly", "league", "quick"])
def test_a_structure_sheet_reads_back_as_the_same_structure(house, tableside, tmp_path):
    rules = find_house(house, tmp_path).for_head_count(0)
    for form in ("csv", "xlsx"):
        tableside(
            "report",
            "structure",
            "--house",
            house,
            "-o",
            file := tmp_path / f"sheet.{form}",
            "--data",
            tmp_path,
        )
        read = json.loads(tableside("structure", "show", file, "--json").out)["levels"]
        assert [(row["small_blind"], row["big_blind"], row["ante"], row["break"]) for row in read] == [
            (level.small_blind, level.big_blind, level.ante, level.is_break) for level in rules.levels
        ]


def test_the_picture_has_a_line_for_each_place(league, report):
    play_a_night(league, ["李雷", "Zoë", "W" * 40])
    picture = pygame.image.load(io.BytesIO(report("results", form="png")))
    column = [picture.get_at((picture.width - 66, y))[:3] != (7, 12, 18) for y in range(250, picture.height)]
    assert (
        picture.width,
        sum(now and not before for before, now in pairwise(column)),
    ) == (1080, 3)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["results"], "No night has been finished"),
        (["standings"], "There is no season yet"),
        (["cash", "--night", "9"], "There is no night '9'"),
        (["cash", "--night", "past-1"], "only its results are known"),
        (["cash", "--season", "1"], "--season does not go with this report"),
        (["structure", "--format", "png"], "Only results and standings"),
        (["structure", "-o", "sheet.pdf"], "For a PDF, print the .html page"),
        (["structure", "-o", "/no/such/folder/sheet.csv"], "cannot be written"),
    ],
)
def test_a_report_that_cannot_be_made_says_why(standard, tableside, words, why):
    refused = tableside("report", *words, "--data", standard.folder)
    assert (refused.code, why in refused.err) == (2, True), refused.err
