"""Which of the cards on the board's antenna are the board. It arrives as three, one and one, or it is in doubt."""

from engine.cards.card import Cards
from kiosk.station.felt.deal import AS_ONE, Deal
from kiosk.station.felt.felt import BOARD, STRIP
from kiosk.station.felt.messages import (
    BOARD_IS_BLIND,
    BURN,
    BURN_IN_THE_BETTING,
    CARD_GONE,
    PRESS_FOR,
    extra_card,
    in_two_places,
    too_many,
)

# Seconds. A card that the next follows within `STREET` may be a burn card, as may one that the flop follows.
STREET, _ALONE = 1.5, 0.75
# So a card is not shown at once. The river waits for less, because the room is waiting too.
_WAIT, _RIVER_WAIT = 1.4, 1.1
_SAME_SCAN = 0.25

BoardNews = tuple[Cards, str | None]


def is_in_order(deal: Deal, board: Cards, shown: int = 0) -> bool:
    """Whether no card beyond those `shown` came as it would beside a burn card. A typed card has no time."""
    times = {at: deal.landed[card] for at, card in enumerate(board) if card in deal.landed}
    if not times or (max(times.values()) - min(times.values()) < _SAME_SCAN and not deal.look.flickers):
        return True  # It was laid whole: nobody burns and deals in one instant.
    times = {at: time for at, time in times.items() if time > deal.watched_from}
    # Three within a street's time are a flop whose scans were missed: after a burn card, a fourth comes too soon.
    flop = shown < 3 and {0, 1, 2} <= times.keys()
    if flop and times[1] - times[0] >= _ALONE and times[2] - times[0] >= STREET:
        return False
    later = (at for at in range(max(3, shown), len(board)) if {at - 1, at} <= times.keys())
    return all(times[at] - times[at - 1] >= STREET for at in later)


def has_lain(deal: Deal, cards: Cards, seconds: float, beside: Cards = ()) -> bool:
    """Whether these have been seen together so long after the last of them landed, with no other on its way."""
    spot = deal.spot(BOARD)
    newest = max((spot.cards[card].first for card in cards if card in spot.cards), default=None)
    coming = any(not deal.owner(card) and card not in deal.landed for card in spot.arriving)
    return newest is None or (spot.together_at((*cards, *beside)) >= newest + seconds and not coming)


def board_news(
    deal: Deal, known: Cards, typed: Cards, *, due: int = 5, betting: bool = False
) -> BoardNews | None:
    """The board of a hand that has no call yet, and any doubt; None while there is nothing sure to say."""
    if BOARD in deal.look.blind:
        if BOARD in deal.look.stirring and not typed:
            return None
        board = tuple(dict.fromkeys((*known, *typed)))
        return board, None if len(board) >= due else BOARD_IS_BLIND
    lying = tuple(card for card in deal.board() if card not in deal.struck or card in known)
    if deal.one_too_many and deal.look.flickers:
        # A burn card comes before the real one. So if it is the last that has gone, it may only be missed.
        last, lay_at = deal.one_too_many
        if last not in lying and (deal.now < lay_at + _WAIT or last in deal.spot(BOARD).arriving):
            return None
    kept = tuple(card for card in known if card in lying or not deal.was_on_the_board(card))
    new = tuple(card for card in dict.fromkeys((*lying, *typed)) if card not in known)
    # Dealers push up the cards that play. Only the last can be taken back, and the river only during the betting.
    taken_back = kept == known or (kept == known[: len(kept)] and (betting or len(known) < 5))
    if not new or len(known) >= due < 5:
        return kept if taken_back and len(kept) > 2 else known, None
    board = (*kept, *new)
    if len(board) < 3:
        return None
    doubt: str | None
    if len(board) > 5:
        doubt = too_many(len(board))
    elif other := next((deal.spot(BOARD).also_at.get(card) for card in new), None):
        doubt = in_two_places("Board", other)
    elif deal.stage != "dealt" and not set(new) <= set(typed):
        doubt = PRESS_FOR[deal.stage]
    elif not taken_back:
        doubt = CARD_GONE
    elif len(board) == 5 and deal.called_on not in (frozenset(), set(board)) and not set(new) <= set(typed):
        doubt = PRESS_FOR["withdrawn"]
    else:
        doubt = None if is_in_order(deal, board, len(kept)) else BURN_IN_THE_BETTING if betting else BURN
    # A scan that misses one of the cards may have missed a sixth too.
    if not has_lain(
        deal, new, _RIVER_WAIT if len(board) == 5 and not doubt else _WAIT, beside=() if doubt else kept
    ):
        return None
    return (known, doubt) if doubt else (board[:due], None)


def doubt_over(deal: Deal, called: Cards, standing: str | None) -> str | None:
    """After the call: a card has joined the five, or taken the place of one. A sweep looks like neither for long."""
    lying = [card for card in deal.board() if card not in deal.struck]
    extra = tuple(card for card in lying if card not in called)
    if standing and extra:
        return standing
    gone = sum(deal.was_on_the_board(card) and card not in deal.spot(BOARD).sure for card in called)
    cards = deal.spot(BOARD).cards
    alone = (
        card
        for card in extra
        if sum(abs(seen.first - cards[card].first) < AS_ONE for seen in cards.values()) == 1
    )
    suspect = gone < 2 and any(alone) and has_lain(deal, extra, _RIVER_WAIT)
    return extra_card(replaced=bool(gone)) if suspect else None


def has_come_to_rest(deal: Deal, seat: int) -> bool:
    """After the call: a hand lies on its seat or the strip, and is not being swept across it."""
    hand = deal.hands.get(seat, ())
    spots = (deal.spot(deal.look.seats.get(seat, "")), deal.spot(STRIP))
    lying = [spot.cards[card] for spot in spots for card in hand if card in spot.cards]
    return len(lying) > 1 and all(seen.last - seen.first >= _RIVER_WAIT for seen in lying)
