"""The wall's Clock button, which cannot know the table."""


def test_with_several_tables_it_names_none_and_ends_no_tracked_hand(standard):
    standard.register(12)
    standard.do("draw_seats")
    standard.do("start")
    standard.do("start_hand", table=1)
    hand = standard.night.tables[1].hand
    standard.press("clock")
    assert [(call["table"], call["where"]) for call in standard.view["called_clocks"]] == [(None, "")]
    standard.wait(35)
    assert standard.heard()[-1].startswith("Time is up.")
    assert standard.night.tables[1].hand == hand


def test_a_second_press_cancels_its_own_call_and_no_dealers(standard):
    standard.register(12)
    standard.do("draw_seats")
    standard.do("call_clock")
    standard.press("clock")
    assert len(standard.view["called_clocks"]) == 2
    standard.press("clock")
    assert [call["where"] for call in standard.view["called_clocks"]] == ["Table 1"]


def test_with_one_table_it_is_that_table(standard):
    standard.register(6)
    standard.do("draw_seats")
    standard.press("clock")
    assert [call["table"] for call in standard.view["called_clocks"]] == [1]
    standard.press("clock")
    assert standard.view["called_clocks"] == []
