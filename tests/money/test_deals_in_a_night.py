import json

import pytest


@pytest.fixture
def last_three(evening):
    """Ten bought in for 100, so the prizes are 500, 300 and 200."""

    def down_to_three(house="standard"):
        night = evening(house)
        night.do("new_night", buy_in=100)
        night.register("Ann", "Bob", "Cy", *"DEFGHIJ")
        night.do("start")
        for _ in range(8):
            night.do("next_level")
        for name in "DEFGHIJ":
            night.do("bust", name=name)
        return night

    return down_to_three


def paid(night):
    return {
        row["name"]: (row["place"], row["prize"]) for row in night.listing("results")["rows"] if row["prize"]
    }


def test_a26_one_no_ends_it_and_four_may_not_deal(last_three):
    home = last_three("home")
    home.do("propose_deal")
    home.do("choose_deal", method="even")
    assert "has no vote" in home.refused("vote_on_deal", name="D", agrees=True)
    assert home.do("vote_on_deal", name="Cy", agrees=False).said == ("Cy says no.", "There is no deal.")
    assert home.view["deal"] is None
    home.do("register", name="Late", allow_anyway=True)
    assert "last 3 players" in home.refused("propose_deal")
    home.do("propose_deal", allow_anyway=True)


def test_a_secret_vote_never_shows_who_said_no(last_three):
    shown = []
    for objector in ("Ann", "Bob"):
        night, seen = last_three(), []
        night.do("propose_deal")
        night.do("choose_deal", method="even")
        assert "in secret" in night.refused("accept_deal")
        for name in ("Ann", "Bob", "Cy"):
            seen += [night.do("vote_on_deal", name=name, agrees=name != objector).said, night.view["deal"]]
        shown.append(json.dumps([seen, [entry.summary for entry in reversed(night.core.look().history)]]))
        assert night.view["deal"] is None
    assert shown[0] == shown[1]


def test_a_deal_is_off_when_the_players_or_the_money_change(last_three):
    night = last_three()
    night.do("propose_deal", stacks=[1, 2, 3])
    assert "Count them again" in night.view["deal"]["caution"]
    night.do("bust", name="Cy")
    assert night.view["deal"] is None
    night.do("propose_deal")
    night.do("choose_deal", method="even", play_on=True)
    night.do("accept_deal", allow_anyway=True)
    reply = night.do("register", name="Late", allow_anyway=True)
    assert any("The deal is off" in sentence for sentence in reply.said)
    night.do("finish")
    assert sum(prize for _, prize in paid(night).values()) == 1100
