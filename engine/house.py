"""A house: every rule switch, as data. The defaults are the TDA's, and 0 means "none" or "no limit"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from engine.club.rules import SeasonRules
from engine.hand.rules import HandRules
from engine.money.rules import DealRules, MoneyRules, PayoutRow
from engine.names import clean_text
from engine.refusal import Refusal, bad_setting
from engine.structure import Level, check_levels
from engine.units import (
    MOST_SEATS,
    MOST_TABLES,
    AtMost,
    Between,
    Chips,
    Count,
    Minutes,
    Money,
    Percent,
    Seconds,
    Text,
)

Levels = Annotated[tuple[Level, ...], AtMost(500)]
TableSize = Annotated[int, Between(2, MOST_SEATS)]
LevelMinutes = Annotated[float, Between(0.1, 24 * 60)]


@dataclass(frozen=True)
class ClockRules:
    level_minutes: LevelMinutes = 20
    level_hands: Count = 0
    ante: Literal["big_blind", "each"] = "big_blind"
    after_last_level: Literal["repeat", "double"] = "repeat"
    top_big_blind: Chips = 0
    # Whether the levels may not be edited once the clock has started, and must keep to half a big blind.
    fixed_schedule: bool = False
    half_blinds: bool = False
    warning_seconds: Seconds = 60
    call_seconds: Seconds = 25
    call_count: Seconds = 5


@dataclass(frozen=True)
class Chip:
    value: Annotated[int, Between(1, 10**12)]
    colour: Text
    per_stack: Count = 0
    in_case: Count = 0
    # The last level that it plays in. With 0, it goes when no later blind needs it.
    last_level: Count = 0


@dataclass(frozen=True)
class ChipRules:
    stack: Annotated[int, Between(1, 10**12)] = 10_000
    colours: Annotated[tuple[Chip, ...], AtMost(16)] = ()
    colour_up: Literal["race", "round_up"] = "race"
    found: Literal["director", "winner_or_next_pot", "winner_before_deal", "removed"] = "director"


@dataclass(frozen=True)
class EntryRules:
    cap: Count = 0
    late_until_level: Count = 0
    close_on_prize: bool = False
    re_entries: Count = 0
    pay_first: bool = False
    conduct: bool = False
    no_show: Literal["blinded", "seat_sold", "removed"] = "blinded"
    no_show_minutes: Minutes = 0
    equal_stacks: Literal["share", "draw"] = "share"
    stack_after_ante: bool = True
    announce_prizes: bool = False


@dataclass(frozen=True)
class RebuyRules:
    """Rebuys run to the end of `until_level`. A price or chips of 0 means the same as an entry."""

    until_level: Count = 0
    per_player: Count = 0
    price: Money = 0
    chips: Chips = 0
    decide_minutes: Minutes = 2
    before_next_deal: bool = True
    declining_is_final: bool = False
    forfeit_percent: Percent = 0
    forfeit_to: Literal["out_of_play", "pot"] = "out_of_play"


@dataclass(frozen=True)
class AddOnRules:
    """One each, from `from_level` to the end of `until_level` and through a break that follows it."""

    from_level: Count = 0
    until_level: Count = 0
    per_player: Count = 1
    price: Money = 0
    chips: Chips = 0


@dataclass(frozen=True)
class SeatRules:
    """`open_above` and `merge_at` give the head counts for the second table, the third, and so on."""

    table_size: TableSize = 9
    single_table: Annotated[int, Between(0, MOST_SEATS)] = 0
    open_above: Annotated[tuple[Count, ...], AtMost(100)] = ()
    merge_at: Annotated[tuple[Count, ...], AtMost(MOST_TABLES)] = ()
    move_at_gap: Annotated[int, Between(2, MOST_SEATS)] = 2
    halt_at_gap: Annotated[int, Between(0, MOST_SEATS)] = 3
    who_moves: Literal["next_big_blind", "random"] = "next_big_blind"
    moved_to: Literal["worst_position", "left_of_small_blind", "random"] = "worst_position"
    final_redraw: bool = True
    confirm_moves: bool = True
    remind_seconds: Seconds = 60
    seat_changes: bool = True
    stop_clock_for_final: bool = False
    hand_for_hand_minutes: Minutes = 2


@dataclass(frozen=True)
class PenaltyRules:
    unit: Literal["minutes", "hands", "rounds"] = "rounds"
    steps: Annotated[tuple[Count, ...], AtMost(10)] = (1, 2, 3)
    only_steps: bool = False


@dataclass(frozen=True)
class Ruling:
    """A card that the director reads out. It replaces the standard card with the same topic."""

    rule: Text
    topic: Text
    text: Annotated[str, AtMost(1000)]


@dataclass(frozen=True)
class HeadCount:
    """What changes when at least `from_players` have entered as the clock first starts."""

    from_players: Count
    level_minutes: LevelMinutes | None = None
    stack: Annotated[int, Between(1, 10**12)] | None = None
    rebuys_until_level: Count | None = None
    levels: Levels | None = None


@dataclass(frozen=True)
class House:
    name: Text = "standard"
    title: Text = "Poker night"
    about: Text = ""
    levels: Levels = ()
    by_head_count: Annotated[tuple[HeadCount, ...], AtMost(20)] = ()
    clock: ClockRules = ClockRules()
    chips: ChipRules = ChipRules()
    money: MoneyRules = MoneyRules()
    entries: EntryRules = EntryRules()
    rebuys: RebuyRules = RebuyRules()
    add_ons: AddOnRules = AddOnRules()
    seats: SeatRules = SeatRules()
    hand: HandRules = HandRules()
    penalties: PenaltyRules = PenaltyRules()
    deals: DealRules = DealRules()
    season: SeasonRules = SeasonRules()
    # The shipped set of cards that goes over the TDA's, and under the house's own `rulings`.
    ruling_cards: Literal["tda", "home", "bar", "monthly", "league", "quick"] = "tda"
    rulings: Annotated[tuple[Ruling, ...], AtMost(200)] = ()

    def for_head_count(self, players: int) -> "House":
        """The house with its head-count rows applied and gone."""
        if not self.by_head_count:
            return self
        house = replace(self, by_head_count=())
        for row in sorted(self.by_head_count, key=lambda row: row.from_players):
            if players < row.from_players:
                break
            if row.level_minutes is not None:
                house = replace(house, clock=replace(house.clock, level_minutes=row.level_minutes))
            if row.stack is not None:
                house = replace(house, chips=replace(house.chips, stack=row.stack))
            if row.rebuys_until_level is not None:
                house = replace(house, rebuys=replace(house.rebuys, until_level=row.rebuys_until_level))
            if row.levels is not None:
                house = replace(house, levels=row.levels)
        return house


def check_house(house: House) -> None:
    """Refuse well-formed settings that cannot work together."""
    check_levels(house.levels)
    for number, row in enumerate(house.by_head_count, 1):
        if row.levels is not None:
            try:
                check_levels(row.levels)
            except Refusal as refusal:
                raise Refusal(
                    f"For {row.from_players} players or more: {refusal}",
                    as_written=f"by_head_count[{number}].{refusal.as_written}",
                ) from None
    for path, what, text in _texts(house):
        try:
            clean_text(text, what)
        except Refusal as refusal:
            raise bad_setting(path, str(refusal)) from None
    values = [chip.value for chip in house.chips.colours]
    if len(set(values)) < len(values):
        raise bad_setting("chips.colours", "Two colours have the same value. Keep one.")
    if not house.money.banknote:
        raise bad_setting("money.banknote", "Prizes cannot be rounded to 0. Use 0.01 to pay to the cent.")
    _check_splits(house.money.payouts)
    if house.add_ons.from_level > house.add_ons.until_level:
        raise bad_setting(
            "add_ons.until_level",
            f"Add-ons would end before they begin, in level {house.add_ons.from_level}. Make their last level later.",
        )


def _texts(house: House) -> Iterator[tuple[str, str, str]]:
    """Each that the room may see: its path, what it is, and itself."""
    yield "title", "title", house.title
    yield "about", "line about the house", house.about
    for number, chip in enumerate(house.chips.colours, 1):
        yield f"chips.colours[{number}].colour", f"colour of the {chip.value:,} chip", chip.colour
    for number, deduction in enumerate(house.money.deductions, 1):
        yield f"money.deductions[{number}].name", "name of a deduction", deduction.name
    for number, card in enumerate(house.rulings, 1):
        yield f"rulings[{number}].rule", "rule of a ruling card", card.rule
        yield f"rulings[{number}].topic", "topic of a ruling card", card.topic


def _check_splits(splits: Sequence[PayoutRow]) -> None:
    for number, split in enumerate(splits, 1):
        path = f"money.payouts[{number}].percent"
        name = f"The split for {split.from_entries} or more entries" if len(splits) > 1 else "The split"
        if abs(sum(split.percent) - 100) > 0.011:
            raise bad_setting(path, f"{name} adds up to {sum(split.percent):g}. Make it 100.")
        if list(split.percent) != sorted(split.percent, reverse=True):
            raise bad_setting(
                path, f"{name} gives a later place more than an earlier one. List first place first."
            )
