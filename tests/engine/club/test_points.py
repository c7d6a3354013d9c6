import pytest

from engine.club.points import Facts
from engine.club.rules import SeasonRules
from engine.refusal import Refusal
from kiosk.files.formula import check_scoring, work_out

TWENTY = [f"P{number}" for number in range(1, 21)]


def test_d10_league_points_go_by_the_best_single_line(league):
    league.register(*TWENTY)
    league.do("start")
    league.wait(minutes=79)
    league.do("bust", name="P20")
    assert [league.player(name)["points"] for name in ("P20", "P19")] == [100, None]
    league.wait(minutes=17)
    for name in reversed(TWENTY[1:19]):
        league.do("bust", name=name)
    assert league.wall.state == "finished"
    expected = [2300, 1900, 1600, 1400, 1200, 1000, 900, 800, 700, 600, 500, *[400] * 5, 300, 300, 300, 100]
    assert [player["points"] for player in league.view["players"]] == expected
    league.restart(power_cut=True)
    assert [player["points"] for player in league.view["players"]] == expected


def test_d10_a_top_place_keeps_its_points_before_the_break_and_undo_takes_them_back(league):
    league.register("Ann", "Bob", "Cy")
    league.do("bust", name="Cy")
    league.do("bust", name="Bob")
    assert [row["points"] for row in league.listing("standings")["rows"]] == [2300, 1900, 1600]
    league.do("undo")
    assert [player["points"] for player in league.view["players"]] == [None, None, 1600]
    assert league.listing("standings")["rows"] == []


def test_a_house_with_no_scoring_keeps_results_and_no_points(standard):
    standard.register("Ann", "Bob")
    standard.do("finish")
    assert standard.player("Ann")["points"] is None
    assert (standard.view["season"], standard.listing("seasons")["seasons"]) == (None, [])
    assert standard.listing("results")["winners"] == ["Ann", "Bob"]


def test_those_who_share_places_share_their_points(league):
    league.register("Ann", "Bob")
    league.do("finish")
    assert [player["points"] for player in league.view["players"]] == [2100, 2100]


def test_the_wall_says_what_the_next_place_is_worth(league):
    league.register(*TWENTY[:18])
    league.do("start")
    worth = [(step["place"], step["points"]) for step in league.view["season"]["worth"]]
    assert worth == [(18, 100), (16, 400), (1, 2300)]
    league.wait(minutes=80)
    assert league.view["season"]["worth"][0] == {"place": 18, "points": 300}


def test_a_season_by_formula_counts_each_players_own_spend(home):
    home.do("start_season", name="Spring", rules={"formula": "Dr. Neau"})
    home.register(*TWENTY[:10])
    home.do("start")
    home.do("bust", name="P1")
    home.do("rebuy", name="P1")
    for name in reversed(TWENTY[1:10]):
        home.do("bust", name=name)
    home.do("finish")
    assert home.view["buy_in"] == 20
    assert [home.player(name)["points"] for name in ("P1", "P2")] == [5, 4.714]


@pytest.mark.parametrize(
    ("formula", "facts", "points"),
    [
        ("linear", (10, 3, 20, 20, 0), 8),
        ("dr_neau", (10, 1, 20, 20, 0), 7.071),
        ("dr_neau", (10, 1, 20, 40, 0), 5.0),
        ("PokerStars", (150, 3, 20, 20, 0), 163.09),
        ("pokerstars", (900, 25, 0, 0, 0), 23.88),
        ("tournament_director", (20, 2, 20, 20, 0), 23),
        ("=ROUND(2.5) + ln(exp(2)) + log10(100) × Knockouts", (9, 1, 0, 0, 4), 13),
        ("(10 if place <= 3 and n > 5 else 1) + 2^-1", (9, 3, 0, 0, 0), 10.5),
    ],
)
def test_formulas(formula, facts, points):
    assert work_out(formula, Facts(*facts)) == pytest.approx(points, abs=0.005)


@pytest.mark.parametrize(
    ("formula", "why"),
    [
        ("9^9^9^9", "no usable number"),
        ("round(1, 10^9)", "no usable number"),
        ("(n > 1) * 9" + "9" * 400, "no usable number"),
        ("1 / (n - r)", "place 2 of 2"),
        ("sqrt(1, 2)", "no usable number"),
        ("'a' * 10", "only do arithmetic"),
        ("n.real", "only do arithmetic"),
        ("[n for n in (1, 2)]", "only do arithmetic"),
        ("1 << 99", "only do arithmetic"),
        ("max(1, 2, key=abs)", "only do arithmetic"),
        ("open(1)", "not a function"),
        ("log(n)", "ln or log10"),
        ("players - r", "players is not known"),
        ("2n", "not arithmetic"),
        ("-" * 400 + "1", "limit of 200 parts"),
        ("1+" * 300 + "1", "limit of 500 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_formula_can_only_do_arithmetic(formula, why):
    with pytest.raises(Refusal, match=f"The formula cannot be used: .*{why}"):
        check_scoring(SeasonRules(formula=formula))
