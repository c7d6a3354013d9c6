import pytest

from tests.support.floor import NAMES, account, answer, begin, bust, places, prompt, said, seat_of, sizes


def test_a_late_entry_moves_the_first_out_down_to_11th(standard):
    begin(standard, 10)
    bust(standard, "Ann")
    standard.register("Late")
    assert places(standard) == {"Ann": 11}


def test_a_player_who_busts_rebuys_and_busts_again_has_one_place(home):
    begin(home, 5)
    bust(home, "Ann")
    home.do("rebuy", name="Ann")
    bust(home, "Bob", "Ann")
    assert places(home) == {"Bob": 5, "Ann": 4}
    assert (home.view["entries"], home.view["rebuys"], home.view["prize_pool"]) == (5, 1, 120)


def test_a_re_entry_is_a_new_entry_and_one_line_in_the_results(standard):
    begin(standard, 4, draw=True, entries={"re_entries": 1})
    bust(standard, "Ann")
    standard.register("ann")
    assert seat_of(standard, "Ann")[0] == 1
    bust(standard, "Bob", "Ann")
    assert "may not re-enter" in standard.refused("register", name="Ann")
    assert (standard.view["entries"], standard.view["prize_pool"], len(standard.view["players"])) == (
        5,
        100,
        4,
    )
    assert places(standard) == {"Bob": 4, "Ann": 3}


def test_spellings_of_a_name_are_one_person_and_a_second_ann_is_told_apart(standard):
    standard.register("ann")
    for spelling in ("Ann ", "ANN"):
        assert "add an initial" in standard.refused("register", name=spelling)
    standard.register("Ann B")
    assert [member["name"] for member in standard.listing("roster")] == ["ann", "Ann B"]


@pytest.mark.parametrize("name", ["", "  ", "A\x07", "\u200b", "\u3164", "x" * 41])
def test_a_name_that_cannot_be_shown_is_refused_wherever_a_name_goes_in(standard, name):
    standard.register("Ann", None)
    for command in ("register", "name_entry", "reserve_seat", "join_waiting_list"):
        standard.refused(command, name=name)
    standard.refused("register_names", names=["Bob", name])
    standard.refused("rename_member", member="Ann", name=name)


def test_odd_names_stay_text(standard):
    names = ["<script>", "=1+1", "Zoë", "李雷", "Al 🎲", "'); DROP TABLE entries; --"]
    standard.do("register_list", text="\n".join(names[:-1]))
    standard.register(names[-1])
    standard.restart(power_cut=True)
    assert [player["name"] for player in standard.view["players"]] == names
    assert [member["name"] for member in standard.listing("roster", search="zoe")] == ["Zoë"]


def test_a_pasted_list_skips_those_already_in_and_is_one_undo(standard):
    standard.register("Ann")
    standard.do("draw_seats")
    standard.do("register_list", text="1. Bob\n2. ANN\n3. Cy\n")
    assert "2 players registered. ANN had already entered." in said(standard)
    assert sizes(standard) == [3]
    standard.do("undo")
    assert standard.view["entries"] == 1


def test_unnamed_entries_are_named_later(standard):
    standard.register(4)
    standard.do("start")
    standard.do("bust")
    standard.do("register_list", text="Ann, Bob, Cy", name_unnamed=True)
    standard.do("name_entry", name="Di")
    assert standard.view["entries"] == 4
    assert places(standard) == {"Di": 4}
    assert "Every entry has a name" in standard.refused("name_entry", name="Ed")


def test_the_out_button_holds_a_place_that_is_named_even_after_the_finish(standard):
    begin(standard, 3)
    standard.press("out")
    standard.press("out")
    assert (standard.wall.state, standard.view["winners"]) == ("finished", [])
    standard.do("name_bust", name="Cy", place=2)
    answer(standard, "held_place", "Pick the player", player=1)
    assert places(standard) == {"Bob": 1, "Cy": 2, "Ann": 3}
    assert account(standard, "Bob")["prize"] == 60


def test_a_rebuy_from_the_buttons_is_put_down_to_someone_later(home):
    begin(home, 4)
    home.press("rebuy")
    answer(home, "unnamed_rebuy", "Pick the player", player=2)
    home.do("name_rebuy", name="Cy", instead_of={"name": "Bob"})
    assert [(each["rebuys"], each["paid_in"]) for each in home.listing("cash_box")["accounts"]] == [
        (0, 20),
        (0, 20),
        (1, 40),
        (0, 20),
    ]


def test_the_roster_is_searched_renamed_and_merged_across_nights(standard):
    standard.register("Robert Hall", "Ann")
    standard.do("new_night", allow_anyway=True)
    standard.register("Bob", "Ann")
    assert "Merge the two" in standard.refused("rename_member", member="Bob", name="robert hall")
    assert "both entered tonight" in standard.refused("merge_members", member="Bob", into="Ann")
    standard.do("merge_members", member="Bob", into="Robert Hall")
    standard.do("rename_member", member="Ann", name="Annie")
    assert [player["name"] for player in standard.view["players"]] == ["Robert Hall", "Annie"]
    assert standard.listing("roster", search="bo") == [
        {"member": 1, "name": "Robert Hall", "also_known_as": ["Bob"], "player": 1}
    ]
    assert "already playing" in standard.refused("register", name="Bob")


def test_points_follow_a_rename_and_a_merge_in_mid_season(league):
    for winner in ("Bob", "Robert"):
        league.register(winner, "Ann")
        bust(league, "Ann")
        league.do("new_night")
    league.do("merge_members", member="Bob", into="Robert")
    league.do("rename_member", member="Robert", name="Rob")
    assert [(row["name"], row["points"]) for row in league.view["season"]["leaders"]] == [
        ("Rob", 4600),
        ("Ann", 3800),
    ]


def test_league_with_20_scores_by_place_and_by_the_break_d10(league):
    begin(league, 20)
    bust(league, NAMES[19])
    league.wait(minutes=96)
    bust(league, *reversed(NAMES[1:19]))
    points = [league.player(NAMES[place - 1])["points"] for place in (1, 11, 16, 17, 20)]
    assert points == [2300, 500, 400, 300, 100]


def test_the_26th_waits_and_gets_the_first_free_seat_c3(monthly):
    monthly.do("register_names", names=NAMES[:25])
    assert "full at 25" in monthly.refused("register", name="Zed")
    monthly.do("join_waiting_list", name="Zed")
    assert prompt(monthly, "seat_free") is None
    monthly.do("unregister", name="Ann")
    assert "Hand back $10" in said(monthly)
    assert "Zed is ahead" in monthly.refused("register", name="Pushy")
    answer(monthly, "seat_free", "Register")
    assert (monthly.view["entries"], monthly.listing("bookings")) == (25, [])


def test_quick_seats_ten_with_1000_each_e1(quick):
    begin(quick, 10, draw=True)
    assert (sizes(quick), quick.view["chips_in_play"]) == ([10], 10_000)
    assert "full at 10" in quick.refused("register")


def test_a_reserved_seat_may_be_sold_after_an_hour_unless_they_called_c7(monthly):
    monthly.do("reserve_seat", name="Zed")
    monthly.do("reserve_seat", name="Yan")
    begin(monthly, 23)
    monthly.do("note_call", name="Yan")
    monthly.wait(minutes=59)
    assert "counting reserved seats" in monthly.refused("register", name="Walk-in")
    monthly.wait(minutes=1)
    assert "Zed has neither come nor called" in prompt(monthly, "reservation")["text"]
    monthly.register("Walk-in")
    monthly.refused("register", name="Another")
    monthly.register("Yan")
    assert monthly.view["entries"] == 25


def test_a_latecomer_is_blinded_only_if_the_fee_is_covered_c11(monthly):
    assert "covers the fee" in monthly.refused("register", name="Ann", late=True)
    monthly.do("register", name="Ann", late=True, paid=True)
    assert monthly.listing("entrants")[0]["presence"] == "late"


def test_the_fee_is_due_before_playing_and_all_of_it_is_the_pool_a1(home):
    assert "due before playing" in home.refused("register", name="Ann", paid=False)
    begin(home, 7)
    assert home.view["prize_pool"] == sum(home.view["prizes"]) == home.listing("cash_box")["taken"] == 140


def test_a_booked_latecomer_has_a_seat_and_owes_even_as_a_no_show_a2_a3(home):
    home.do("register", name="Zed", late=True)
    begin(home, 3, draw=True)
    assert (seat_of(home, "Zed")[0], home.view["chips_in_play"], home.view["prize_pool"]) == (1, 4 * 2610, 80)
    home.wait(minutes=50)
    assert "has not paid" in home.refused("mark_back", name="Zed")
    assert "cannot be cashed out" in home.refused("unregister", name="Zed")
    assert "blinded off" in home.refused("remove_no_show", name="Zed", stack=2000)
    assert account(home, "Zed")["owes"] == 20
    home.do("take_payment", name="Zed")
    home.do("mark_back", name="Zed")


@pytest.mark.parametrize(("house", "rule"), [("home", "A2 A18"), ("bar", "B10 B11"), ("league", "D5 D14")])
def test_someone_who_is_not_there_is_blinded_and_folded(evening, house, rule):
    night = evening(house)
    night.register("Ann", "Bob")
    night.do("register", name="Cy", late=True)
    for seat, name in enumerate(NAMES[:3], 1):
        night.do("seat", name=name, table=1, seat=seat)
    night.do("start")
    stack, blind = night.view["starting_stack"], night.wall.blinds[1]
    night.do("start_hand", button=1)
    night.do("raise_to", amount=3 * blind)
    night.do("fold")
    assert night.player("Cy")["stack"] == stack - blind
    assert night.player("Ann")["stack"] == stack + blind * 3 // 2


def test_a_no_show_at_40_minutes_prompts_and_leaves_with_no_place_d5(league):
    league.do("register", name="Zed", late=True)
    begin(league, 3, draw=True)
    league.wait(minutes=39)
    assert "40 minutes" in league.refused("remove_no_show", name="Zed", stack=1425)
    league.wait(minutes=1)
    assert "Time is up for Zed" in said(league)
    assert league.view["players_left"] == 4
    assert "Count Zed's chips" in league.refused("remove_no_show", name="Zed")
    answer(league, "no_show", "Remove", stack=1425)
    assert league.view["chips_in_play"] == 6000 - 1425
    bust(league, "Ann", "Bob")
    assert places(league) == {"Cy": 1, "Bob": 2, "Ann": 3}
    assert league.player("Zed")["points"] == 0


def test_the_director_is_asked_for_each_conduct_tick_b1(bar):
    bar.do("register", name="Ann", signed=True)
    bar.register("Bob")
    assert prompt(bar, "conduct")["player"] == 2
    answer(bar, "conduct", "Signed")
    assert prompt(bar, "conduct") is None


def test_a_players_own_report_waits_for_one_tap_d28(league):
    begin(league, 4)
    league.do("report_bust", sender="a stranger", name="Ann")
    assert (league.view["players_left"], league.heard()) == (4, [])
    league.restart(power_cut=False)
    answer(league, "bust_report", "Out")
    assert (places(league), prompt(league, "bust_report")) == ({"Ann": 4}, None)


def test_false_reports_are_bounded_and_leave_no_trace(league):
    begin(league, 15)
    log = league.listing("log")
    accepted = [
        league.send({"type": "report_bust", "name": name}, "a stranger").ok for name in NAMES[:15] * 2
    ]
    assert accepted == [True] * 10 + [False] * 20
    league.do("dismiss_report")
    assert "already been told" in league.refused("report_bust", name="Ann")
    league.do("report_bust", name="Oz")
    league.wait(minutes=10)
    assert (league.listing("log"), league.view["players_left"], league.view["prompts"]) == (log, 15, 0)


def test_a_merge_by_a_slip_is_taken_apart_even_a_night_later(league):
    league.register("Robert", "Ann")
    bust(league, "Ann")
    league.do("new_night")
    league.register("Bob", "Ann")
    league.do("merge_members", member="Bob", into="Robert")
    league.do("unmerge_member", name="bob")
    assert [player["name"] for player in league.view["players"]] == ["Bob", "Ann"]
    league.do("merge_members", member="Bob", into="Robert")
    bust(league, "Robert")
    league.do("new_night")
    league.do("unmerge_member", name="Bob")
    points = {row["name"]: row["points"] for row in league.view["season"]["leaders"]}
    assert points == {"Ann": 4200, "Robert": 2300, "Bob": 1900}
    assert "was not merged" in league.refused("unmerge_member", name="Bob")


def test_a_place_is_changed_after_the_days_for_disputes_only_if_the_director_allows_it_d10(league):
    begin(league, 3)
    bust(league, "Cy", "Bob")
    league.restart(power_cut=True, after=3 * 86_400)
    assert "could be disputed for 2 days" in league.refused("set_place", name="Cy", place=2)
    assert "could be disputed for 2 days" in league.refused("reinstate", name="Bob")
    league.do("set_place", name="Cy", place=2, allow_anyway=True)
    assert league.player("Cy")["points"] == 1900
