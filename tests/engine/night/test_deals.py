import json
import random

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


def test_a26_a_unanimous_deal_becomes_the_payout(last_three):
    home = last_three("home")
    home.do("propose_deal", stacks=[8700, 13050, 4350])
    deal = home.view["deal"]
    assert [(row["name"], row["icm"], row["chip_chop"], row["even"]) for row in deal["rows"]] == [
        ("Ann", 340, 333, 333), ("Bob", 385, 400, 334), ("Cy", 275, 267, 333),
    ]  # fmt: skip
    assert (deal["state"], deal["total"], deal["caution"]) == ("offered", 1000, None)
    home.do("choose_deal", method="icm")
    for name in ("Ann", "Bob", "Cy"):
        assert home.wall.state == "running"
        reply = home.do("vote_on_deal", name=name, agrees=True)
    assert "It is a deal. Ann takes $340, Bob takes $385 and Cy takes $275." in reply.said
    home.restart(power_cut=True)
    assert paid(home) == {"Bob": (1, 385), "Ann": (2, 340), "Cy": (3, 275)}
    home.do("undo")
    assert (home.view["players_left"], home.view["deal"]["state"]) == (3, "voting")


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


def test_what_is_left_to_play_for_goes_to_whoever_wins(last_three):
    home = last_three("home")
    home.do("propose_deal", play_for=100)
    assert "needs everyone's chips" in home.refused("choose_deal", method="icm")
    assert "add up to 900" in home.refused("choose_deal", method="custom", amounts=[400, 300, 300])
    home.do("choose_deal", method="custom", amounts=[400, 300, 200])
    home.do("accept_deal")
    home.do("bust", name="Ann")
    home.do("bust", name="Bob")
    assert paid(home) == {"Cy": (1, 300), "Bob": (2, 300), "Ann": (3, 400)}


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


def test_a_deal_takes_the_stacks_of_tracked_hands_and_waits_for_the_hand_to_end(standard):
    standard.register("Ann", "Bob")
    for seat, name in enumerate(("Ann", "Bob"), 1):
        standard.do("seat", name=name, table=1, seat=seat)
    standard.do("start")
    standard.do("start_hand", button=1)
    assert "hand is being played" in standard.refused("propose_deal")
    standard.do("fold")
    standard.do("propose_deal")
    stacks = [row["stack"] for row in standard.view["deal"]["rows"]]
    assert stacks == [standard.player(name)["stack"] for name in ("Ann", "Bob")]
    assert stacks[0] < stacks[1]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_follows_a_deal_the_whole_pool_is_paid_and_the_results_match_the_night(evening, seed):
    rng, night, names = random.Random(seed), evening("league"), list("ABCDEF")
    night.do("new_night", buy_in=20)
    night.register(*names[:5])
    by_deal = 0
    for turn in range(60):
        name, left = rng.choice(names), night.view["players_left"]
        choices = [
            [
                {
                    "type": "propose_deal",
                    "stacks": rng.choices([1, 5, 9], k=left),
                    "play_for": rng.choice([0, 5]),
                },
                {"type": "choose_deal", "method": rng.choice(["icm", "chip_chop", "even"])},
                {"type": "accept_deal"},
            ],
            [{"type": rng.choice(["bust", "bust", "register"]), "name": name}],
            [{"type": rng.choice(["undo", "undo", "redo", "cancel_deal", "finish"])}],
            [{"type": "correct_result", "night": 2, "name": name, "place": rng.randint(1, 5)}],
        ]
        for step in rng.choice(choices) if turn else choices[0]:
            night.send(step | {"allow_anyway": True})
        view, results = night.view, night.listing("results")
        assert (results is not None) == (night.night.finished and bool(view["players"]))
        if results:
            by_deal += view["deal"] is not None
            assert results["prize_pool"] == view["prize_pool"]
            assert {(row["name"], row["place"], row["points"]) for row in results["rows"]} == {
                (player["name"], player["place"], player["points"]) for player in view["players"]
            }
    assert by_deal
