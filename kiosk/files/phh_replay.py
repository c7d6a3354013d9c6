"""Settling a recorded hand, through the same actions and rules as the dealer's pad."""

import re
from dataclasses import replace

from engine.cards.card import Cards, card_name
from engine.hand import betting, showdown
from engine.hand.moves import opened
from engine.hand.play import Play
from engine.hand.pots import pots, winners_of
from engine.hand.rules import HandRules
from engine.hand.state import BOARD_BY_STREET, Hand
from engine.refusal import Refusal
from kiosk.files.phh import UNKNOWN, Record, Step, amounts


def finishing_stacks(record: Record, rules: HandRules) -> list[int]:
    """In the record's own scale."""
    if record.table.get("_ended_by_dealer") is True:
        return _as_the_dealer_left_them(record)
    return [seat.stack for seat in settle(record, rules).seats.values()]


def settle(record: Record, rules: HandRules) -> Hand:
    if record.table.get("_min_raise") == "big_blind":
        rules = replace(rules, min_raise="big_blind")
    replay = _Replay(record, rules)
    for step in record.steps:
        try:
            replay.take(step)
        except Refusal as refusal:
            raise Refusal(f"{step.text!r}: {_in_the_files_terms(str(refusal), record.scale)}") from None
        replay.taken += 1
    replay.finish()
    return replay.play.hand


class _Replay:
    """Dealt cards wait here, outside the hand, until they are shown."""

    def __init__(self, record: Record, rules: HandRules) -> None:
        self.record = record
        # What was mucked or dealt at that table is a fact, whatever our house would have allowed.
        self.play = Play(opened(record.deal), rules, forbid=lambda why: None)
        self.play.open_betting()
        self.dealt: dict[int, Cards] = {}
        self.board: Cards = ()
        self.seen: set[str] = set()
        self.kept_hidden: list[int] = []
        self.idle_check_taken = False
        self.taken = 0

    def take(self, step: Step) -> None:
        hand = self.play.hand
        if step.verb == "hole":
            self._deal(step.seat, self.dealt.get(step.seat, ()) + step.cards)
        elif step.verb == "board":
            self._lay(step.cards)
        elif step.verb in ("show", "muck"):
            self._show_or_muck(step)
        elif hand.to_act is None:
            self._after_the_betting(step)
        elif len(self.board) < BOARD_BY_STREET[hand.street]:
            raise Refusal("That street's betting is over, and the next board card has not been dealt.")
        elif hand.to_act != step.seat:
            self._fold_those_skipped(step)
            self.take(step)
        elif step.verb == "fold":
            betting.fold(self.play)
        elif step.verb == "call":
            betting.call(self.play)
        else:
            self._raise(step.amount)

    def finish(self) -> None:
        play = self.play
        if play.hand.to_act is not None:
            raise Refusal(f"The hand is unfinished: p{play.hand.to_act} is still to act.")
        self._name_winners()
        if not play.hand.over:
            known = {seat.number: self.dealt.get(seat.number, ()) for seat in play.hand.live()}
            showdown.show(play, {seat: cards for seat, cards in known.items() if _both_known(cards)})
        for seat in self.kept_hidden:
            shown = {each.number: each.cards for each in play.hand.live()}
            if not play.hand.over and shown.get(seat) == () and any(shown.values()):
                showdown.muck(play, seat)
        if not play.hand.over:
            unknown = [f"p{seat.number}'s cards are" for seat in play.hand.live() if not seat.cards]
            missing = unknown[0] if unknown else "the whole board is"
            raise Refusal(f"The showdown cannot be settled: {missing} not given.")

    def _deal(self, seat: int, cards: Cards) -> None:
        if len(cards) > 2:
            raise Refusal(f"That gives p{seat} more than two cards.")
        self.seen.difference_update(self.dealt.get(seat, ()))
        self.dealt[seat] = cards
        self._take_from_deck(cards)

    def _take_from_deck(self, cards: Cards) -> None:
        for card in cards:
            if card in self.seen and card != UNKNOWN:
                raise Refusal(f"The {card_name(card)} ({card}) is dealt twice.")
            self.seen.add(card)

    def _lay(self, cards: Cards) -> None:
        hand = self.play.hand
        self.board += cards
        self._take_from_deck(cards)
        if len(self.board) > 5:
            raise Refusal("That makes more than five board cards.")
        if hand.to_act is not None and len(self.board) > showdown.board_due(hand):
            raise Refusal(f"The board is dealt too early: p{hand.to_act} is still to act.")
        if UNKNOWN not in self.board:
            showdown.set_board(self.play, self.board)

    def _fold_those_skipped(self, step: Step) -> None:
        """Hands written down from a broadcast can miss a fold, which shows when the next street is dealt."""
        play, street, due = self.play, self.play.hand.street, self.play.hand.to_act
        later = self.record.steps[self.taken :]
        dealt_on = any(each.verb == "board" for each in later)
        while (skipped := play.hand.to_act) != step.seat:
            if skipped is not None and _covers_everyone(play.hand, skipped):
                betting.check(play)
                continue
            gone = dealt_on and all(each.seat != skipped for each in later)
            facing_a_bet = skipped is not None and play.hand.street == street and betting.turn(play).to_call
            if step.verb == "fold" or not (gone and facing_a_bet):
                raise Refusal(f"It is out of turn: p{due} is to act.")
            betting.fold(play)

    def _after_the_betting(self, step: Step) -> None:
        hand = self.play.hand
        # Some programs ask the last player with chips to check, though nobody is left to bet against.
        seat = hand.seats[step.seat]
        idle = step.verb == "call" and seat.live and seat.stack and showdown.all_in_showdown(hand)
        if not idle or self.idle_check_taken:
            raise Refusal("The betting is already over.")
        self.idle_check_taken = True

    def _raise(self, amount: int) -> None:
        hand, may = self.play.hand, betting.turn(self.play)
        # Online, a bet may stop at the most that anyone can call. The least raise comes to the same.
        cover = max(seat.bet + seat.stack for seat in hand.live() if seat.number != may.seat)
        if may.min_raise_to is not None and cover <= amount < may.min_raise_to:
            amount = may.min_raise_to
        betting.raise_to(self.play, amount)

    def _show_or_muck(self, step: Step) -> None:
        hand = self.play.hand
        seat, dealt = hand.seats[step.seat], self.dealt.get(step.seat, ())
        if hand.to_act is not None and seat.live:
            raise Refusal(f"The betting is not over: p{hand.to_act} is still to act.")
        if _both_known(step.cards):
            if not {UNKNOWN, *step.cards}.issuperset(dealt):
                raise Refusal(f"Those are not the cards that p{step.seat} was dealt.")
            self._deal(step.seat, dealt := step.cards)
        if hand.over or not seat.live or seat.cards:
            return
        if step.verb == "muck":
            showdown.muck(self.play, step.seat)
        elif _both_known(step.cards or dealt):
            showdown.show(self.play, {step.seat: dealt})
        else:
            self.kept_hidden.append(step.seat)
            self.dealt.pop(step.seat, None)

    def _name_winners(self) -> None:
        named = self.record.table.get("_winners", [])
        if not isinstance(named, list) or not all(
            isinstance(seats, list) and all(type(seat) is int for seat in seats) for seats in named
        ):
            raise Refusal("_winners should list each pot's winners, as in [[1], [2, 3]].")
        for index, seats in enumerate(named):
            hand = self.play.hand
            if not hand.over and not (index < len(pots(hand)) and winners_of(hand, index, pots(hand)[index])):
                showdown.name_winners(self.play, seats, index)


def _covers_everyone(hand: Hand, number: int) -> bool:
    """Its post is all that anyone can call, so some programs give it no turn."""
    return all(
        seat.bet + seat.stack <= hand.seats[number].bet for seat in hand.live() if seat.number != number
    )


def _both_known(cards: Cards) -> bool:
    return len(cards) == 2 and UNKNOWN not in cards


def _as_the_dealer_left_them(record: Record) -> list[int]:
    entrants = record.deal.entrants
    stacks = amounts(record.table, "finishing_stacks", record.scale, len(entrants))
    if sum(stacks) != sum(entrant.stack for entrant in entrants) + record.deal.dead_money:
        raise Refusal("finishing_stacks does not add up to the chips that the hand began with.")
    return stacks


def _in_the_files_terms(message: str, scale: int) -> str:
    """The engine speaks of seats and whole chips; the file, of players and perhaps of cents."""
    message = re.sub(r"\b[Ss]eat (\d+)", r"p\1", message)
    if scale == 1:
        return message
    return re.sub(
        r"\b\d+(,\d{3})*\b", lambda found: f"{int(found[0].replace(',', '')) / scale:,.2f}", message
    )
