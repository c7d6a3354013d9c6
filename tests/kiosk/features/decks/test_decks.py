"""Enrolling, checking, mending, importing and exporting decks."""

import json

import pytest
import yaml

from engine.refusal import Refusal
from kiosk.common.decks import ORDER, made_up_decks
from kiosk.files.decks import read_decks, write_deck

NEW = made_up_decks("05")


@pytest.fixture
def kiosk(standard):
    standard.station.dealer.lent_decks = {}
    return standard


@pytest.fixture
def enrolled(kiosk):
    kiosk.do("store_deck", number=1, tags=NEW[1])
    return kiosk


def choose(kiosk, *labels):
    kiosk.hold("pause")
    for label in ("More", "Decks", *labels):
        kiosk.pick(label)


def lay(kiosk, *tags, seconds=1.0):
    kiosk.table.lay("board", tags)
    kiosk.wait(seconds)


def stored(kiosk):
    return {deck["number"]: deck["tags"] for deck in kiosk.listing("decks")}


def test_two_decks_are_enrolled_from_three_buttons_and_outlive_a_power_cut(kiosk):
    kiosk.press("showdown")
    assert "No deck is enrolled" in kiosk.refusals[-1]
    for number in (1, 2):
        choose(kiosk, f"Enrol deck {number}")
        assert f"Deck {number} is being enrolled at table 1." in kiosk.heard()
        for card in ORDER:
            assert kiosk.menu.card == card
            lay(kiosk, NEW[number][card])
        assert (kiosk.menu, kiosk.heard()[-1]) == (None, f"Deck {number} is enrolled.")
    kiosk.restart(power_cut=True)
    kiosk.station.dealer.lent_decks, kiosk.decks = {}, NEW
    for place, cards in {"seat 1": "AsKs", "seat 2": "QhQd", "board": "Kc9d4s2h7c"}.items():
        kiosk.lay(place, cards, deck=2)
    kiosk.wait(2)
    kiosk.press("showdown")
    kiosk.wait(3)
    assert kiosk.view["showdown"]["winners"] == [1]


def test_slips_while_enrolling_are_named_and_can_be_taken_back(enrolled):
    tags = NEW[2]
    choose(enrolled, "Enrol deck 2")
    lay(enrolled, NEW[1]["7h"])
    assert "already the seven of hearts of deck 1" in enrolled.menu.lines[1]
    lay(enrolled, tags["As"], tags["2s"])
    assert (enrolled.menu.card, enrolled.menu.lines[1][:22]) == ("As", "More than one new card")
    lay(enrolled, tags["2s"])
    assert enrolled.menu.card == "2s"
    enrolled.press("back")
    enrolled.wait(3)
    assert enrolled.menu.card == "As"
    lay(enrolled, tags["As"], seconds=2)
    lay(enrolled, seconds=2)
    lay(enrolled, tags["As"])
    assert (enrolled.menu.card, enrolled.menu.lines[1][:33]) == ("2s", "That is already the ace of spades")
    enrolled.hold("pause")
    assert stored(enrolled) == {1: NEW[1]}


def test_a_check_finds_the_dead_card_and_it_is_replaced(enrolled):
    choose(enrolled, "Deck 1", "Check")
    lay(enrolled, NEW[2]["As"])
    assert enrolled.menu.lines[1] == "A card that is not enrolled."
    alive = [tag for card, tag in NEW[1].items() if card != "9c"]
    for first in range(0, 51, 3):
        lay(enrolled, *alive[first : first + 3])
    enrolled.press("pause")
    assert enrolled.heard()[-1] == "Deck 1 lacks the nine of clubs."
    enrolled.pick("Replace the nine of clubs")
    lay(enrolled, "04aabbccddeeff")
    assert stored(enrolled) == {1: NEW[1] | {"9c": "04aabbccddeeff"}}


def test_any_card_can_be_replaced(enrolled):
    choose(enrolled, "Deck 1", "Replace a card", "Diamonds", "Three of diamonds")
    lay(enrolled, "04aabbccddeeff")
    assert stored(enrolled)[1]["3d"] == "04aabbccddeeff"


@pytest.mark.parametrize("work", ["Check", "Enrol again"])
def test_deck_work_is_refused_with_a_hand_in_play_and_ends_when_one_is_dealt(standard, work):
    choose(standard, "Deck 1", work)
    standard.lay("seat 3", "AsKd")
    standard.wait(2)
    assert standard.menu is None
    choose(standard, "Deck 1", work)
    assert standard.menu is None
    assert [text[:18] for text in standard.refusals] == ["A hand is in play."] * 2


def test_a_deck_must_be_whole_and_share_no_tag(enrolled):
    twice = NEW[2] | {"Kh": NEW[1]["As"].upper()}
    assert "ace of spades of deck 1, and as the king of hearts of deck 2" in enrolled.refused(
        "store_deck", number=2, tags=twice
    )
    assert "no tag for 2s" in enrolled.refused("store_deck", number=2, tags={"As": "04aabbcc"})
    assert "not a tag id" in enrolled.refused("store_deck", number=2, tags=NEW[2] | {"As": "ace"})
    assert stored(enrolled) == {1: NEW[1]}


def test_decks_are_imported_listed_exported_and_forgotten(tableside, tmp_path):
    def deck(*words):
        return tableside("deck", *words, "--data", tmp_path / "data")

    both = tmp_path / "config.yaml"
    both.write_text(write_deck(NEW[1]) + write_deck(NEW[2]).removeprefix("card_ids:\n"))
    assert deck("import", both).out == "Deck 1 is enrolled.\nDeck 2 is enrolled.\n"
    assert [each["number"] for each in json.loads(deck("list", "--json").out)["decks"]] == [1, 2]
    assert yaml.safe_load(deck("export", 2).out) == {"card_ids": {tag: card for card, tag in NEW[2].items()}}
    again = deck("import", both)
    assert (again.code, "enrolled twice" in again.err) == (2, True)
    assert deck("import", both, "--as", 1).code == 0
    assert deck("forget", 1).code == 0
    assert (deck("export", 1).code, deck("forget", 1).code) == (2, 2)
    assert len(json.loads(deck("list", "--json").out)["decks"]) == 1


def test_ids_are_read_as_typed_even_where_yaml_sees_a_number():
    deck = NEW[1] | {"As": "04123456701234", "2s": "04e12345678901", "3s": "e004015012345678"}
    typed = {
        "3s": "78 56 34 12 50 01 04 E0",
        "4s": ":".join(bytes.fromhex(deck["4s"]).hex(" ").upper().split()),
    }
    lines = [
        f"\t{typed.get(card, tag)}: {card.replace('T', '10').lower()}  # ok" for card, tag in deck.items()
    ]
    assert read_decks("\n".join(["port: 80", "card_ids:  ## UID", *lines, "\t04aabbcc: Joker"])) == [deck]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: "", "lists no cards"),
        (lambda text: text + "  - [", "cannot be read as YAML"),
        (lambda text: text.replace(": 2s", ": [2s]"), "line 3: that is not a tag and a card"),
        (lambda text: text.replace(": 2s", ": 2x"), "line 3: Cannot read '2x'"),
        (lambda text: text.replace(": 2s", ": As"), "line 3: the ace of spades comes again"),
        (lambda text: text.replace(NEW[1]["2s"], NEW[1]["As"]), "line 3: one tag is enrolled twice"),
        (lambda text: text.replace(NEW[1]["2s"], "12"), "line 3: “12” is not a tag id"),
        (lambda text: text.rsplit("\n", 2)[0], "the deck has no tag for Kh"),
    ],
)
def test_a_bad_deck_file_is_refused_with_its_line(change, message):
    with pytest.raises(Refusal, match=message):
        read_decks(change(write_deck(NEW[1])))
