"""Seeded hands, played through our engine and PokerKit side by side."""

import random
import tomllib
import warnings
from collections import Counter

from pokerkit import Automation, HandHistory, Mode, NoLimitTexasHoldem

from engine.cards.card import DECK
from engine.hand import betting, showdown
from engine.hand.moves import opened
from engine.hand.options import options
from engine.hand.play import Play
from engine.hand.positions import from_button, post
from engine.hand.rules import HandRules
from engine.hand.state import Entrant, Stakes
from kiosk.files.phh_export import table_of, write_hands

BY_ITSELF = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


def seeded_deal(rng):
    players = rng.randint(2, 11)
    small, big = rng.choice([(50, 100), (50, 100), (10, 25), (200, 300)])
    ante_by = rng.choice(["each", "big_blind"])
    ante = rng.choice([0, big // 5 if ante_by == "each" else big])
    depths = [rng.choice([2, 5, 5, 15, 15, 60, 60]) for _ in range(players)]
    entrants = [Entrant(seat, seat, rng.randint(1, big * depth)) for seat, depth in enumerate(depths, 1)]
    # PokerKit takes a big blind ante first, which is one of our switches.
    rules = HandRules(ante_first=True)
    positions = from_button(players, range(1, players + 1))
    return post(1, positions, Stakes(small, big, ante, ante_by), entrants, rules), rules


def peer_of(deal):
    stakes, players = deal.stakes, len(deal.entrants)
    each = stakes.ante_by == "each"
    antes = stakes.ante if each else {1: stakes.ante}
    blinds, stacks = (stakes.small_blind, stakes.big_blind), [entrant.stack for entrant in deal.entrants]
    return NoLimitTexasHoldem.create_state(
        BY_ITSELF, each, antes, blinds, stakes.big_blind, stacks, players, mode=Mode.TOURNAMENT
    )


def compare_options(hand, may, peer, seen):
    """Whether both allow a raise."""
    assert peer.actor_index == may.seat - 1
    assert peer.checking_or_calling_amount == may.to_call
    seat = hand.seats[may.seat]
    if (may.min_raise_to is not None) != peer.can_complete_bet_or_raise_to():
        assert may.min_raise_to is None
        assert seat.faced is not None
        assert 0 < hand.bet - seat.faced < hand.step
        seen["PokerKit lets someone who has acted raise a short all-in"] += 1
        return False
    if may.min_raise_to is None:
        return False
    assert peer.max_completion_betting_or_raising_to_amount == may.all_in_to
    assert peer.min_completion_betting_or_raising_to_amount == may.min_raise_to
    return True


def act_at_random(rng, play, peer, seen):
    may = options(play.hand, play.rules)
    can_raise = compare_options(play.hand, may, peer, seen) if peer else may.min_raise_to is not None
    roll = rng.random()
    if can_raise and roll < 0.3:
        least, most = may.min_raise_to, may.all_in_to
        amount = rng.choice([least, least, most, rng.randint(least, min(most, 3 * least))])
        betting.raise_to(play, amount)
        return peer and peer.complete_bet_or_raise_to(amount)
    if may.to_call and roll > 0.7:
        betting.fold(play)
        return peer and peer.fold()
    betting.call(play)
    return peer and peer.check_or_call()


def catch_up(peer, hand, board):
    """PokerKit deals, shows, and asks a last player with chips to check. We do none of that unasked."""
    while peer.status:
        if peer.can_burn_card("??"):
            peer.burn_card("??")
        elif peer.board_dealing_count:
            dealt = len(peer.board_cards)
            peer.deal_board("".join(board[dealt : dealt + peer.board_dealing_count]))
        elif peer.showdown_index is not None:
            peer.show_or_muck_hole_cards(True)
        elif hand.to_act is None:
            assert not peer.checking_or_calling_amount
            peer.check_or_call()
        else:
            return


def same_but_for_odd_chips(hand, theirs, seen):
    ours = [seat.stack for seat in hand.seats.values()]
    if ours == list(theirs):
        return
    split = [award for award in hand.awards if len(set(award.shares)) > 1]
    assert sum(ours) == sum(theirs)
    for number, our, their in zip(hand.seats, ours, theirs, strict=True):
        assert abs(our - their) <= sum(len(award.winners) - 1 for award in split if number in award.winners)
    seen["odd chips shared out differently"] += 1


def play_one(seed, seen):
    rng = random.Random(seed)
    deal, rules = seeded_deal(rng)
    cards = rng.sample(DECK, 5 + 2 * len(deal.entrants))
    board, holes = tuple(cards[:5]), {n: tuple(cards[3 + 2 * n : 5 + 2 * n]) for n in range(1, 12)}
    play = Play(opened(deal), rules)
    play.open_betting()
    peer = None
    if max(entrant.blind for entrant in deal.entrants) < deal.stakes.big_blind:
        seen["short big blind: compared through its export only"] += 1
    else:
        peer = peer_of(deal)
        for number in play.hand.seats:
            peer.deal_hole("".join(holes[number]))
    chips = sum(entrant.stack for entrant in deal.entrants)
    while not play.hand.over:
        if peer:
            catch_up(peer, play.hand, board)
        showdown.set_board(play, board[: showdown.board_due(play.hand)])
        if play.hand.to_act:
            act_at_random(rng, play, peer, seen)
            seen["actions"] += 1
        else:
            showdown.show(play, {seat.number: holes[seat.number] for seat in play.hand.live()})
        assert play.hand.pot + sum(seat.stack for seat in play.hand.seats.values()) == chips
    if peer:
        catch_up(peer, play.hand, board)
        same_but_for_odd_chips(play.hand, peer.stacks, seen)
    return play.hand, rules


def check_export(hand, rules, seen):
    table = table_of(hand, rules, {seat: f"Seat {seat}" for seat in hand.seats})
    assert "_ended_by_dealer" not in table
    text = write_hands([table])
    assert tomllib.loads(text)["1"] == table
    (history,) = HandHistory.loads_all(text)
    *_, last = history
    same_but_for_odd_chips(hand, last.stacks, Counter())
    seen["exports settled by PokerKit"] += 1


def run(seeds, export_every=1):
    seen = Counter()
    with warnings.catch_warnings(action="ignore"):
        for seed in seeds:
            try:
                hand, rules = play_one(seed, seen)
                short = max(entrant.blind for entrant in hand.deal.entrants) < hand.deal.stakes.big_blind
                if short or seed % export_every == 0:
                    check_export(hand, rules, seen)
            except Exception as error:
                error.add_note(f"in the hand with seed {seed}")
                raise
            seen["hands"] += 1
    return seen
