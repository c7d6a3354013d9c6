"""Chip counts, colour-ups, and the chip case."""

from heapq import nlargest
from math import gcd
from typing import Literal

from typing_extensions import TypedDict

from engine.house import Chip
from engine.night.chips import colours
from engine.night.chips.case import hand_out
from engine.night.chips.counts import difference, is_tracked, too_many, untracked
from engine.night.players import field
from engine.night.state import Night, Player
from engine.night.tables.lookup import hidden_stacks
from engine.remembered import remembered
from engine.units import MINUTE, Instant
from kiosk.common import words
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot


class ColourUpView(TypedDict):
    values: list[int]
    colours: list[str]
    # The smallest amount that can be made afterwards.
    unit: int
    method: Literal["race", "round_up"]
    text: str


class CountsView(TypedDict):
    counted: int
    # Of the oldest count.
    age_minutes: int
    # The counts less the chips in play; null unless everyone has a current count.
    difference: int | None


class ChipChangeView(TypedDict):
    amount: int
    why: str
    name: str | None


class LeaderView(TypedDict):
    rank: int
    player: int
    name: str | None
    table: int | None
    seat: int | None
    stack: int
    big_blinds: int
    age_minutes: int
    estimated: bool


class HandOutView(TypedDict):
    value: int
    colour: str
    count: int
    # For the whole field; and what the case holds, or null if the house does not say.
    needed: int
    in_case: int | None


class ChipCaseView(TypedDict):
    stack: int
    players: int
    each: list[HandOutView]
    text: str
    caution: str | None


@remembered
def _counted(players: field.Players) -> list[Player]:
    return [player for player in players.values() if player.status == "in" and player.counted_at is not None]


def _on_show(night: Night) -> list[Player]:
    counted, hidden = _counted(night.players), hidden_stacks(night)
    return [player for player in counted if player.number not in hidden] if hidden else counted


def _age(night: Night, player: Player, now: Instant) -> int:
    return 0 if is_tracked(night, player) else max(0, now - (player.counted_at or 0)) // MINUTE


@remembered
def _oldest_count(night: Night) -> Instant | None:
    return min([each.counted_at or 0 for each in untracked(night, _counted(night.players))], default=None)


def counts_view(night: Night, now: Instant) -> CountsView | None:
    if not (counted := _counted(night.players)):
        return None
    oldest = _oldest_count(night)
    age = 0 if oldest is None else max(0, now - oldest) // MINUTE
    return {"counted": len(counted), "age_minutes": age, "difference": difference(night)}


def difference_text(night: Night) -> str | None:
    in_play, over = field.chips_in_play(night), too_many(night)
    if len(over) == 1:
        return (
            f"{over[0].label}'s count is {night.stack_of(over[0]):,}, and only {in_play:,} chips are in play."
        )
    if off := difference(night):
        way = "more" if off > 0 else "less"
        return f"The counts add up to {in_play + off:,}: {abs(off):,} {way} than the {in_play:,} in play."
    if over:
        total = sum(map(night.stack_of, over))
        return f"{len(over):,} counts already add up to {total:,}, and only {in_play:,} chips are in play."
    return None


def _leaders_source(snapshot: Snapshot) -> object:
    night = snapshot.night
    counted = _on_show(night)
    return counted and (counted, night.period_at(snapshot.now).big_blind, snapshot.now // MINUTE)


@listing("leaders", source=_leaders_source)
def leaders(snapshot: Snapshot, *, limit: int = 5000) -> list[LeaderView]:
    """Those who have been counted, biggest stack first."""
    night = snapshot.night
    big_blind = night.period_at(snapshot.now).big_blind
    rows: list[LeaderView] = []
    for rank, player in enumerate(nlargest(limit, _on_show(night), key=lambda each: each.stack or 0), 1):
        stack = player.stack or 0
        rows.append(
            {
                "rank": rows[-1]["rank"] if rows and rows[-1]["stack"] == stack else rank,
                "player": player.number,
                "name": player.name,
                "table": player.table,
                "seat": player.seat,
                "stack": stack,
                "big_blinds": stack // big_blind,
                "age_minutes": _age(night, player, snapshot.now),
                "estimated": player.estimated,
            }
        )
    return rows


@listing("chip_changes", "director")
def chip_changes(snapshot: Snapshot) -> list[ChipChangeView]:
    """Chips that came into play or left it without being bought, oldest first."""
    night = snapshot.night
    return [
        {
            "amount": each.amount,
            "why": each.why,
            "name": night.players[each.player].label if each.player else None,
        }
        for each in night.chip_changes
    ]


def colour_up_view(night: Night, now: Instant) -> ColourUpView | None:
    going = [] if night.clock.state in ("ready", "finished") else colours.due(night, now)
    values = [chip.value for chip in going]
    if not (unit := going and colours.unit_without(night, now, values)):
        return None
    method = night.rules.chips.colour_up
    which = words.listed([f"{chip.colour} {chip.value:,}s" for chip in going])
    how = "Race for the odd chips." if method == "race" else f"Odd chips are rounded up to {unit:,}."
    return {
        "values": values,
        "colours": [chip.colour for chip in going],
        "unit": unit,
        "method": method,
        "text": f"Colour up the {which}. {how}",
    }


def _case_source(snapshot: Snapshot) -> object:
    night = snapshot.night
    return night.rules, len(night.players), colours.in_play(night, snapshot.now)


@listing("chip_case", "director", _case_source)
def chip_case(snapshot: Snapshot, *, players: int = 0) -> ChipCaseView:
    """What to hand each player, of the colours that are still in play: for tonight's head count, or for so many."""
    night = snapshot.night
    players = min(max(0, players), 100_000) or len(night.players)
    chips = night.rules.for_head_count(players).chips
    gone = set(night.house.chips.colours) - set(colours.in_play(night, snapshot.now))
    left = tuple(chip for chip in chips.colours if chip not in gone)
    counts, caution = _late_stack(chips.stack, left) if gone else _first_stack(chips.stack, left, players)
    each: list[HandOutView] = [
        {
            "value": chip.value,
            "colour": chip.colour,
            "count": counts[chip.value],
            "needed": counts[chip.value] * players,
            "in_case": chip.in_case or None,
        }
        for chip in sorted(chips.colours, key=lambda chip: chip.value)
        if counts and chip.value in counts
    ]
    piles = words.listed([f"{row['count']:,} {row['colour']} ({row['value']:,})" for row in each])
    stack = sum(row["count"] * row["value"] for row in each) or chips.stack
    text = f"Each player gets {stack:,}{f': {piles}' if piles else ''}."
    return {"stack": chips.stack, "players": players, "each": each, "text": text, "caution": caution}


def _first_stack(
    stack: int, chips: tuple[Chip, ...], players: int
) -> tuple[dict[int, int] | None, str | None]:
    if (counts := hand_out(stack, chips, players)) is not None:
        return counts, None
    if counts := hand_out(stack, chips, 0):
        stacks = words.counted(players, "stack")
        return counts, f"The case has too few chips for {stacks}. Lower the stack, or add chips."
    return None, f"These colours cannot make a stack of {stack:,}. Change the stack, or the colours."


def _late_stack(stack: int, chips: tuple[Chip, ...]) -> tuple[dict[int, int] | None, str | None]:
    """For a rebuy or a late entry after a colour-up, when the case no longer has to serve the whole field."""
    unit = gcd(*(chip.value for chip in chips)) or 1
    extra = -stack % unit
    counts, caution = _first_stack(stack + extra, chips, 0)
    if counts and extra:
        caution = (
            f"The colours that are left cannot make {stack:,}. "
            f"Add the extra {extra:,} to their stack, under Add or take."
        )
    return counts, caution
