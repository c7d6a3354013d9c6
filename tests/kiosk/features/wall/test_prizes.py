"""What the wall says there is to win."""

from kiosk.common import words
from tests.support.room import face, figures, panels


def play_down_to(night, left):
    for _ in range(night.view["players_left"] - left):
        night.do("bust")


def test_the_next_prize_and_the_pay_jump_come_with_the_bubble(standard):
    standard.register(20)
    standard.do("set_payouts", percent=[40, 25, 15, 10, 10])
    standard.do("start")
    seen = []
    for left in (7, 6, 4, 2):
        play_down_to(standard, left)
        seen.append({label: value for label, value in figures(standard).items() if "·" in label})
    assert seen == [
        {},
        {"Next prize · 5th": "$40", "Pay jump · 3rd": "$60"},
        {"Next prize · 4th": "$40", "Pay jump · 3rd": "$60"},
        {"Next prize · 2nd": "$100", "Pay jump · 1st": "$160"},
    ]


def test_the_payouts_go_past_tenth_place(standard):
    standard.do("new_night", players=200)
    standard.do("start")
    play_down_to(standard, 20)
    prizes = [words.money(round(each["prize"] * 100)) for each in standard.listing("payouts")["prizes"]]
    assert figures(standard)["Next prize · 20th"] == prizes[19]
    *rows, note = panels(standard)["Payouts"]
    shown = []
    for row in rows + panels(standard)["More payouts"]:
        rank, prize = row.split()
        places = [int(each.rstrip("stndrh")) for each in rank.split("–")]
        shown += [prize] * (places[-1] - places[0] + 1)
    assert (shown, note) == (prizes, "25 places are paid")


def test_past_tenth_place_equal_prizes_share_a_line(standard):
    standard.do("new_night", players=50)
    standard.do("set_payouts", percent=[20, 10, *[7] * 8, 4, 4, 4, 2])
    assert panels(standard)["More payouts"] == ["11–13th $40", "14th $20"]


def test_the_guarantee_shows_its_overlay_until_it_is_met(standard):
    standard.do("edit_rules", changes={"money": {"guarantee": 200}})
    standard.register(8)
    assert panels(standard)["Guaranteed"] == ["Prize pool $200"]
    standard.do("start")
    assert panels(standard)["Guaranteed"] == ["Prize pool $200", "Overlay $40"]
    standard.register(2)
    assert panels(standard)["Guaranteed"] == ["Prize pool $200"]


def test_an_unnamed_finish_says_first_prize(standard):
    standard.register(5)
    standard.do("set_payouts", percent=[70, 30])
    standard.do("start")
    play_down_to(standard, 1)
    assert (face(standard).blinds, face(standard).foot) == (["Good game"], ["First prize is $70"])
    assert standard.view["next_prize"] is None
    standard.do("undo")
    standard.do("finish", confirmed=True)
    assert face(standard).foot == ["2 share first place and $100"]
