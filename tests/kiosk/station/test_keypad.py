import pytest


@pytest.fixture
def table(game):
    table = game("standard", *[10_000] * 6)

    def keys(text):
        """All at once, faster than any answer can come."""
        for key in text.replace(" ", ""):
            table.station.keypad.key({"E": "enter", "<": "backspace"}.get(key, key))
        table.wait(0)
        return table.station.scene().keypad

    table.keys = keys
    return table


def test_a_hand_is_typed_ahead_from_deal_to_winner(table):
    table.keys("6E  - 300E 6+ - -  + 500E +  ++ ++  6E")
    assert (table.refusals, table.stacks) == ([], [9950, 9900, 10_000, 9200, 10_000, 10_950])
    table.keys("E")
    assert table.hand["button"] == 1


def test_the_screen_shows_what_is_typed_and_only_the_keys_that_are_legal(table):
    assert table.station.scene().keypad is None
    assert dict(table.keys("6E").keys)["+"] == "Call 100"
    assert "Enter" not in dict(table.keys("150").keys)
    view = table.keys("09<")
    assert (view.typed, view.keys) == ("1,500", (("Enter", "Raise to 1,500"),))


def test_a_refusal_drops_the_keys_typed_after_it(table):
    table.keys("6E 150E - -")
    assert (table.to_act, table.refusals[0][:25]) == (3, "150 is too little for sea")


def test_an_amount_with_the_wrong_key_enters_nothing(table):
    table.keys("6E 600+")
    assert (table.to_act, table.refusals) == (
        3,
        ["Nothing was entered. To bet 600, type it and press Enter."],
    )


def test_slash_undoes(table):
    table.keys("6E 6- /")
    assert table.to_act == 3


def test_cards_take_two_keys_each(table):
    assert table.keys("6E 1* + 1. 14 -").typed == "Seat 1: As K"
    table.keys("4  2. *3 *2  . 21 72 93  . /4  . 02")
    assert (table.view["showdown"]["board"], table.view["showdown"]["winners"]) == ("2c7d9hJsTd", [2])


def test_a_hand_cannot_be_typed_while_it_is_face_down(table):
    assert table.keys("6E 3. 14").typed == ""
    assert "no hand to show" in table.refusals[0]


def test_a_split_is_named_and_a_hand_is_mucked(table):
    table.keys("6E 6+ + +" + "+++" * 3 + " 6-")
    assert table.keys("1*2").typed == "1 and 2"
    table.keys("E")
    assert table.stacks == [10_050, 10_050, 10_000, 10_000, 10_000, 9900]
