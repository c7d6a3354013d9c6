import pytest

from tests.support.floor import account, answer, arrange, begin, bust, places, prompt, said, seat_of


def together(night, **stacks):
    night.do("bust_together", players=[{"name": name, "stack": stack} for name, stack in stacks.items()])


@pytest.mark.parametrize(("house", "rule"), [("home", "A20"), ("bar", "B30"), ("standard", "TDA 22")])
def test_the_bigger_stack_places_higher(evening, house, rule):
    night = begin(evening(house), 6)
    together(night, Ann=900, Bob=300, Cy=500)
    assert places(night) == {"Ann": 4, "Cy": 5, "Bob": 6}


def test_equal_stacks_draw_for_it_a20(home):
    begin(home, 6)
    higher = set()
    for _ in range(12):
        together(home, Ann=500, Bob=500)
        assert sorted(places(home).values()) == [5, 6]
        higher.add(min(places(home), key=places(home).get))
        home.do("undo")
    assert higher == {"Ann", "Bob"}


def test_in_the_money_the_stack_after_the_ante_counts_tda_22(standard):
    begin(standard, 5)
    bust(standard, "Ed", "Di")
    standard.do(
        "bust_together",
        players=[{"name": "Ann", "stack": 5500, "ante": 1000}, {"name": "Bob", "stack": 5000}],
    )
    assert (places(standard)["Bob"], places(standard)["Ann"]) == (2, 3)


def test_two_who_share_3rd_and_4th_get_75_each_and_the_next_place_is_2nd(standard):
    begin(standard, 5, money={"buy_in": 100})
    standard.do("set_payouts", percent=[40, 30, 20, 10])
    bust(standard, "Ed")
    together(standard, Cy=700, Di=700)
    bust(standard, "Bob")
    assert places(standard) == {"Ann": 1, "Bob": 2, "Cy": 3, "Di": 3, "Ed": 5}
    assert [account(standard, name)["prize"] for name in ("Ann", "Bob", "Cy", "Di")] == [200, 150, 75, 75]


def test_a_bust_must_leave_someone_and_name_nobody_twice(standard):
    begin(standard, 2)
    both = [{"name": "Ann", "stack": 1}, {"name": "Bob", "stack": 1}]
    assert "leave nobody" in standard.refused("bust_together", players=both)
    assert "listed twice" in standard.refused("bust_together", players=both[:1] * 2)
    assert "themselves" in standard.refused("bust", name="Ann", by=[{"name": "Ann"}])


def test_a_double_tap_or_a_second_director_has_one_effect(home):
    begin(home, 4)
    for command in ("bust", "rebuy", "mark_away", "penalise"):
        home.do(command, sender="one phone", name="Ann")
        home.refused(command, sender="another", name="Ann")
    assert (home.view["players_left"], home.view["rebuys"]) == (4, 1)


def test_undoing_a_bust_whose_seat_was_taken_points_to_reinstate(standard):
    arrange(standard, [1, 2, 3])
    entry = standard.do("bust", name="Ann").entry
    standard.do("seat", name="Bob", table=1, seat=1)
    assert "Reinstate the player instead" in standard.refused("undo", entry=entry)
    standard.do("reinstate", name="Ann")
    assert seat_of(standard, "Ann") not in ((1, 1), (1, 3), (None, None))


def test_undo_cannot_leave_nobody_in(home):
    entry = home.do("register", name="Zed").entry
    begin(home, 2)
    bust(home, "Ann", "Bob")
    reply = home.send({"type": "undo", "entry": entry})
    assert "leave nobody in" in reply.error
    assert home.view["players_left"] == 1


def test_reinstating_reopens_a_finished_night_with_seat_and_stack(standard):
    arrange(standard, [1, 5])
    standard.do("set_stack", name="Bob", stack=4000)
    bust(standard, "Bob")
    standard.do("reinstate", name="Bob")
    assert (standard.wall.state, seat_of(standard, "Bob"), standard.player("Bob")["stack"]) == (
        "paused",
        (1, 5),
        4000,
    )


def test_places_are_reordered_during_play_and_after_the_finish(standard):
    begin(standard, 5)
    bust(standard, "Ed", "Di", "Cy")
    assert "from 3 to 5" in standard.refused("set_place", name="Ed", place=2)
    standard.do("set_place", name="Ed", place=3)
    assert places(standard) == {"Ed": 3, "Cy": 4, "Di": 5}
    standard.do("set_place", name="Di", place=4, tied=True)
    assert places(standard) == {"Ed": 3, "Cy": 4, "Di": 4}
    bust(standard, "Bob")
    standard.do("set_place", name="Bob", place=1)
    assert standard.view["winners"] == ["Bob"]
    assert [account(standard, name)["prize"] for name in ("Bob", "Ann")] == [65, 35]


def test_a_rebuy_is_for_a_bust_player_once_at_the_same_price_and_chips_a28(home):
    begin(home, 4, draw=True)
    assert "only a stack of 652 or less" in home.refused("rebuy", name="Ann")
    seat = seat_of(home, "Ann")
    bust(home, "Ann")
    home.do("rebuy", name="Ann")
    assert (seat_of(home, "Ann"), home.player("Ann")["stack"], account(home, "Ann")["cost"]) == (
        seat,
        2610,
        40,
    )
    bust(home, "Ann")
    assert "no rebuy left" in home.refused("rebuy", name="Ann")


def test_five_minutes_to_decide_are_counted_down_with_the_seat_kept_a29(home):
    arrange(home, range(1, 9))
    bust(home, "Ann")
    home.wait(minutes=4)
    assert home.view["countdowns"] == [{"player": 1, "name": "Ann", "remaining": 60}]
    assert home.view["last_out"]["provisional"]
    home.register("Late")
    assert seat_of(home, "Late") == (1, 9)
    home.wait(61)
    assert (home.view["countdowns"], home.view["last_out"]["provisional"]) == ([], False)
    assert "5 minutes" in home.refused("rebuy", name="Ann")


def test_the_periods_end_cuts_the_five_minutes_short_a6_a29(home):
    begin(home, 4)
    home.wait(minutes=58)
    bust(home, "Ann")
    assert home.view["countdowns"][0]["remaining"] == 120
    home.wait(121)
    assert "closed at the end of level 3" in home.refused("rebuy", name="Ann")


def test_a_bust_in_a_hand_begun_before_rebuys_closed_may_rebuy_a30(home):
    begin(home, 4)
    home.wait(minutes=60, seconds=20)
    bust(home, "Ann")
    assert home.send({"type": "rebuy", "name": "Ann"}).can_allow
    home.do("rebuy", name="Ann", allow_anyway=True)
    home.do("bust", name="Bob", last_hand=True)
    answer(home, "rebuy", "Rebuy")
    assert home.view["rebuys"] == 2


def all_in_and_lose(night):
    """Ann, on the button, loses everything to Bob."""
    night.do("all_in")
    night.do("call")
    night.do("fold")
    night.do("name_winners", seats=[2])


def test_a_tracked_last_hand_keeps_the_rebuy_open_only_until_the_next_deal_a30(home):
    arrange(home, [1, 2, 3])
    home.wait(minutes=59)
    home.do("start_hand", button=1)
    home.wait(minutes=2)
    all_in_and_lose(home)
    assert prompt(home, "rebuy")["player"] == 1
    home.do("start_hand")
    assert "Rebuys closed" in home.refused("rebuy", name="Ann")


def test_a_forfeit_is_allowed_with_652_and_refused_with_653_a31(home):
    begin(home, 4)
    home.wait(minutes=10)
    assert "give the stack" in home.refused("rebuy", name="Ann")
    home.do("set_stack", name="Ann", stack=653)
    assert "652 or less" in home.refused("rebuy", name="Ann")
    home.do("rebuy", name="Ann", stack=652)
    assert (home.player("Ann")["stack"], home.view["chips_in_play"]) == (2610, 5 * 2610)
    assert "no rebuy left" in home.refused("rebuy", name="Ann", stack=100)
    home.wait(minutes=51)
    assert "Rebuys closed" in home.refused("rebuy", name="Bob", stack=100)


def test_a_forfeited_stack_goes_to_the_next_pot_and_its_hand_is_dead_a32(home):
    arrange(home, [1, 2, 3])
    home.do("rebuy", name="Cy", stack=600)
    home.do("start_hand", button=1)
    assert "is in a hand" in home.refused("rebuy", name="Ann", stack=600)
    home.do("fold")
    assert [home.player(name)["stack"] for name in ("Ann", "Bob", "Cy")] == [2610, 3210, 2610]


def test_where_the_house_says_so_a_forfeited_stack_leaves_play(standard):
    begin(standard, 3, rebuys={"until_level": 2, "forfeit_percent": 50})
    standard.do("rebuy", name="Ann", stack=3000)
    assert standard.view["chips_in_play"] == 37_000


def test_a_rebuy_comes_before_the_next_deal_is_owed_and_declining_is_final_b3(bar):
    arrange(bar, [1, 2, 3])
    bust(bar, "Cy")
    answer(bar, "rebuy", "No rebuy")
    assert "final" in bar.refused("rebuy", name="Cy")
    bar.do("rebuy", name="Cy", paid=False, allow_anyway=True)
    assert (bar.player("Cy")["stack"], account(bar, "Cy")["owes"]) == (5000, 20)
    bar.do("start_hand", button=1)
    all_in_and_lose(bar)
    bar.do("start_hand")
    assert "before the next deal" in bar.refused("rebuy", name="Ann")


def test_declining_the_last_rebuy_ends_the_night(home):
    begin(home, 2)
    bust(home, "Bob")
    assert home.wall.state == "running"
    home.do("decline_rebuy", name="Bob")
    assert "Ann wins" in said(home)


def test_add_ons_are_sold_once_each_in_their_period(standard):
    begin(standard, 3, add_ons={"from_level": 2, "until_level": 2, "price": 5, "chips": 3000})
    assert "from level 2" in standard.refused("add_on", name="Ann")
    standard.do("next_level")
    standard.do("add_on", name="Ann", paid=False)
    assert "no add-on left" in standard.refused("add_on", name="Ann")
    assert (
        standard.view["prize_pool"],
        standard.view["chips_in_play"],
        account(standard, "Ann")["owes"],
    ) == (65, 33_000, 5)


def test_the_rebuy_button_leaves_a_tracked_unnamed_stack_alone(home):
    home.register(3)
    home.do("draw_seats")
    home.do("start_hand")
    before = home.view["players"]
    home.press("rebuy")
    assert (home.view["players"], home.view["rebuys"]) == (before, 1)


def test_a_rebuy_by_name_after_the_out_button_is_one_bust_and_one_rebuy(home):
    begin(home, 4, draw=True).wait(minutes=10)
    seat = home.player("Bob")["seat"]
    home.press("out")
    home.do("rebuy", name="Bob")
    assert (home.view["players_left"], home.view["rebuys"], home.view["prize_pool"]) == (4, 1, 100)
    assert (home.player("Bob")["seat"], home.player("Bob")["stack"]) == (seat, 2610)
    assert home.listing("prompts") == []
    home.do("undo")
    assert (home.view["players_left"], home.view["rebuys"], home.player("Bob")["status"]) == (3, 0, "in")


def test_a_forfeit_leaves_someone_elses_held_place_alone_a31(home):
    begin(home, 4).press("out")
    home.do("set_stack", name="Bob", stack=652)
    home.do("rebuy", name="Bob")
    assert (home.view["players_left"], home.view["rebuys"]) == (3, 1)
