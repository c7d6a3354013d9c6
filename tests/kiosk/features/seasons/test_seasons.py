import json
import random

import pytest

TABLE = [2300, 1900, 1600, 1400, 1200, 1000, 900, 800, 700, 600, 500, 400, 400, 400, 400, 400]


def play(evening, *order, house=None):
    """A night that ends in this order, winner first."""
    if evening.night.finished:
        evening.do("new_night", house=house)
    evening.register(*sorted(order))
    for name in reversed(order[1:]):
        evening.do("bust", name=name)
    if not evening.night.finished:
        evening.do("finish")


def table(evening, *columns, **which):
    return [
        tuple(row[column] for column in ("name", *columns))
        for row in evening.listing("standings", **which)["rows"]
    ]


def places(evening, night):
    return [(row["place"], row["name"]) for row in evening.listing("results", night=night)["rows"]]


def test_d1_d3_d5_an_eleven_week_league_with_no_shows_and_a_corrected_night(league, tableside):
    rng = random.Random(11)
    people = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    scores = {name: [0] * 11 for name in people}
    orders = []
    for week in range(11):
        if week:
            league.do("new_night")
        # One or two stay at home, and one more is dealt in and never comes.
        no_show, *order = rng.sample(people, rng.randint(18, 19))
        league.register(*sorted([no_show, *order]))
        league.do("start")
        league.do("bust", name=order[-1])
        league.do("remove_no_show", name=no_show, stack=1425, allow_anyway=True)
        for _ in range(5):
            league.do("next_level")
        for name in reversed(order[1:-1]):
            league.do("bust", name=name)
        assert (league.player(no_show)["place"], league.player(no_show)["points"]) == (None, 0)
        orders.append(order)

    # In week 3 the one who came sixth was taken for the runner-up.
    orders[2].insert(5, wronged := orders[2].pop(1))
    league.do("correct_result", night=3, name=wronged, place=6)
    league.restart(power_cut=True)

    for week, order in enumerate(orders):
        for name, points in zip(order, [*TABLE, 300, 300], strict=False):
            scores[name][week] = points
        scores[order[-1]][week] = 100
    totals = {name: sum(weeks) - min(weeks) for name, weeks in scores.items()}
    ranks = {name: 1 + sum(other > total for other in totals.values()) for name, total in totals.items()}
    expected = sorted(
        ((name, ranks[name], totals[name]) for name in people), key=lambda row: (row[1], row[0])
    )
    assert table(league, "rank", "points") == expected

    # The command line reads the same while the kiosk holds the folder.
    standings = json.loads(tableside("season", "standings", "--json", "--data", league.folder).out)
    assert standings == league.listing("standings")
    prizes = [row["prize"] for row in standings["rows"]]
    assert (standings["season"]["ended"], standings["pot"], prizes[:2]) == (True, 20 * 125, [1200, 500])
    assert sum(prizes) == 2500
    assert min(prizes) > 0
    play(league, "Ann", "Bob")
    assert (league.view["season"]["name"], league.view["season"]["week"]) == ("Season 2", 1)


def test_points_follow_a_rename_and_a_merge(league):
    play(league, "Ann", "Bob")
    play(league, "Annie", "Bob")
    league.do("rename_member", member="Bob", name="Robert")
    league.do("merge_members", member="Annie", into="Ann")
    assert table(league, "points", "wins") == [("Ann", 4600, 2), ("Robert", 3800, 0)]
    assert places(league, "2") == [(1, "Ann"), (2, "Robert")]
    assert league.listing("player_page", called="ann")["played"] == 2


def test_d1_no_score_is_dropped_until_the_season_needs_it(league):
    play(league, "Ann", "Bob")
    play(league, "Bob", "Cy")
    assert table(league, "points") == [("Bob", 4200), ("Ann", 2300), ("Cy", 1900)]
    league.do("edit_season", ended=True)
    assert table(league, "rank", "points", "dropped") == [
        ("Ann", 1, 2300, [1]),
        ("Bob", 1, 2300, [0]),
        ("Cy", 3, 1900, [0]),
    ]


@pytest.mark.parametrize(
    ("tie_breaks", "first"),
    [
        ([], {"Ann", "Bob"}),
        (["wins"], {"Ann"}),
        (["nights", "best_night"], {"Ann"}),
        (["last_night"], {"Bob"}),
    ],
)
def test_a_tie_follows_the_stated_tie_breaks_or_is_shared(standard, tie_breaks, first):
    standard.do(
        "start_season", rules={"formula": "linear", "tie_breaks": tie_breaks, "fee": 10, "prizes": [30, 10]}
    )
    play(standard, "Ann", "Bob", "Cy")
    play(standard, "Di", "Bob", "Ann")
    leaders = {name: prize for name, rank, prize in table(standard, "rank", "prize") if rank == 1}
    assert leaders == dict.fromkeys(first, 30 if len(first) == 1 else 20)


def test_new_rules_score_every_night_again_with_best_n_and_knockouts(league):
    for order in (("Ann", "Bob", "Cy"), ("Bob", "Cy", "Ann"), ("Bob", "Ann", "Cy")):
        play(league, *order)
    league.do("correct_result", night=1, name="Cy", knockouts=2)
    league.do("edit_season", rules={"points": [10, 6, 3], "best_of": 2, "knockout": 1.5})
    assert table(league, "points", "knockouts") == [("Bob", 20, 0), ("Ann", 16, 0), ("Cy", 12, 2)]


def test_a_correction_moves_the_prizes_and_survives_the_next_one(standard):
    standard.do("start_season", rules={"formula": "linear"})
    play(standard, *"ABCDE")
    standard.do("correct_result", night=1, name="E", points=9)
    standard.do("correct_result", night=1, name="Forgotten", points=2)
    standard.do("correct_result", night=1, name="C", place=1)
    assert [(row["name"], row["prize"], row["points"]) for row in standard.listing("results")["rows"]] == [
        ("C", 65, 5), ("A", 35, 4), ("B", 0, 3), ("D", 0, 2), ("E", 0, 9), ("Forgotten", 0, 2),
    ]  # fmt: skip
    assert (standard.player("C")["place"], standard.view["winners"]) == (1, ["C"])
    standard.do("correct_result", night=1, name="B", place=2, tied=True)
    standard.do("correct_result", night=1, name="D", no_show=True)
    assert places(standard, "1")[:4] == [(1, "C"), (2, "A"), (2, "B"), (4, "E")]
    assert "inside a tie" in standard.refused("correct_result", night=1, name="E", place=3)
    assert "from 1 to 4" in standard.refused("correct_result", night=1, name="E", place=9)
    assert "not in that night" in standard.refused("correct_result", night=1, name="Zed", place=2)
    standard.do("undo")
    assert (4, "D") in places(standard, "1")


def test_d10_a_score_is_disputed_within_two_days(league):
    play(league, "Ann", "Bob")
    league.restart(power_cut=True, after=2 * 86_400)
    league.do("correct_result", night=1, name="Bob", place=1)
    league.restart(power_cut=True, after=86_400)
    assert "2 days" in league.refused("correct_result", night=1, name="Ann", place=1)
    league.do("correct_result", night=1, name="Ann", place=1, allow_anyway=True)
    assert table(league, "points") == [("Ann", 2300), ("Bob", 1900)]


def test_d2_the_fee_is_owed_from_the_start_and_not_refunded_after_the_first_hand(league):
    league.register("Ann", "Bob", "Cy")
    assert league.listing("season_fees")["owed"] == 375
    league.do("pay_season_fee", name="Ann")
    league.do("pay_season_fee", name="Di")
    league.do("pay_season_fee", name="Di", paid=False)
    assert [(row["name"], row["paid"]) for row in league.listing("season_fees")["rows"]] == [
        ("Ann", True), ("Bob", False), ("Cy", False),
    ]  # fmt: skip
    league.do("start")
    assert "not refunded" in league.refused("pay_season_fee", name="Ann", paid=False)


def test_d3_the_organiser_enters_the_split_and_a_short_pot_is_flagged(standard):
    rules = {"formula": "linear", "fee": 100, "prizes": [200], "remainder_split": [50, 30, 20]}
    standard.do("start_season", rules=rules)
    play(standard, *"ABCD")
    assert table(standard, "prize") == [("A", 200), ("B", 100), ("C", 60), ("D", 40)]
    standard.do("edit_season", rules=rules | {"fee": 40})
    assert standard.listing("standings")["shortfall"] == 40


def test_d26_a_cheat_loses_their_standing_and_not_their_fee(league):
    play(league, "Ann", "Bob", "Cy")
    league.do("adjust_standing", name="Ann", struck_off=True, reason="Marked cards")
    league.do("adjust_standing", name="Bob", points=-500)
    assert table(league, "points") == [("Cy", 1600), ("Bob", 1400)]
    assert league.listing("standings")["pot"] == 375


def test_only_the_seasons_house_counts_and_a_friendly_can_be_left_out(league):
    play(league, "Ann", "Bob")
    play(league, "Bob", "Ann", house="standard")
    play(league, "Bob", "Ann", house="league")
    league.do("count_night", night=3, counts=False)
    assert table(league, "scores") == [("Ann", [2300]), ("Bob", [1900])]
    assert "still under way" in league.refused("start_season", house="league")


def test_a_players_page_has_running_totals(standard):
    play(standard, "Ann", "Bob", "Cy")
    play(standard, "Bob", "Ann")
    page = standard.listing("player_page", called="Ann")
    assert (page["played"], page["wins"], page["winnings"], page["net"]) == (2, 1, 60, 20)
    assert [night["net_so_far"] for night in page["nights"]] == [40, 20]


def test_a_league_is_run_from_the_command_line(tableside, tmp_path):
    def run(*words):
        done = tableside(*words, "--data", tmp_path / "club")
        assert done.code == 0, done.err
        return done.out

    results = tmp_path / "results.csv"
    results.write_text("Week;Name;Place;Prize\n1;Ann;1;40,50\n1;Bob;2;\n2;Bob;1;40\n2;Cy;2;\n2;Ann;3;\n")
    assert "no season yet" in run("season", "standings")
    run("season", "start", "Spring", "--set", "points=10,6,3", "--set", "fee=12.50")
    assert "Nothing was stored" in run("import", "results", results, "--season", "spring")
    assert "No night" in run("season", "nights")
    run("import", "results", results, "--season", "spring", "--yes")
    again = tableside("import", "results", results, "--yes", "--data", tmp_path / "club")
    assert (again.code, "stored already" in again.err) == (2, True)
    run("season", "correct", "past-2", "Ann", "--place", 1)
    run("season", "pay", "Ann")
    assert run("season", "standings").splitlines()[2].split() == ["1", "Ann", "20", "10", "10", "37.50"]
    assert "Won 80.50" in run("season", "player", "ann")
    assert "25 is owed" in run("season", "fees")
    assert 'formula = "linear"' in run("season", "edit", "--set", "formula=linear")
    run("season", "forget", "past-1")
    run("season", "end")
    assert run("season", "list").splitlines()[1].split() == ["1", "Spring", "any", "1", "ended"]


def test_taking_a_place_away_and_giving_it_back_leaves_the_others_breaks_alone(league):
    league.do("start_season", rules={"points": [9], "reached_break": 3, "turned_up": 1})
    league.register(*"ABCD")
    league.do("bust", name="D")
    for _ in range(5):
        league.do("next_level")
    league.do("bust", name="C")
    league.do("bust", name="B")
    league.do("correct_result", night=1, name="B", no_show=True)
    assert table(league, "points") == [("A", 9), ("C", 3), ("D", 1), ("B", 0)]
    league.do("correct_result", night=1, name="B", place=2)
    assert table(league, "points") == [("A", 9), ("B", 3), ("C", 3), ("D", 1)]


def test_a_correction_leaves_each_knockout_with_whoever_made_it(standard):
    standard.register(*"ABCD")
    for name, by in (("D", "C"), ("C", "A"), ("B", "A")):
        standard.do("bust", name=name, by=[{"name": by}])
    standard.do("correct_result", night=1, name="C", place=4)
    assert [(out.player, out.by) for out in standard.night.outs] == [(3, (1,)), (4, (3,)), (2, (1,))]
    assert {row["name"]: row["knockouts"] for row in standard.listing("results")["rows"]} == {
        "A": 2,
        "B": 0,
        "C": 1,
        "D": 0,
    }


def test_a_formula_with_no_answer_in_a_free_game_says_so(tableside, tmp_path):
    def run(*words):
        return tableside(*words, "--data", tmp_path / "club").out

    (free := tmp_path / "free.csv").write_text("Name,Place\nAnn,1\nBob,2\n")
    run("season", "start", "Spring", "--set", "formula=dr_neau")
    run("import", "results", free, "--season", "Spring", "--yes")
    for shown in ("standings", "results"):
        assert "The points formula scores 0" in run("season", shown)
    run("season", "edit", "--set", "formula=linear")
    standings = json.loads(run("season", "standings", "--json"))
    assert ([row["points"] for row in standings["rows"]], standings["caution"]) == ([2, 1], None)
