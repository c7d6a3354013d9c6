from tests.support.floor import NAMES, account, answer, begin, bust, prompt, said


def test_with_fewer_players_than_paid_places_the_whole_pool_is_paid(standard):
    standard.do("set_payouts", percent=[50, 30, 20])
    begin(standard, 2)
    assert (sum(standard.view["prizes"]), standard.view["places_paid"]) == (40, 2)


def test_a_pool_of_440_is_paid_in_banknotes_of_5(standard):
    prizes = begin(standard, 22, money={"banknote": 5}).view["prizes"]
    assert (sum(prizes), prizes) == (440, sorted(prizes, reverse=True))
    assert all(prize % 5 == 0 for prize in prizes)


def test_three_buy_ins_of_12_10_make_exactly_36_30(standard):
    assert begin(standard, 3, money={"buy_in": 12.1}).view["prize_pool"] == 36.3


def test_the_last_player_with_chips_takes_everything_e8(quick):
    bust(begin(quick, 10), *NAMES[1:10])
    assert (quick.view["winners"], account(quick, "Ann")["owed"]) == (["Ann"], 100)


def test_a_prize_that_changes_after_it_was_shown_is_flagged(standard):
    begin(standard, 9)
    bust(standard, *NAMES[2:9][::-1])
    assert "Cy takes 3rd place and $36." in standard.heard()
    standard.do("pay_out", name="Cy")
    assert "a prize has been won" in standard.refused("register", name="Late")
    standard.do("register", name="Late", allow_anyway=True)
    assert "Prizes have changed. Cy was shown $36, and now gets $0." in standard.heard()
    assert account(standard, "Cy")["owes"] == 36
    answer(standard, "prizes_changed", "They know")
    assert prompt(standard, "prizes_changed") is None


def test_everyone_has_one_price_and_stack_and_the_pool_is_announced_as_it_grows_b2_b4(bar):
    begin(bar, 5)
    assert bar.listing("payouts")["provisional"]
    bar.register("Late")
    assert "The prize pool is now $120. First place wins $78; 2 places paid." in bar.heard()
    assert {
        (each["cost"], bar.player(each["name"])["stack"]) for each in bar.listing("cash_box")["accounts"]
    } == {(20, 5000)}
    assert "changes the count for everyone" in bar.refused("edit_rules", changes={"chips": {"stack": 6000}})


def test_the_bubble_and_the_money_are_announced_once_nobody_can_rebuy(home):
    begin(home, 5)
    bust(home, "Ed", "Di")
    assert home.view["money_stage"] is None
    home.wait(minutes=5, seconds=2)
    assert "This is the bubble: 2 places are paid." in home.heard()
    bust(home, "Cy")
    home.do("decline_rebuy")
    assert said(home).count("The bubble has burst. Everyone left is in the money.") == 1


def test_the_runner_up_is_paid_before_the_winner_is_named(standard):
    bust(begin(standard, 5), "Ed", "Di", "Cy", "Bob")
    assert standard.heard()[-2:] == ["Bob takes 2nd place and $35.", "The night is finished. Ann wins."]


def test_payouts_are_edited_and_fixed_prizes_stay_as_typed(standard):
    begin(standard, 10)
    assert "The split adds up to 90" in standard.refused("set_payouts", percent=[60, 30])
    assert "more than the pool" in standard.refused("set_payouts", fixed=[{"place": 1, "amount": 201}])
    standard.do("set_payouts", percent=[60, 30, 10], fixed=[{"place": 3, "amount": 20}])
    standard.register("Late")
    assert standard.view["prizes"] == [133, 67, 20]
    standard.do("set_payouts")
    assert standard.view["prizes"] == [110, 66, 44]


def test_the_cash_box_through_a_night_with_fees_food_bounties_and_a_guarantee(standard):
    food = {"name": "Food", "per_entry": 3}
    begin(standard, 3, money={"fee": 2, "bounty": 5, "guarantee": 100, "deductions": [food]})
    standard.do("register", name="Di", paid=False)
    box = standard.listing("cash_box")
    assert (box["taken"], box["owed_to_the_box"], standard.view["prize_pool"]) == (81, 27, 100)
    assert "owes 27" in standard.refused("take_payment", name="Di", amount=30)
    standard.do("take_payment", name="Di", amount=10)
    standard.do("bust", name="Ann", by=[{"name": "Bob"}, {"name": "Di"}])
    standard.do("bust", name="Cy")
    answer(standard, "bounty", "Pick the player", by=[{"name": "Bob"}])
    standard.do("bust", name="Bob", by=[{"name": "Di"}])
    assert [account(standard, name)["owed"] for name in ("Bob", "Di")] == [7.5, 100 + 12.5 - 17]
    for name in ("Bob", "Di"):
        standard.do("pay_out", name=name)
        assert "owed nothing" in standard.refused("pay_out", name=name)
    box = standard.listing("cash_box")
    assert (box["in_the_box"], box["owed_to_players"], box["owed_to_the_box"]) == (-12, 0, 0)
    assert [each["amount"] for each in box["set_aside"]] == [8, 12, -32]


def test_a_rebuy_saves_the_bounty_and_a_re_entry_buys_a_new_one(home):
    begin(home, 3, money={"bounty": 5}, entries={"re_entries": 1})
    home.do("bust", name="Ann", by=[{"name": "Bob"}])
    home.do("rebuy", name="Ann")
    assert account(home, "Bob")["bounties"] == 0
    home.do("bust", name="Ann", by=[{"name": "Cy"}])
    home.register("Ann")
    assert (account(home, "Cy")["bounties"], account(home, "Ann")["cost"]) == (5, 70)


def test_a_new_price_is_everyones_and_the_box_shows_the_difference(standard):
    begin(standard, 4)
    standard.do("edit_rules", changes={"money": {"buy_in": 25}})
    assert (standard.view["prize_pool"], standard.listing("cash_box")["owed_to_the_box"]) == (100, 20)
    standard.do("take_payment", everyone=True)
    assert standard.listing("cash_box")["in_the_box"] == 100


def test_an_agreed_deal_is_what_the_box_pays_a26(home):
    begin(home, 3)
    home.do("propose_deal", stacks=[3000, 2830, 2000])
    home.do("choose_deal", method="custom", amounts=[25, 20, 15])
    home.do("accept_deal")
    assert [account(home, name)["owed"] for name in NAMES[:3]] == [25, 20, 15]
