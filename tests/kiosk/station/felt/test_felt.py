"""From scans to the cards at each place, for runs of luck that are too rare to wait for."""

from drivers.readers.spec import Scan
from kiosk.common.decks import made_up_decks
from kiosk.station.felt.felt import Felt

DECKS, PLACES = made_up_decks(), ["seat 1", "seat 2"]


def heard(*scans):
    """Each scan is a seat's number and its cards, a fifth of a second after the last."""
    felt = Felt(PLACES, DECKS)
    for count, (seat, cards) in enumerate(scans):
        felt.hear(Scan(seat - 1, f"seat {seat}", tuple(DECKS[1][card] for card in cards.split()), count / 5))
    return [felt.look().spot(1, place).sure for place in PLACES]


def test_a_card_that_is_overheard_before_its_own_seat_is_sure_of_it_is_nobodys_yet():
    overheard = [(2, "Ts"), *[(1, "3s Ts")] * 4]
    assert heard(*overheard) == [("3s",), ()]
    assert heard(*overheard, *[(1, "3s"), (2, "Ts")] * 8) == [("3s",), ("Ts",)]


def test_a_blend_that_comes_again_and_again_is_not_a_card():
    assert heard(*[(1, "As Ks")] * 4, *[(1, "Qs"), (1, "As Ks")] * 6) == [("As", "Ks"), ()]


def test_noise_that_looked_like_a_card_does_not_date_its_landing():
    felt = Felt(PLACES, DECKS)
    for count, cards in enumerate(["As Ks", *["As"] * 6, *["As Ks"] * 6]):
        felt.hear(Scan(0, "seat 1", tuple(DECKS[1][card] for card in cards.split()), count / 8))
    assert felt.look().spot(1, "seat 1").cards["Ks"].first == 7 / 8
