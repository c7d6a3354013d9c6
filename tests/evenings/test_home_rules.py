"""House A. Blinds start at 10/20."""

from tests.support.game import DRY


def test_a4_the_first_button_is_drawn(game):
    home, buttons = game("home", 1000, 1000, 1000), set()
    for _ in range(12):
        buttons.add(home.deal().hand["button"])
        home.do("undo")
    assert buttons == {1, 2, 3}


def test_a9_heads_up_the_button_posts_the_small_blind_and_opens(game):
    home = game("home", 1000, 1000).deal(1)
    assert (home.stacks, home.to_act) == ([990, 980], 1)
    assert home.say("call check").to_act == 2


def test_a10_after_the_big_blind_busts_there_is_no_small_blind_and_one_player_deals_twice(game):
    home = game("home", *[1000] * 6).deal(1).fold_round()
    home.do("bust", name="Cy")
    home.deal()
    assert (home.positions, home.tracked["pot"], home.tracked["dealer"]) == ((2, 3, 4), 20, 2)
    home.fold_round().deal()
    assert (home.positions, home.tracked["pot"], home.tracked["dealer"]) == ((3, 4, 5), 30, 2)


def test_a11_after_the_small_blind_busts_the_same_player_deals_again(game):
    home = game("home", *[1000] * 6).deal(1).fold_round()
    home.do("bust", name="Bob")
    assert (home.deal().positions, home.tracked["dealer"]) == ((2, 3, 4), 1)


def test_a12_action_starts_left_of_the_big_blind_then_left_of_the_button_for_table_stakes(game):
    home = game("home", *[1000] * 4).deal(1)
    assert home.to_act == 4
    assert "between 40 and 1,000" in home.refused("raise_to", amount=1005)
    assert home.say("call call call check").to_act == 2


def test_a13_the_least_raise_is_the_big_blind_as_the_hand_was_dealt(game):
    home = game("home", 2000, 2000, 2000, level=4).deal(3).say("500")
    home.do("next_level")
    assert home.hand["min_raise_to"] == 600


def test_a13_an_all_in_of_one_more_big_blind_reopens_the_betting(game):
    home = game("home", 600, 2000, 2000, level=4).deal(3).say("500 all_in call")
    assert (home.to_act, home.hand["min_raise_to"]) == (3, 700)


def test_a15_an_all_in_player_wins_only_what_the_stack_covers(game):
    home = game("home", 100, 1000, 1000).deal(3).say("300 call call").check_down()
    assert home.show(DRY, Ann="AcAd", Bob="QcQd", Cy="3c4d").stacks == [300, 1100, 700]


def test_a16_all_in_hands_go_face_up_and_the_odds_are_spoken(game):
    home = game("home", 500, 1000).deal(1).say("all_in call")
    assert home.tracked["auto_showdown"]
    assert "face up" in home.refused("muck", seat=1)
    home.show(Ann="AsKs", Bob="QhQd").show("2s7s9d3c")
    assert "Ann in seat 1 has 34 percent, with 15 outs." in home.announced()


def test_a17_all_are_asked_to_show_and_a_muck_is_a_loss(game):
    home = game("home", 1000, 1000).deal(1).check_down()
    assert "Turn every hand face up" in home.announced()
    home.do("muck", seat=1)
    assert home.stacks == [980, 1020]


def test_a18_an_absent_player_posts_and_is_folded_when_the_action_arrives(game):
    home = game("home", *[1000] * 4).away("Ann").deal(4)
    assert home.states == ["live"] * 4
    home.say("call call")
    assert (home.states[0], home.stacks[0], home.to_act) == ("folded", 990, 2)


def test_a19_the_clock_folds_even_a_player_who_could_check(game):
    home = game("home", 1000, 1000, 1000).deal(3).say("call call")
    home.do("call_clock")
    home.wait(59)
    assert home.to_act == 2
    home.wait(1)
    assert home.states == ["live", "folded", "live"]


def test_a20_the_bigger_stack_places_higher_and_equal_stacks_are_drawn(game):
    home, orders = game("home", 300, 300, 500, 1000).deal(4).say("all_in call call call"), set()
    for _ in range(8):
        home.do("name_winners", seats=[4])
        orders.add(tuple(home.places))
        home.do("undo")
    assert orders == {(4, 3, 2, None), (3, 4, 2, None)}


def test_a22_the_owner_chooses_after_one_exposed_card_and_a_second_is_a_redeal(game):
    home = game("home", 1000, 1000, 1000).deal(2)
    home.do("expose_card", seat=3, card="As", first_two=True)
    assert "Its owner may keep it" in home.announced()
    home.do("expose_card", seat=1)
    assert (home.hand, home.stacks) == (None, [1000] * 3)
    assert home.deal().hand["button"] == 2


def test_a23_cards_dealt_out_of_order_are_redealt(game):
    home = game("home", 1000, 1000, 1000).deal(2)
    home.do("misdeal")
    assert (home.stacks, home.deal().positions) == ([1000] * 3, (2, 3, 1))


def test_a24_no_board_card_ahead_of_the_betting_and_no_rabbit_hunting(game):
    home = game("home", 1000, 1000).deal(1)
    assert "has not reached" in home.refused("deal_board", cards="2c3c4c")
    assert "would have come" in home.fold_round().refused("deal_board", cards="2c3c4c")


def test_a32_a_forfeited_stack_posts_its_blind_and_the_rest_is_dead_money_for_anyone(game):
    home = game("home", 1000, 600, 15, 1000).forfeit("Bob").deal(4)
    assert (home.states[1], home.tracked["pot"]) == ("dead", 610)
    assert (home.hand["to_call"], home.hand["min_raise_to"]) == (15, None)
    home.say("call call fold").do("name_winners", seats=[3])
    assert home.stacks == [990, 2610, 580 + 15 + 15 + 15 + 10, 990]
    assert home.deal().tracked["pot"] == 30


def test_a34_the_house_may_kill_a_hand(game):
    home = game("home", 1000, 1000, 1000).deal(3).say("call call check")
    home.do("kill_hand", seat=3)
    assert (home.states, home.tracked["pot"], home.to_act) == (["live", "live", "dead"], 60, 1)
