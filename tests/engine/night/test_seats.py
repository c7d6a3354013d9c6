import pytest

from tests.support.floor import (
    NAMES,
    answer,
    arrange,
    at_table,
    begin,
    bust,
    places,
    prompt,
    said,
    seat_of,
    sizes,
)


@pytest.mark.parametrize(
    ("house", "rule"), [("home", "A3"), ("bar", "B5"), ("monthly", "C2"), ("league", "D4")]
)
def test_seats_are_null_until_they_are_drawn_at_random(evening, house, rule):
    night = evening(house)
    night.do("register_names", names=NAMES[:14])
    assert sizes(night) == []
    seats = set()
    for _ in range(12):
        night.do("draw_seats")
        assert sizes(night) == [7, 7]
        seats.add(seat_of(night, "Ann"))
    assert len(seats) > 5
    assert {table for table, _ in seats} == {1, 2}


def test_monthly_opens_tables_above_11_and_20_c3(monthly):
    for players, tables in ((11, [11]), (12, [6, 6]), (20, [10, 10]), (21, [7, 7, 7])):
        monthly.do("register_names", names=NAMES[:players])
        monthly.do("draw_seats")
        assert sizes(monthly) == tables


@pytest.mark.parametrize(("players", "stack", "clock"), [(11, 750, "15:00"), (12, 1000, "20:00")])
def test_the_stack_and_levels_are_fixed_by_the_tables_at_the_start_c6_c9(monthly, players, stack, clock):
    begin(monthly, players)
    monthly.register("Late")
    assert (monthly.player("Late")["stack"], monthly.wall.clock) == (stack, clock)


@pytest.mark.parametrize(("size", "players", "tables"), [(8, 9, [9]), (8, 10, [5, 5]), (6, 7, [7])])
def test_short_handed_games_have_one_more_at_the_final_table_rp_9(standard, size, players, tables):
    assert sizes(begin(standard, players, draw=True, seats={"table_size": size})) == tables


def test_a_late_entry_is_seated_at_once_and_may_open_a_table(standard):
    begin(standard, 17, draw=True)
    standard.register("Late")
    assert (sizes(standard), standard.view["proposal"]) == ([9, 9], None)
    standard.register("Later")
    assert sizes(standard) == [9, 9, 1]
    for table in (1, 2):
        standard.do("big_blind_next", table=table, seat=1)
    standard.do("confirm_moves")
    assert sorted(sizes(standard)) == [6, 6, 7]


def test_seat_arranges_a_drawn_table_but_never_unseats_someone_who_was_placed(league):
    begin(league, 10, draw=True)
    for seat, name in enumerate(NAMES[:10], 1):
        league.do("seat", name=name, table=1, seat=seat)
    assert [seat_of(league, name) for name in NAMES[:10]] == [(1, seat) for seat in range(1, 11)]
    assert "Ann has seat 1" in league.refused("seat", name="Bob", table=1, seat=1)
    league.do("seat", name="Bob", table=1, seat=1, swap=True)
    assert (seat_of(league, "Ann"), seat_of(league, "Bob")) == ((1, 2), (1, 1))


@pytest.mark.parametrize(("house", "rule"), [("home", "A3"), ("bar", "B5"), ("league", "D24")])
def test_nobody_changes_seat_once_they_have_played(evening, house, rule):
    night = arrange(evening(house), [1, 2, 3])
    night.wait(minutes=2)
    assert "only to balance" in night.refused("seat", name="Ann", table=1, seat=5)
    assert "only to balance" in night.refused("draw_seats")
    night.do("seat", name="Ann", table=1, seat=5, allow_anyway=True)


def test_the_director_may_even_the_tables_up_by_hand_a21(home):
    arrange(home, range(1, 8), range(1, 6))
    home.wait(minutes=2)
    home.do("seat", name="Cy", table=2, seat=9)
    assert home.view["proposal"] is None


@pytest.mark.parametrize(("house", "rule"), [("standard", "TDA 12"), ("bar", "B13"), ("monthly", "C4")])
@pytest.mark.parametrize(("big_blind", "worst"), [(4, 3), (5, 6), (1, 8)])
def test_the_next_big_blind_moves_to_the_worst_position(evening, house, rule, big_blind, worst):
    night = arrange(
        evening(house), range(1, 8), [1, 2, 4, 5, 7, 8], title="No rebuys", rebuys={"until_level": 0}
    )
    bust(night, "Max")
    assert "Move one player from table 1 to table 2. Who is the big blind next at table 1?" in said(night)
    assert "big blind next at table 1" in night.refused("confirm_moves")
    answer(night, "big_blind", "Seat 3: Cy")
    night.do("big_blind_next", table=2, seat=big_blind)
    assert seat_of(night, "Cy") == (1, 3)
    answer(night, "move", "Confirm")
    assert seat_of(night, "Cy") == (2, worst)


def test_at_a_tracked_table_nobody_is_asked_and_the_next_deal_completes_the_move(standard):
    arrange(standard, range(1, 8), range(1, 7))
    for table, players in ((1, 7), (2, 6)):
        standard.do("start_hand", table=table, button=1)
        for _ in range(players - 1):
            standard.do("fold", table=table)
    bust(standard, "Lu")
    assert standard.view["proposal"]["asks"] == []
    standard.do("confirm_moves")
    assert standard.view["moves"][0]["text"] == "Di to table 2, seat 5."
    standard.do("start_hand", table=2)
    assert standard.view["moves"] == []


def test_a_move_is_repeated_until_it_is_done(league):
    arrange(league, range(1, 8), range(1, 7))
    bust(league, "Max")
    league.do("confirm_moves")
    text = league.view["moves"][0]["text"]
    assert text in said(league)
    league.wait(125)
    assert league.heard() == [f"Still to move: {text}"] * 2
    answer(league, "moving", "Done")
    league.wait(125)
    assert (league.heard(), league.view["moves"]) == (["The move is done."], [])


def test_league_draws_who_moves_and_a_locked_seat_never_does_d24(league):
    arrange(league, range(1, 8), range(1, 7))
    league.do("lock_seat", name="Ann")
    movers = set()
    for _ in range(25):
        bust(league, "Max")
        movers.add(league.listing("proposal")[0]["name"])
        league.do("undo")
    assert movers == set(NAMES[1:7])


def test_a_gap_of_2_is_suggested_and_of_3_required_d8(league):
    assert sizes(begin(league, 20, draw=True)) == [10, 10]
    league.do("edit_rules", changes={"seats": {"moved_to": "random"}})
    bust(league, *at_table(league, 1)[:2])
    answer(league, "move", "Not now")
    assert league.view["proposal"] is None
    bust(league, at_table(league, 1)[0])
    assert "requires this move" in league.refused("put_off_moves")
    assert "too short to play on" in league.refused("start_hand", table=1)
    league.do("confirm_moves")
    assert sizes(league) == [8, 9]


def test_a_proposal_that_has_changed_is_not_confirmed_unseen(league):
    begin(league, 20, draw=True)
    bust(league, *at_table(league, 1)[:2])
    seen = league.view["proposal"]["proposal"]
    bust(league, *at_table(league, 1)[:2])
    assert "has changed" in league.refused("confirm_moves", proposal=seen)


def test_a_house_may_skip_the_confirmation(league):
    begin(league, 20, draw=True, seats={"confirm_moves": False, "moved_to": "random"})
    bust(league, *at_table(league, 1)[:2])
    assert (sizes(league), league.view["moves_count"]) == ([9, 9], 1)
    league.do("undo")
    assert (sizes(league), league.view["moves_count"]) == ([9, 10], 0)


def test_a_seat_kept_for_a_rebuy_delays_the_move(home):
    arrange(home, range(1, 8), range(1, 7))
    bust(home, "Lu")
    assert home.view["proposal"] is None
    home.wait(minutes=5, seconds=2)
    assert "Move one player from table 1 to table 2" in said(home)


def test_three_tables_become_two_at_17_and_one_at_9_c5(monthly):
    begin(monthly, 21, draw=True)
    bust(monthly, *(at_table(monthly, table)[0] for table in (1, 2, 3)))
    assert monthly.view["proposal"] is None
    bust(monthly, at_table(monthly, 1)[0])
    assert "Break table 3" in said(monthly)
    stayers = {name: seat_of(monthly, name) for name in at_table(monthly, 2)}
    monthly.do("confirm_moves")
    assert sizes(monthly) == [9, 8]
    assert stayers == {name: seat_of(monthly, name) for name in stayers}
    bust(monthly, *at_table(monthly, 1)[:4], *at_table(monthly, 2)[:3])
    assert monthly.view["proposal"] is None
    bust(monthly, at_table(monthly, 2)[0])
    monthly.do("confirm_moves")
    assert sizes(monthly) == [9]


def test_the_final_table_is_redrawn_with_the_button_on_the_dealers_right_b6(bar):
    arrange(bar, range(1, 6), range(1, 6), rebuys={"until_level": 0})
    bar.do("start_hand", button=2)
    for _ in range(4):
        bar.do("fold")
    bust(bar, "Jo")
    assert bar.view["proposal"]["kind"] == "final"
    bar.do("confirm_moves")
    assert sizes(bar) == [9]
    assert [seat_of(bar, name)[1] for name in NAMES[:5]] != [1, 2, 3, 4, 5]
    bar.do("start_hand")
    assert bar.view["hand"]["button"] == 9


def test_the_clock_stops_for_the_final_table_of_10_which_forms_round_a_locked_seat_d9(league):
    arrange(league, range(1, 7), range(1, 6))
    league.do("lock_seat", name="Kit")
    bust(league, "Ann")
    assert league.wall.state == "running"
    league.do("confirm_moves")
    assert (league.wall.state, len(at_table(league, 2)), seat_of(league, "Kit")) == ("paused", 10, (2, 5))


def test_an_unnamed_night_says_who_must_move_once_it_knows_the_table(standard):
    standard.register(14)
    standard.do("draw_seats")
    standard.do("start")
    standard.do("bust", table=1)
    standard.press("out")
    assert "If it was at table 1, move one player from table 2 to table 1." in said(standard)
    assert standard.view["proposal"] is None
    answer(standard, "bust_table", "Table 1")
    assert standard.view["proposal"]["text"] == "Move one player from table 2 to table 1."
    standard.hold("pause")
    standard.pick("Confirm the move")
    assert (sizes(standard), standard.view["moves"][0]["text"]) == (
        [6, 6],
        "Move one player from table 2 to table 1. The next big blind at table 2 goes, "
        "and takes the first empty seat left of the small blind.",
    )


def test_with_no_draw_the_head_count_still_calls_the_breaks(standard):
    standard.register(19)
    standard.do("start")
    standard.do("bust")
    assert "Break table 3, and play on at 2 tables." in standard.heard()
    for _ in range(9):
        standard.do("bust")
    assert standard.heard()[-1] == "Final table. Everyone draws a card for a new seat."


def test_no_table_is_balanced_while_a_place_is_held_and_the_menu_can_name_it(league):
    arrange(league, range(1, 8), range(1, 7))
    league.press("out")
    assert league.view["proposal"] is None
    league.hold("pause")
    for line in ("More", "Who went out?", "Table 2", "Seat 5: Lu"):
        league.pick(line)
    assert (places(league), league.view["proposal"]["kind"]) == ({"Lu": 13}, "balance")


def test_hand_for_hand_takes_two_minutes_a_hand_and_ties_across_tables_rp_8(standard):
    arrange(standard, range(1, 7), range(1, 7), range(1, 7), seats={"table_size": 6})
    standard.do("set_payouts", percent=[25] + [5] * 15)
    standard.do("start_hand_for_hand")
    standard.wait(minutes=10)
    standard.do("next_round")
    assert (standard.wall.state, standard.wall.clock) == ("paused", "18:00")
    bust(standard, "Ann", "Gus", "Max")
    assert places(standard) == {"Ann": 16, "Gus": 16, "Max": 16}
    assert [out["prize"] for out in standard.listing("outs")] == [6, 6, 6]
    answer(standard, "hand_for_hand", "Next hand")
    assert (standard.view["hand_for_hand"], standard.wall.state, standard.wall.clock) == (
        False,
        "running",
        "16:00",
    )


def test_hand_for_hand_ranks_one_tables_busts_by_stack_and_keeps_rounds_apart(standard):
    arrange(standard, range(1, 9), range(1, 9))
    standard.do("start_hand_for_hand")
    bust(standard, "Hal")
    standard.do("next_round")
    bust(standard, "Ivy")
    standard.do("bust_together", players=[{"name": "Ann", "stack": 900}, {"name": "Bob", "stack": 100}])
    assert places(standard) == {"Hal": 16, "Bob": 15, "Ann": 13, "Ivy": 13}


def test_a_table_takes_its_own_break_while_the_clock_runs_c26(monthly):
    begin(monthly, 12, draw=True)
    monthly.do("table_break", table=2, minutes=5)
    monthly.wait(minutes=4)
    assert (monthly.view["table_breaks"], monthly.wall.clock) == ([{"table": 2, "remaining": 60}], "16:00")
    monthly.wait(61)
    assert "Table 2's break is over." in monthly.heard()
    assert prompt(monthly, "move") is None


@pytest.mark.parametrize(
    ("players", "tables", "breaks_at"), [(16, 3, 12), (8, 2, 7), (12, 3, 11), (20, 4, 18)]
)
def test_more_tables_than_the_house_needs_stay_until_they_are_short(standard, players, tables, breaks_at):
    standard.register(players)
    assert f"A table breaks when {breaks_at} are left." in standard.do("draw_seats", tables=tables).said
    standard.do("start")
    for player in range(1, players - breaks_at + 1):
        assert standard.night.plan is None or standard.night.plan.need.kind == "balance"
        standard.do("bust", player=player)
    assert standard.night.plan.need.kind in ("break", "final")


def test_undoing_a_draw_of_more_tables_gives_the_house_its_say_again(standard):
    standard.register(16)
    standard.do("draw_seats", tables=3)
    standard.do("undo")
    assert standard.night.rules.seats.merge_at == ()


def test_drawing_extra_tables_changes_no_rule_and_a_redraw_forgets_them(standard):
    standard.register(16)
    rules = standard.night.rules
    standard.do("draw_seats", tables=3)
    assert standard.night.rules == rules
    standard.do("draw_seats")
    standard.register(4)
    for command in ("draw_seats", "start"):
        standard.do(command)
    for table in (1, 2):
        standard.do("bust", table=table)
    assert standard.view["proposal"]["kind"] == "break"
