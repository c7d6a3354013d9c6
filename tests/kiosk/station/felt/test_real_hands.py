"""Real showdowns, as tag bytes through the emulated chips and the real driver, against phevaluator."""

import re

import pytest

from drivers.readers.scanner import Scanner
from drivers.sim.table import EmulatedTable, wire_up
from engine.cards.call import call_showdown
from engine.cards.card import parse_cards
from kiosk.common.decks import made_up_decks
from kiosk.station.felt.dealing import Dealing
from kiosk.station.felt.felt import Felt
from kiosk.station.felt.reading import five_cards, read_untracked
from kiosk.station.felt.told import Told
from tests.support import needs

PLACES = [*(f"seat {seat}" for seat in range(1, 7)), "board"]


def pluribus_showdowns():
    for actions in re.findall(r"^actions = (.*)", needs.shared("data/hands/pluribus.phhs").read_text(), re.M):
        if len(seats := re.findall(r"p(\d) sm \w", actions)) > 1:
            dealt = dict(re.findall(r"d dh p(\d) (\w+)", actions))
            board = parse_cards("".join(re.findall(r"d db (\w+)", actions)))
            yield {int(seat): parse_cards(dealt[seat]) for seat in seats}, board


def ranked_by_phevaluator(hands, board):
    ranks = {seat: needs.module("phevaluator").evaluate_cards(*hand, *board) for seat, hand in hands.items()}
    return {seat: 1 + sum(other < rank for other in ranks.values()) for seat, rank in ranks.items()}


@pytest.mark.long
def test_all_706_pluribus_showdowns_are_ranked_as_phevaluator_ranks_them():
    decks, table = made_up_decks(), EmulatedTable(wire_up("pn532", PLACES))
    felt, now, count = Felt(PLACES, decks), 0.0, 0
    scanner = Scanner(table.specs, felt.hear, table.open_port)
    for count, (hands, board) in enumerate(pluribus_showdowns(), 1):
        deck = 1 + count % 2
        dealing = Dealing(now)
        table.clear()
        for place, cards in [*((f"seat {seat}", hand) for seat, hand in hands.items()), ("board", board)]:
            table.lay(place, [decks[deck][card] for card in cards])
        for seconds in (0.75, *[0.2] * 6):
            until = now + seconds
            while now < until:
                scanner.step(now := max(now, scanner.deadline()))
            if not (look := felt.look()).stirring and not look.blind:
                break
        dealing.follow(look, now)
        reading, read_board = (
            read_untracked(dealing.deal, Told(), ()),
            five_cards(dealing.deal, Told(), held=False),
        )
        assert {seat: set(hand) for seat, hand in reading.hands.items()} == {
            s: set(h) for s, h in hands.items()
        }
        assert set(read_board) == set(board)
        call = call_showdown(reading.hands, read_board)
        assert {hand.seat: hand.place for hand in call.hands} == ranked_by_phevaluator(hands, board)
    assert count == 706
