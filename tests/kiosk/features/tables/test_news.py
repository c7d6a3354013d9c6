from tests.support.floor import arrange, bust, seat_of


def news(night, table):
    return [each["text"] for each in night.listing("table_news", table=table)]


def play_a_hand(night, table):
    night.do("start_hand", table=table, button=1)
    while night.listing("pad", table=table)["turn"]:
        night.do("fold", table=table)


def test_both_dealers_are_told_of_a_move_until_they_deal_again(standard):
    arrange(standard, [1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6], seats={"table_size": 6})
    for table in (1, 2):
        play_a_hand(standard, table)
    assert news(standard, 1) == []
    bust(standard, "Kit", "Lu")
    assert news(standard, 1) == ["A player is to move from this table, once the director confirms it."]
    assert news(standard, 2) == ["Someone is to join this table, once the director confirms it."]
    standard.do("confirm_moves")
    _, seat = seat_of(standard, "Di")
    assert news(standard, 2) == [f"Di comes from table 1 to seat {seat}."]
    standard.do("start_hand", table=2)
    assert (news(standard, 1), news(standard, 2)) == ([f"Di goes to table 2, seat {seat}."], [])
    standard.do("start_hand", table=1)
    assert news(standard, 1) == []


def test_a_broken_table_says_where_everyone_goes_and_the_final_table_its_button(standard):
    arrange(standard, [1, 2, 3], [1, 2], seats={"table_size": 4, "merge_at": [4]})
    play_a_hand(standard, 1)
    bust(standard, "Ann")
    assert news(standard, 2) == ["It is time for the final table. Wait for the director."]
    standard.do("confirm_moves")
    goes = [f"{name} goes to table 1, seat {seat_of(standard, name)[1]}." for name in ("Di", "Ed")]
    assert sorted(news(standard, 2)) == [*goes, "Table 2 is broken."]
    final, button = news(standard, 1)
    standard.do("start_hand")
    assert final.startswith("Final table.")
    assert button.startswith(f"The button starts at seat {standard.view['hand']['button']}, ")


def test_a_tracked_table_is_asked_to_count_once_small_chips_have_gone(game):
    home = game("home", 1005, 1000, 995).deal(1).fold_round()
    home.do("colour_up", values=[5], added=0)
    assert [each["kind"] for each in home.listing("table_news")] == ["count"]
    home.do("count_table", counts=[{"name": name, "stack": 1000} for name in home.names])
    assert home.listing("table_news") == []
