"""All that waits for the director, as one list. Each answer is a command, ready to send."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

from typing_extensions import TypedDict

from engine.night.books import breaches
from engine.night.chips.counts import current_stack
from engine.night.money.prizes import changed_prizes, money_stage
from engine.night.players import field
from engine.night.players.attendance import no_shows
from engine.night.players.bookings import may_be_sold, seats_to_sell
from engine.night.players.windows import deciding, late_entry_open
from engine.night.seating.moves import proposal_number
from engine.night.seating.needs import asks
from engine.night.seating.room import seated
from engine.night.tables.lookup import table_of
from kiosk.common import words
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.chips.views import colour_up_view, difference_text
from kiosk.features.money.sentences import changed_prizes_text
from kiosk.features.players.shelves import live_reports
from kiosk.features.players.unanswered import questions
from kiosk.features.seating.wording import heading, moves_text, plan_text, proposed

_OF_EACH_KIND = 10
_NAMES_SHOWN = 11


class ActionView(TypedDict):
    label: str
    # Post it as it is, once the field that `needs` names is filled in: "player" with a player's number,
    # "by" with a list of players, and any other with a number.
    command: dict[str, Any]
    needs: str | None


class PromptView(TypedDict):
    """Something that waits for the director."""

    kind: str
    title: str
    text: str
    player: int | None
    actions: list[ActionView]


def _action(label: str, kind: str, /, needs: str | None = None, **fields: Any) -> ActionView:
    return {"label": label, "command": {"type": kind, **fields}, "needs": needs}


def _prompt(kind: str, title: str, text: str, *actions: ActionView, player: int | None = None) -> PromptView:
    return {"kind": kind, "title": title, "text": text, "player": player, "actions": list(actions)}


def _books(snapshot: Snapshot) -> Iterator[PromptView]:
    for breach in breaches(snapshot.night):
        yield _prompt("books", "The books do not balance", f"This night has {breach.what}. {breach.cure}")


def _reports(snapshot: Snapshot) -> Iterator[PromptView]:
    for report in live_reports(snapshot):
        if not report.dismissed:
            number, name = report.player, snapshot.night.players[report.player].label
            answers = (
                _action("Out", "bust", player=number),
                _action("Not out", "dismiss_report", player=number),
            )
            yield _prompt(
                "bust_report", f"Is {name} out?", f"{name} reports going out.", *answers, player=number
            )


def _moves(snapshot: Snapshot) -> Iterator[PromptView]:
    night = snapshot.night
    if (plan := night.plan) and not plan.put_off:
        later = [] if plan.need.required else [_action("Not now", "put_off_moves")]
        if waiting := asks(plan.need):
            table, seats = waiting[0], []
            for seat, player in sorted(seated(night.players)[table].items()):
                label = f"Seat {seat}: {player.name}" if player.name else f"Seat {seat}"
                seats.append(_action(label, "big_blind_next", table=table, seat=seat))
            title = f"Table {table}: Who is the big blind next?"
            yield _prompt("big_blind", title, plan_text(plan), *seats, *later)
        else:
            text = heading(plan.need.kind, plan.need.routes) + moves_text(night, proposed(plan), _NAMES_SHOWN)
            confirm = _action("Confirm", "confirm_moves", proposal=proposal_number(plan))
            yield _prompt("move", "Confirm the move", text, confirm, *later)
    if night.walks:
        text = moves_text(night, list(night.walks.values()), _NAMES_SHOWN)
        yield _prompt("moving", "The move is done", text, _action("Done", "move_done"))


def _unnamed(snapshot: Snapshot) -> Iterator[PromptView]:
    night = snapshot.night
    asked = {each["kind"]: each["text"] for each in questions(night)}
    if "bust_table" in asked:
        answers = (_action(f"Table {table}", "locate_bust", table=table) for table in seated(night.players))
        yield _prompt("bust_table", asked["bust_table"], "Say at which table the player went out.", *answers)
    if "held_place" in asked:
        text = f"{words.ordinal(field.held(night)[0])} place is held for a player with no name."
        yield _prompt("held_place", "Who went out?", text, _action("Pick the player", "name_bust", "player"))
    if "late_rebuy" in asked:
        yield _prompt(
            "late_rebuy",
            asked["late_rebuy"],
            "The rebuy is counted. It came too late to be sure whose it was, so they are still out.",
            _action("Yes, they are back in", "settle_rebuy", came_back=True),
            _action("No, it was someone else's", "settle_rebuy", came_back=False),
        )
    for count, what in ((night.unnamed_rebuys, "rebuy"), (night.unnamed_add_ons, "add-on")):
        if count:
            kind = what.replace("-", "_")
            text = f"{words.counted(count, what)} from the buttons {'has' if count == 1 else 'have'} no name."
            pick = _action("Pick the player", f"name_{kind}", "player")
            yield _prompt(f"unnamed_{kind}", f"Whose {what}?", text, pick)


def _rebuys(snapshot: Snapshot) -> Iterator[PromptView]:
    for out in deciding(snapshot.night, snapshot.now):
        if out.player and (name := snapshot.night.players[out.player].name):
            answers = (
                _action("Rebuy", "rebuy", player=out.player),
                _action("No rebuy", "decline_rebuy", player=out.player),
            )
            yield _prompt(
                "rebuy", f"Does {name} rebuy?", f"{name} is out, and may rebuy.", *answers, player=out.player
            )


def _no_shows(snapshot: Snapshot) -> Iterator[PromptView]:
    for player in no_shows(snapshot.night, snapshot.now):
        needs = "stack" if current_stack(snapshot.night, player, snapshot.now) is None else None
        remove = _action("Remove", "remove_no_show", needs, player=player.number)
        here = _action("They are here", "mark_back", player=player.number)
        text = f"{player.label} has not come. Count their chips, and take them out of play."
        yield _prompt("no_show", f"No-show: {player.label}", text, remove, here, player=player.number)


def _bookings(snapshot: Snapshot) -> Iterator[PromptView]:
    night, now = snapshot.night, snapshot.now
    if not night.bookings or night.finished or not late_entry_open(night, now):
        return
    first = next((each.name for each in night.bookings if not each.reserved), None)
    room = seats_to_sell(night, now)
    if first and (room is None or room > 0):
        answers = (
            _action("Register", "register", name=first),
            _action("Take off the list", "cancel_booking", name=first),
        )
        yield _prompt(
            "seat_free", f"A seat for {first}", f"A seat is free, and {first} is first in line.", *answers
        )
    for name in (each.name for each in night.bookings if may_be_sold(night, each, now)):
        answers = (
            _action("Release", "cancel_booking", name=name),
            _action("They called", "note_call", name=name),
        )
        text = f"{name} has neither come nor called, so the seat may be sold."
        yield _prompt("reservation", f"Sell {name}'s seat?", text, *answers)


def _chips(snapshot: Snapshot) -> Iterator[PromptView]:
    if due := colour_up_view(snapshot.night, snapshot.now):
        added = _action("Chips were added", "colour_up", "added")
        yield _prompt("colour_up", "Colour up", due["text"], _action("Done", "colour_up"), added)
    if text := difference_text(snapshot.night):
        yield _prompt("counts", "The counts are off", f"{text} Count again, or record the difference.")


def _money(snapshot: Snapshot) -> Iterator[PromptView]:
    night = snapshot.night
    if changed := changed_prizes(night):
        text = changed_prizes_text(night, changed, snapshot.settings.currency)
        yield _prompt("prizes_changed", "Prizes have changed", text, _action("They know", "accept_prizes"))
    for out in reversed(night.outs if night.rules.money.bounty else ()):
        if out.player and not out.by and (name := night.players[out.player].name):
            pick = _action("Pick the player", "name_knockout", "by", player=out.player)
            text = f"{name}'s bounty is unclaimed."
            yield _prompt("bounty", f"Who knocked {name} out?", text, pick, player=out.player)


def _hand_for_hand(snapshot: Snapshot) -> Iterator[PromptView]:
    night = snapshot.night
    if night.hand_for_hand:
        answers = _action("Next hand", "next_round"), _action("End hand for hand", "end_hand_for_hand")
        yield _prompt(
            "hand_for_hand", "Hand for hand", "When every table has finished, deal the next hand.", *answers
        )
    elif len(seated(night.players)) > 1 and money_stage(night, snapshot.now) == "bubble":
        start = _action("Go hand for hand", "start_hand_for_hand")
        yield _prompt("bubble", "The bubble", "One more goes out before the money.", start)


def _conduct(snapshot: Snapshot) -> Iterator[PromptView]:
    night = snapshot.night
    if night.finished:
        return
    for number, penalty in night.penalties.items():
        player = night.players[number]
        if penalty.ends is None and player.status == "in" and not table_of(night, player.table or 0).hand:
            text = f"{player.label} has {words.counted(penalty.hands, 'hand')} to miss."
            answers = (
                _action("A hand was missed", "miss_hand", player=number),
                _action("Lift", "lift_penalty", player=number),
            )
            yield _prompt("penalty", f"Penalty: {player.label}", text, *answers, player=number)
    for player in field.still_in(night) if night.rules.entries.conduct else ():
        if player.name and not player.signed and player.presence != "late":
            title = f"{player.name} must sign the code of conduct"
            text = f"{player.name} has not signed the declaration of conduct."
            signed = _action("Signed", "sign_conduct", player=player.number)
            yield _prompt("conduct", title, text, signed, player=player.number)


_KINDS: tuple[Callable[[Snapshot], Iterator[PromptView]], ...] = (
    _books,
    _reports,
    _rebuys,
    _unnamed,
    _moves,
    _hand_for_hand,
    _no_shows,
    _chips,
    _money,
    _bookings,
    _conduct,
)


@listing("prompts", "director", source=None)
def prompts(snapshot: Snapshot) -> list[PromptView]:
    """The most pressing come first."""
    return [prompt for kind in _KINDS for prompt in islice(kind(snapshot), _OF_EACH_KIND)]
