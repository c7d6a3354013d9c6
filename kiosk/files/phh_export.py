"""Writing finished hands as PHH. Cards that were never shown are `??`: we do not have them.

What PHH has no notation for goes in fields that start with `_`, which other programs pass over.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from engine.hand import betting
from engine.hand.moves import opened
from engine.hand.play import Play
from engine.hand.rules import HandRules
from engine.hand.showdown import went_to_showdown
from engine.hand.state import BOARD_BY_STREET, Action, Hand
from engine.refusal import Refusal
from kiosk.files.phh import UNKNOWN, Table, record_of
from kiosk.files.phh_replay import finishing_stacks


def write_hands(tables: Iterable[Table]) -> str:
    """A `.phhs` file."""
    return "\n".join(
        f"[{number}]\n" + "".join(f"{name} = {_toml(value)}\n" for name, value in table.items())
        for number, table in enumerate(tables, 1)
    )


def table_of(hand: Hand, rules: HandRules, names: Mapping[int, str]) -> Table:
    """A settled hand's fields. `names` is by seat."""
    deal, seats = hand.deal, list(hand.seats.values())
    matched = deal.stakes.ante_by == "each" and not any(each.dead for each in deal.entrants)
    antes = [deal.stakes.ante if matched else each.ante + each.dead for each in deal.entrants]
    blinds, betting_record = _blinds(hand, _in_turn(hand, rules))
    if len(seats) == 2:
        antes, blinds = antes[::-1], blinds[::-1]
        if blinds[0] == blinds[1]:
            blinds[0] *= -1  # as a post, so that the action still starts with the button
    table: Table = {
        "variant": "NT",
        "ante_trimming_status": matched,
        "antes": antes,
        "blinds_or_straddles": blinds,
        "min_bet": hand.least_bet,
        "starting_stacks": [seat.started for seat in seats],
        "actions": _lines(hand, betting_record),
        "hand": deal.number,
        "seats": [seat.number for seat in seats],
        "players": [names[seat.number] for seat in seats],
        "finishing_stacks": [seat.stack for seat in seats],
    }
    table |= _our_own_fields(hand, rules)
    if not _replays_true(table):
        table["_ended_by_dealer"] = True
    return table


def _our_own_fields(hand: Hand, rules: HandRules) -> Table:
    players = {number: index for index, number in enumerate(hand.seats, 1)}
    named = any(award.named for award in hand.awards)
    fields = {
        "_min_raise": rules.min_raise == "big_blind" and "big_blind",
        "_ante_first": rules.ante_first,
        "_chip_unit": hand.deal.stakes.unit > 1 and hand.deal.stakes.unit,
        "_dead_money": hand.deal.dead_money,
        "_killed": [players[action.seat] for action in hand.actions if action.verb == "kill"],
        "_winners": named and [[players[seat] for seat in award.winners] for award in hand.awards],
    }
    return {name: value for name, value in fields.items() if value}


def _replays_true(table: Table) -> bool:
    try:
        return bool(finishing_stacks(record_of(table), HandRules()) == table["finishing_stacks"])
    except Refusal:
        return False


def _blinds(hand: Hand, actions: Sequence[Action]) -> tuple[list[int], list[Action]]:
    """What each player posts, and the actions that are then left to write."""
    positions, stakes = hand.deal.positions, hand.deal.stakes
    owed = {positions.small_blind: stakes.small_blind, positions.big_blind: stakes.big_blind}
    straddles = {action.seat: action.to for action in actions if action.verb == "straddle"}
    rest = [action for action in actions if action.verb not in ("straddle", "muck")]
    posted = max([*(each.blind for each in hand.deal.entrants), *straddles.values()])
    opening = [action for action in rest if not action.street and action.chips]
    first = max(opening, key=lambda action: min(action.to, stakes.big_blind), default=None)
    if first and posted < (full := min(first.to, stakes.big_blind)):
        # Other programs lower the call to a short big blind. They get it right if the first player to put in
        # the full amount is written as posting it, which a negative blind means.
        owed[first.seat] = full if first.seat == positions.small_blind else -full
        others = (each for each in hand.deal.entrants if each.seat != first.seat)
        covers_all = all(each.stack - each.ante - each.dead <= full for each in others)
        if first.to == full and (first.all_in or covers_all):
            rest.remove(first)
    return [(owed | straddles).get(seat, 0) for seat in hand.seats], rest


def _in_turn(hand: Hand, rules: HandRules) -> Sequence[Action]:
    """The betting, with each killed hand folded when its turn would have come."""
    if not any(action.verb in ("kill", "put_in") for action in hand.actions):
        return hand.actions
    killed: set[int] = set()
    play = Play(opened(hand.deal), rules, away=killed)
    play.open_betting()
    for action in hand.actions:
        if action.verb == "straddle":
            play.act(action.seat, "straddle", action.chips)
    for action in hand.actions:
        if action.verb == "kill":
            killed.add(action.seat)
            play.carry_on()
        elif action.verb != "straddle":
            if action.verb == "put_in" or action.seat != play.hand.to_act:
                break
            if action.verb == "call":
                betting.call(play)
            else:
                play.act(action.seat, action.verb, action.chips)
    return play.hand.actions


def _lines(hand: Hand, actions: Sequence[Action]) -> list[str]:
    player = {number: f"p{index}" for index, number in enumerate(hand.seats, 1)}
    lines = [f"d dh {player[n]} {''.join(seat.cards) or 2 * UNKNOWN}" for n, seat in hand.seats.items()]
    board = [*hand.board, *[UNKNOWN] * 5]
    streets = [f"d db {''.join(board[low:high])}" for low, high in pairwise(BOARD_BY_STREET)]
    street = 0
    for action in actions:
        lines += streets[street : action.street]
        street = action.street
        word = {"fold": "f", "check": "cc", "call": "cc"}.get(action.verb, f"cbr {action.to}")
        lines.append(f"{player[action.seat]} {word}")
    folded = {action.seat for action in actions if action.verb == "fold"}
    if went_to_showdown(hand):
        lines += [f"{player[seat]} {word}" for seat, word in _shows(hand) if seat not in folded]
        lines += streets[street:]
    return lines


def _shows(hand: Hand) -> list[tuple[int, str]]:
    """A loser whose cards nobody entered is written as mucking them."""
    winners = {seat for award in hand.awards if len(award.contenders) > 1 for seat in award.winners}
    winners |= set(hand.awards[0].winners)
    shows, mucks = [], []
    for seat in sorted(hand.seats.values(), key=lambda seat: (seat.live, seat.left)):
        if seat.live and seat.cards:
            shows.append((seat.number, f"sm {''.join(seat.cards)}"))
        elif seat.number not in winners:
            mucks.append((seat.number, "sm"))
    return shows + mucks


def _toml(value: Any) -> str:
    # JSON writes numbers, booleans, strings and lists as TOML does, but for one control character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
