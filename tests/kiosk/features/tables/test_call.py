"""A call that a dealer can pay from: what is said, shown, doubted, withdrawn and foreseen."""

import json
import re
from itertools import combinations
from random import Random

import pytest

from drivers.sim.speaker import SimSpeaker, SimSynthesiser
from drivers.sim.table import EmulatedTable
from engine.cards.card import DECK, parse_cards
from engine.cards.ranking import strength
from kiosk.features.tables.call import foreseen_call
from kiosk.features.tables.wording import untracked_call
from kiosk.hardware.voice.chimes import CHIMES, chime_sound
from kiosk.hardware.voice.voice import Voice
from kiosk.hardware.voice.wording import sentences, spoken
from tests.support.game import DRY, NAMES, ROYAL, Game
from tests.support.proofs import text
from tests.support.scenes import shot, still

BOARD = "2c7h9s4dJc"
ACES = "Seat 1 wins with a pair of aces."
DOUBT = "The board has changed since the call. Check it."
TIE = {1: "AsAd", 4: "KhQd", 6: "KsQh"}


class Ears(SimSpeaker):
    """What the room hears: chimes by their names, and sentences in full."""

    def __init__(self, night):
        super().__init__()
        self.all, devices = [], night.station.devices
        devices.detach(devices.voice)
        devices.voice = devices.attach(Voice(self, SimSynthesiser(), night.time))

    def play(self, sound, loudness):
        self.played.clear()
        super().play(sound, loudness)
        self.all += self.heard or [name for name in CHIMES if sound is chime_sound(name)]


@pytest.fixture
def night(evening):
    """With no readers, so that only the test takes a showdown off the screen."""
    return evening("standard", table=EmulatedTable(()))


def table(night, hands, board=BOARD, **more):
    night.heard()
    night.do(
        "table_hands", hands=[{"seat": n, "cards": cards} for n, cards in hands.items()], board=board, **more
    )
    return night.heard()


def foresee(night, hands, board=BOARD, not_shown=()):
    """From the view as a joined station has it, which has been through JSON."""
    view = json.loads(json.dumps(night.station.link.view()))
    return foreseen_call(
        view, {n: parse_cards(cards) for n, cards in hands.items()}, parse_cards(board), not_shown
    )


@pytest.mark.parametrize(
    ("hands", "not_shown", "call"),
    [
        ({1: "AsAd", 4: "KhQd"}, [], ACES),
        (TIE, [], f"{ACES} Seats 4 and 6 tie for any side pot."),
        (TIE | {6: "KsKd"}, [], f"{ACES} Seat 6 is next best for any side pot."),
        (
            TIE | {2: "KcKd"},
            [],
            f"{ACES} Seat 2 is next best for any side pot. Then a tie between seats 4 and 6.",
        ),
        (
            TIE | {2: "Td3h", 3: "5c3d", 5: "6c3s"},
            [],
            f"{ACES} Seats 4 and 6 tie for any side pot. Then seat 2, then seat 5.",
        ),
        (
            TIE | {2: "AcAh", 6: "5c3d"},
            [],
            "Seats 1 and 2 split the pot with a pair of aces. Seat 4 is next best.",
        ),
        (
            TIE | {2: "AcAh"},
            [],
            "Seats 1 and 2 split the pot with a pair of aces. Seats 4 and 6 tie for any side pot without them.",
        ),
        (TIE | {1: "KcQs"}, [], "Seats 1, 4 and 6 split the pot with king high."),
        ({1: "AsAd", 2: "KhQd"}, [4], f"{ACES} Seat 4 is not shown."),
        ({1: "AsAd", 2: "KhQd"}, [6, 4, 2], f"{ACES} Seats 4 and 6 are not shown."),
    ],
)
def test_a_call_gives_the_order_for_side_pots_and_is_heard_as_it_was_foreseen(night, hands, not_shown, call):
    ears, foreseen = Ears(night), foresee(night, hands, not_shown=not_shown)
    assert table(night, hands, not_shown=not_shown) == [call] == [foreseen]
    assert text(shot(night)).count(call) == 1
    night.wait(30)
    assert ears.all == ["showdown", *sentences(foreseen)]


def test_every_possible_side_pot_can_be_paid_from_the_words_alone():
    rng = Random(1)
    for _ in range(300):
        cards = rng.sample([card for card in DECK if card[0] in "AKQ982"], 17)
        hands = {seat: (cards.pop(), cards.pop()) for seat in range(1, rng.randint(3, 6) + 1)}
        board = tuple(cards[:5])
        call = untracked_call(hands, board, (), {})
        order = [{*map(int, re.findall(r"\d", part))} for part in re.split(r"\. |, then", call)]
        for count in range(2, len(hands) + 1):
            for seats in combinations(hands, count):
                values = {seat: strength(hands[seat] + board) for seat in seats}
                best = {seat for seat in seats if values[seat] == max(values.values())}
                assert next(each & {*seats} for each in order if each & {*seats}) == best, call


def test_names_are_in_the_caption_and_the_voice_and_on_the_screen(night):
    game, ears = Game(night, [1_000] * 4), Ears(night)
    foreseen = foresee(game, TIE, not_shown=[2])
    call = (
        "Ann in seat 1 wins with a pair of aces. Di in seat 4 and seat 6 tie for any side pot. "
        "Bob in seat 2 is not shown."
    )
    assert table(game, TIE, not_shown=[2]) == [call] == [foreseen]
    assert call in text(still(game))
    assert text(still(game)).count("TIE 2nd") == 2
    game.wait(30)
    assert ears.all[1:] == [
        "Ann in seat one, with a pair of aces, wins the pot.",
        "Di in seat four and seat six tie for any side pot.",
        "Bob in seat two is not shown.",
    ]


def test_an_all_in_shows_who_is_not_shown_and_calls_out_names(night):
    game = Game(night, [1_000] * 4)
    game.do("edit_rules", changes={"hand": {"call_outs": "spoken"}})
    assert foresee(game, TIE, "2c7h9s", [2]) == ""
    assert table(game, TIE, "2c7h9s", not_shown=[2])[0].startswith(
        "Ann in seat 1 has 98 percent. Di in seat 4"
    )
    assert "Bob in seat 2 is not shown." in text(still(game))
    game.do("read_board", board=BOARD)
    assert game.heard()[0].endswith(" Bob in seat 2 is not shown.")


def test_cards_that_no_deal_could_give_foresee_nothing(night):
    assert foresee(night, {1: "AsAd"}) == foresee(night, {1: "AsAd", 2: "AsKd"}) == ""


def all_in(night, stacks):
    game = Game(night, stacks).deal(button=1)
    while game.to_act:
        game.do("all_in" if "all_in" in game.pad["commands"] else "call")
    return game


def test_each_pot_has_a_line_and_no_two_numbers_meet(night):
    game, hands = (
        all_in(night, [1_000, 2_000, 3_025, 3_025, 25]),
        {1: "Th3d", 2: "Tc3s", 3: "4c5d", 4: "4h6d", 5: "AsAd"},
    )
    foreseen, ears = foresee(game, hands, DRY), Ears(night)
    call = table(game, hands, DRY)[0]
    assert call == foreseen
    assert call.splitlines() == [
        "Side pot 3 has 2,050: Di in seat 4 wins with king high, six kicker.",
        "Side pot 2 has 3,000: Bob in seat 2 wins with king high, ten kicker.",
        "Side pot 1 has 3,900: Bob in seat 2 and Ann in seat 1 split it with king high, ten kicker: 1,950 each.",
        "Main pot has 125: Ed in seat 5 wins with a pair of aces.",
    ]
    for second in (0, 5, 10, 20):
        assert all(line[:20] in text(shot(game), (800, 480)) for line in call.splitlines()), second
        game.wait(5)
    game.wait(60)
    assert ears.all[: 1 + len(sentences(foreseen))] == ["showdown", *sentences(foreseen)]


def test_an_odd_chip_is_given_to_a_seat_by_name(night):
    game, hands = all_in(night, [1_025, 1_025, 1_025]), {1: "AsAd", 2: "3c4d", 3: "AcAh"}
    foreseen = foresee(game, hands, DRY)
    assert table(game, hands, DRY)[0] == foreseen
    assert foreseen.endswith("aces. Cy in seat 3 gets 1,550. Ann in seat 1 gets 1,525.")
    assert spoken(foreseen).endswith("Ann in seat one gets one thousand five hundred twenty-five chips.")


@pytest.mark.parametrize("seed", range(8))
def test_a_tracked_call_is_foreseen_once_every_hand_is_known(night, seed):
    rng = Random(seed)
    game = all_in(night, [25 * rng.randint(8, 60) for _ in range(rng.randint(2, 7))])
    cards = rng.sample([card for card in DECK if card[0] in "98765432"], 19)
    hands = {seat: cards.pop() + cards.pop() for seat in range(1, len(game.names) + 1)}
    board = ROYAL if seed % 2 else "".join(cards[:5])
    assert foresee(game, hands, board[:8]) == foresee(game, {1: hands[1]}, board) == ""
    game.show(Ann=hands.pop(1))
    foreseen = foresee(game, hands, board)
    assert foreseen in table(game, hands, board)
    assert not re.search(r"\d(?:[,:]? | and )\d", re.sub(r"seats? [\d, and]+", "", foreseen))


def called(night, tracked):
    if tracked:
        night = all_in(night, [1_000, 2_000, 3_000, 3_000])
    ears = Ears(night)
    call = table(night, {1: "AsAd", 2: "KhKd", 3: "QsQh", 4: "Td3h"})[0]
    return night, call, ears


@pytest.mark.parametrize("tracked", [False, True])
def test_a_doubt_waits_for_the_call_is_said_once_and_goes_quietly(night, tracked):
    night, call, ears = called(night, tracked)
    night.do("doubt_call", doubt=DOUBT)
    night.do("doubt_call", doubt=DOUBT)
    assert night.heard() == [DOUBT]
    assert text(shot(night)).count(DOUBT) == 1
    assert night.listing("wall", captioned=True).showdown.hands[0].won
    night.wait(50)
    assert ears.all[: 1 + len(sentences(call))] == ["showdown", *sentences(call)]
    assert ears.all[-3:] == ["alert", *sentences(DOUBT)]
    ears.all.clear()
    night.do("doubt_call")
    assert night.heard() == ["The call stands."]
    assert DOUBT not in text(shot(night))
    night.wait(30)
    assert ears.all == []


@pytest.mark.parametrize("dropped_by", ["doubt_call", "close_showdown"])
def test_a_doubt_that_is_dropped_before_its_turn_is_never_said(night, dropped_by):
    night, call, ears = called(night, tracked=False)
    night.do("doubt_call", doubt=DOUBT)
    night.do(dropped_by)
    night.wait(30)
    assert ears.all == ["showdown", *sentences(call)]


@pytest.mark.parametrize("tracked", [False, True])
def test_undo_cuts_off_the_call_and_its_doubt(night, tracked):
    night, call, ears = called(night, tracked)
    night.do("doubt_call", doubt=DOUBT)
    night.wait(1)
    ears.all.clear()
    night.heard()
    night.do("undo")
    assert night.heard().count("The call is withdrawn.") == 1
    night.wait(30)
    assert "The call is withdrawn." in ears.all
    assert not {*sentences(call), *sentences(DOUBT)} & {*ears.all}


def test_undoing_a_hand_from_the_picker_cuts_off_its_call(night):
    game = all_in(night, [1_000, 2_000, 3_000])
    ears = Ears(night)
    game.show(DRY, Ann="AsAd", Bob="QhQd", Cy="3c4d").do("undo")
    game.wait(30)
    assert not any("pot" in sentence for sentence in ears.all)


def on_both_walls(night, **narrowing):
    """Whether a showdown is up, in each of six turns."""
    turns = []
    for _ in range(6):
        night.wait(10)
        browser = night.listing("wall", **narrowing)
        turns.append(bool(browser.showdown))
        if not narrowing:
            assert ("· Showdown" in text(shot(night))) == turns[-1]
    return sum(turns)


def test_a_picker_s_showdown_gives_way_on_a_break_and_after_the_finish(night):
    game = all_in(night, [1_000, 2_000, 3_000]).show(DRY, Ann="AsAd", Bob="QhQd", Cy="3c4d")
    assert on_both_walls(game) == 6
    game.wait(game.view["clock"]["next_break"] + 10)
    assert on_both_walls(game) == 2
    game.do("finish", allow_anyway=True)
    assert on_both_walls(game) == 2


def test_a_showdown_that_the_finish_leaves_undecided_gives_way_too(night):
    table(night, TIE, "2c7h9s")
    night.register(*NAMES[:2])
    night.do("start")
    night.do("bust", name="Bob")
    assert on_both_walls(night) == 2


@pytest.mark.parametrize("broken", [1, 2])
def test_a_broken_table_s_showdown_leaves_the_wall(night, broken):
    night.register(*NAMES[:4])
    for seat, name in enumerate(NAMES[:4], 1):
        night.do("seat", name=name, table=broken if seat < 3 else 3 - broken, seat=seat, allow_anyway=True)
    night.do("start")
    here = {"table": broken}
    night.do("start_hand", button=1, **here)
    for word in ["call", *["check"] * 7]:
        night.do(word, **here)
    night.do("set_board", cards=DRY, **here)
    night.do("show", seat=1, cards="AsAd", **here)
    night.do("show", seat=2, cards="QhQd", **here)
    narrowing = here if broken == 2 else {}
    assert on_both_walls(night, **narrowing) == 6
    for seat, name in enumerate(NAMES[:2], 1):
        night.do("seat", name=name, table=3 - broken, seat=seat, allow_anyway=True)
    assert on_both_walls(night, **narrowing) == 0
    assert night.listing("wall", **here).table is None
