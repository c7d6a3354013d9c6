"""What is said at a table. Plain bets go only into the log: the table screen shows them, and play is quick."""

from collections.abc import Iterator

from engine.cards.card import card_name
from engine.hand import moves
from engine.hand.showdown import all_in_showdown, must_table, show_order, went_to_showdown
from engine.hand.state import Exposure, Hand
from engine.night.state import Night
from engine.night.tables.events import (
    BetInterpreted,
    BustWithdrawn,
    CardsAskedFor,
    HandDealt,
    HandMoved,
    HandReplayed,
    TrackingStopped,
)
from engine.night.tables.lookup import table_of
from engine.night.tables.state import Table
from kiosk.common import words
from kiosk.common.captions import Caption
from kiosk.core.sentences import Sentences, Telling, Told
from kiosk.core.snapshot import Snapshot
from kiosk.features.tables.history import action_text, result
from kiosk.features.tables.showdown import ShowdownView, seat_name, showdown_view
from kiosk.features.tables.wording import opening, who

SENTENCES = Sentences()
_WITHDRAWN = "The call is withdrawn."
# A doubt waits for the call that it is about, and is cut off with it.
_DOUBT = "showdown/doubt"
_EXPOSED = {
    "stays": "Everyone may see it, and the hand stays live.",
    "burn": "Finish the deal, replace it, and use it as the first burn card.",
    "owner_chooses": "Its owner may keep it. If not, replace it after the deal, and burn it first.",
    "misdeal": "That is a misdeal.",
}
_RETRACTED = {
    "reshuffle": "Finish the betting, shuffle it back into the stub, and deal again with no new burn.",
    "set_aside": "Set the next burn and card aside face down, shuffle it back in, and deal again.",
}


@SENTENCES.of(HandDealt)
def _dealt(event: HandDealt, telling: Telling) -> Told:
    deal = event.deal
    blinds = words.blinds(deal.stakes.small_blind, deal.stakes.big_blind)
    return f"Hand {deal.number} at table {event.table}: {blinds}, button at seat {deal.positions.button}."


def _moved(event: HandMoved, telling: Telling) -> Told:
    night = telling.after
    before, hand = table_of(telling.before, event.table).hand, table_of(night, event.table).hand
    if before is None or hand is None:
        return None

    def aloud(text: str) -> Caption:
        return Caption(opening(text), table=event.table)

    match event.move:
        case moves.Acted(verb="put_in", chips=0):
            return None
        case moves.Acted(seat=seat, verb=verb):
            text = action_text(night, hand, len(hand.actions) - 1)
            if before.seats[seat].early and before.to_act == seat and verb not in ("kill", "put_in"):
                return aloud(f"The action out of turn binds. {text}")
            return Caption(text, spoken=False, table=event.table) if verb == "kill" else text
        case moves.SpokeEarly(seat=seat, words=None):
            return aloud(f"The action has changed, so {seat_name(night, hand, seat)} may act afresh.")
        case moves.SpokeEarly(seat=seat):
            return aloud(
                f"{seat_name(night, hand, seat)} acted out of turn. It is seat {hand.to_act}'s turn."
            )
        case moves.Returned(seat=seat, chips=chips):
            return f"{words.chips(chips)} goes back to {seat_name(night, hand, seat)}."
        case moves.BoardSet(retracted=True):
            return aloud(f"The card is taken back. {_RETRACTED[night.house.hand.early_board_card]}")
        case moves.BoardSet(board=board):
            return f"The board is {' '.join(board) or 'empty'}."
        case moves.Shown(seat=seat, cards=()):
            return opening(f"{seat_name(night, hand, seat)} has not shown.")
        case moves.Shown(seat=seat, cards=cards, revived=revived):
            text = opening(f"{seat_name(night, hand, seat)} shows {' '.join(cards)}.")
            return aloud("The winner asked to see it, so the hand is live.") if revived else text
        case moves.Exposed(exposure=exposure):
            return aloud(_exposed(exposure))
        case moves.Named(winners=winners) if winners:
            return f"The dealer names {words.listed([seat_name(night, hand, seat) for seat in winners])}."
        case moves.Settled():
            called = went_to_showdown(hand)
            chime = "showdown" if called else None
            pots = result(night, hand)
            return " ".join(pots), Caption("\n".join(pots), called, chime, "showdown", event.table)
        case moves.Withdrawn():
            return Caption(_WITHDRAWN, topic="showdown", table=event.table)
        case moves.Voided():
            return aloud(result(night, hand)[0])
        case moves.Recounted(seat=seat):
            started = words.chips(hand.seats[seat].started)
            return aloud(f"{seat_name(night, hand, seat)} began the hand with {started}.")
    return None


SENTENCES[HandMoved] = SENTENCES[HandReplayed] = _moved


def _exposed(exposure: Exposure) -> str:
    card = f"The {card_name(exposure.card)}" if exposure.card else "A card"
    return f"{card} is exposed at seat {exposure.seat}. {_EXPOSED[exposure.ruling]}"


@SENTENCES.of(BetInterpreted)
def _interpreted(event: BetInterpreted, telling: Telling) -> Told:
    amount = words.chips(event.to)
    ruling = {"raise": f"a raise to {amount}", "bet": f"a bet of {amount}"}.get(event.verb, f"a {event.verb}")
    return Caption(f"Seat {event.seat}: that is {ruling}.", table=event.table)


@SENTENCES.of(CardsAskedFor)
def _asked_for(event: CardsAskedFor, telling: Telling) -> Told:
    if event.asker:
        return f"Seat {event.asker} asks to see the hand at seat {event.seat}."
    return f"Seat {event.seat} is to be shown."


@SENTENCES.of(BustWithdrawn)
def _bust_withdrawn(event: BustWithdrawn, telling: Telling) -> Told:
    hand, label = table_of(telling.after, event.table).hand, telling.label(event.player)
    if hand and hand.deal.players.get(event.seat) == event.player:
        return f"{label} is back in seat {event.seat}."
    return Caption(f"{label} is back in: table {event.table}, seat {event.seat}.")


@SENTENCES.of(TrackingStopped)
def _stopped(event: TrackingStopped, telling: Telling) -> Told:
    return Caption(f"Table {event.table} is no longer tracked.", spoken=False, table=event.table)


def chips_for_those_who_are_out(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    """The hand gave chips to someone who had been put out by hand, so the bust may have been a slip."""
    if before.night.outs is after.night.outs or before.night.tables is after.night.tables:
        return
    had = {(out.player, out.at): out.stack for out in before.night.outs}
    for out in after.night.outs:
        earlier = had.get((out.player, out.at))
        if out.player is not None and earlier is not None and (out.stack or 0) > earlier:
            who, chips = after.night.players[out.player].label, words.chips(out.stack or 0)
            yield Caption(f"{who} is out, but has {chips}. Reinstate them if they play on.", table=out.table)


def counted_off_the_pad(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    night = after.night
    counted = night.clock.hands_tonight > before.night.clock.hands_tonight
    if counted and night.tables == before.night.tables and any(table.hand for table in night.tables.values()):
        yield Caption("Tracked hands count themselves. If that was one, press back.", spoken=False)


def showdowns(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    if before.night.tables is after.night.tables:
        return
    for number in {**before.night.tables, **after.night.tables}:
        old, table = table_of(before.night, number), table_of(after.night, number)
        if table is old:
            continue
        hand = table.hand
        if hand and hand.phase == "showdown" and not _was_at_its_showdown(old.hand, hand):
            yield Caption(_prompt(after.night, hand), spoken=False, table=number)
        undone = before.history.voided != after.history.voided
        if undone and _call_of(old) not in (None, _call_of(table)):
            yield Caption(_WITHDRAWN, topic="showdown", table=number)
        elif old.called and old.doubt and not table.doubt and _stands(old, table):
            # Not aloud: it only takes the doubt off the screens, and out of the voice.
            yield Caption("The call stands.", spoken=False, topic=_DOUBT, table=number)
        if text := _news(before.night, after.night, number):
            yield Caption(text, chime="showdown", topic="showdown", table=number)
        if hand and hand.doubt and not hand.shown and hand.doubt != (old.hand and old.hand.doubt):
            yield Caption(hand.doubt, chime="alert", topic=_DOUBT, table=number)
        if table.called and table.doubt and table.doubt != old.doubt:
            yield Caption(table.doubt, chime="alert", topic=_DOUBT, table=number)


def _call_of(table: Table) -> object:
    """What a call rests on, or None with no call. Its words will not do: they change as players leave."""
    if table.showdown:
        return table.showdown if table.called else None
    hand = table.hand
    return (hand.deal.number, hand.awards) if hand and hand.awards and went_to_showdown(hand) else None


def _stands(old: Table, table: Table) -> bool:
    """The same call is on show, or has only been cleared away."""
    return _call_of(table) == _call_of(old) or bool(old.showdown and not table.showdown)


def _was_at_its_showdown(old: Hand | None, hand: Hand) -> bool:
    return old is not None and old.deal.number == hand.deal.number and old.phase != "betting"


def _prompt(night: Night, hand: Hand) -> str:
    rules = night.house.hand
    if all_in_showdown(hand) and night.hand_for_hand:
        return "All-in. Keep the hands face down until the director says."
    if must_table(hand, rules):
        return f"{'All-in' if all_in_showdown(hand) else 'Showdown'}. Turn every hand face up."
    first, *rest = (seat_name(night, hand, seat) for seat in show_order(hand, rules))
    return opening(f"{first} shows first, then {words.listed(rest)}.")


def _news(before: Night, after: Night, number: int) -> str | None:
    old, table = table_of(before, number), table_of(after, number)
    view = showdown_view(after, number)
    if view and view["call"]:
        # A tracked hand's call is told by its own event, before the busts that follow from it.
        return view["call"] if table.showdown and table.showdown != old.showdown else None
    text = _while_uncalled(after, view)
    return text if text != _while_uncalled(before, showdown_view(before, number)) else None


def _while_uncalled(night: Night, view: ShowdownView | None) -> str | None:
    if view is None or view["call"]:
        return None
    return view["doubt"] or (_call_out(view) if night.house.hand.call_outs == "spoken" else None)


def _call_out(view: ShowdownView) -> str | None:
    """The state of an all-in, once a street is complete."""
    racing = [hand for hand in view["hands"] if hand["equity"] is not None]
    if not racing or len(view["board"]) // 2 not in (0, 3, 4):
        return None
    parts = []
    for hand in racing:
        equity, outs = hand["equity"] or 0, len(hand["outs"]) // 2
        # Only a certainty is called 0 or 100.
        percent = round(100 * equity) if equity in (0, 1) else min(99, max(1, round(100 * equity)))
        chance = f"has {percent} percent" if equity else "is drawing dead"
        with_outs = f", with {words.counted(outs, 'out')}" if outs and equity else ""
        seat = who([hand["seat"]], {hand["seat"]: hand["player"]})
        parts.append(opening(f"{seat} {chance}{with_outs}."))
    return " ".join(parts)
