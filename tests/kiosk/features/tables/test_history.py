def told(table):
    return [line["text"] for line in table.listing("hands")[0]["record"]][2:]


def test_a_hands_history_tells_its_mishaps_in_order_and_keeps_them_through_a_recount(game):
    table = game("standard", 5000, 5000, 5000).deal(1)
    table.do("expose_card", seat=2, card="Td")
    table.do("out_of_turn", seat=2, action="fold")
    table.say("400 call_clock").wait(minutes=2)
    table.do("correct_stack", name="Ann", started=4000)
    assert told(table) == [
        "Bob in seat 2 has a card exposed: Td.",
        "Bob in seat 2 says “fold” out of turn.",
        "A stack is corrected: Ann in seat 1 began with 4,000, not 5,000.",
        "Ann in seat 1 raises to 400.",
        "Bob in seat 2 folds.",
        "Cy in seat 3 runs out of time, and the hand is dead.",
        "300 that nobody called goes back to Ann in seat 1.",
        "Pot, 250: Ann in seat 1 wins.",
    ]


def test_a_check_by_the_clock_and_a_card_taken_back_are_told(game):
    table = game("standard", 5000, 5000).deal(1).say("call check").show("2c7d9h")
    table.say("retract_board call_clock").wait(minutes=2)
    table.fold_round()
    assert told(table)[2:4] == [
        "The dealer takes 9h back off the board.",
        "Bob in seat 2 runs out of time, and checks.",
    ]
