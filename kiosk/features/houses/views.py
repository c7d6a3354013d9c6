"""Tonight's rules in plain words, its structure, and its settings."""

from collections.abc import Iterator
from typing import Any

from typing_extensions import TypedDict

from engine.house import House
from engine.night.chips.colours import leaving_rows
from engine.night.clock.schedule import period, row_of_level
from engine.night.players.rebuys import most_to_forfeit
from engine.night.seating.room import merges_at
from engine.units import MINUTE
from kiosk.common import schema, words
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot


class RuleSectionView(TypedDict):
    heading: str
    lines: list[str]


class LevelRowView(TypedDict):
    # A break has no level.
    level: int | None
    small_blind: int
    big_blind: int
    ante: int
    minutes: float | None
    hands: int | None
    untimed: bool
    game: str
    # A break's.
    note: str
    # From the start, by the schedule; null after a level that has no time.
    starts_at_minute: float | None
    current: bool
    notes: list[str]


@listing("house", "director", lambda snapshot: snapshot.night.house)
def house_settings(snapshot: Snapshot) -> dict[str, Any]:
    """Every setting in force, as `edit_rules` takes them."""
    settings: dict[str, Any] = schema.dump(snapshot.night.house)
    return settings


@listing("levels", source=lambda snapshot: (snapshot.night.house, snapshot.night.clock_at(snapshot.now).row))
def levels(snapshot: Snapshot) -> list[LevelRowView]:
    """The schedule; and past its end, the level in play and the one after it."""
    house, current = snapshot.night.house, snapshot.night.clock_at(snapshot.now).row
    scheduled = len(house.levels)
    rows: list[LevelRowView] = []
    elapsed: int | None = 0
    last = current if period(house, current).untimed else current + 1
    for row in [*range(scheduled), *range(max(scheduled, current), last + 1)]:
        each = period(house, row)
        rows.append(
            {
                "level": None if each.is_break else each.level,
                "small_blind": 0 if each.is_break else each.small_blind,
                "big_blind": 0 if each.is_break else each.big_blind,
                "ante": 0 if each.is_break else each.ante,
                "minutes": None if each.length is None else each.length / MINUTE,
                "hands": each.hands,
                "untimed": each.untimed,
                "game": "" if each.is_break else each.game,
                "note": each.note,
                "starts_at_minute": None if elapsed is None or row > scheduled else elapsed / MINUTE,
                "current": row == current,
                "notes": list(_notes(house, row)),
            }
        )
        elapsed = None if elapsed is None or each.length is None else elapsed + each.length
    return rows


def _notes(house: House, row: int) -> Iterator[str]:
    rows = leaving_rows(house.levels, house.chips.colours)
    if going := [f"{value:,}s" for value in sorted(rows) if rows[value] == row]:
        yield f"Colour up the {words.listed(going)}"
    for what, level in (
        ("late entry", house.entries.late_until_level),
        ("rebuys", house.rebuys.until_level),
        ("add-ons", house.add_ons.until_level),
    ):
        if level and row_of_level(house, level) == row:
            yield f"Last level for {what}"


@listing("rules", source=lambda snapshot: (snapshot.night.house, snapshot.settings.currency))
def rules(snapshot: Snapshot) -> list[RuleSectionView]:
    house, currency = snapshot.night.house, snapshot.settings.currency
    sections = {
        "Entering": _entering(house, currency),
        "Rebuys and add-ons": _rebuys(house, currency),
        "Prizes": _prizes(house, currency),
        "Blinds and chips": _blinds(house),
        "Seats": _seats(house),
        "Betting": _betting(house),
        "Showdowns": _showdowns(house),
        "Conduct": _conduct(house),
    }
    return [{"heading": heading, "lines": list(lines)} for heading, lines in sections.items()]


def _entering(house: House, currency: str) -> Iterator[str]:
    money, entries = house.money, house.entries
    price = words.money(money.buy_in, currency) if money.buy_in else "nothing"
    fee = f", plus a fee of {words.money(money.fee, currency)}" if money.fee else ""
    yield f"An entry costs {price}{fee}, and gets {house.chips.stack:,} in chips."
    if money.bounty:
        yield f"Each entry adds a bounty of {words.money(money.bounty, currency)}, won by whoever knocks it out."
    if entries.pay_first:
        yield "Pay before you play."
    if entries.cap:
        yield f"There are seats for {entries.cap:,} players, and a waiting list after that."
    if entries.late_until_level:
        yield f"You may enter until the end of level {entries.late_until_level}."
    if entries.close_on_prize:
        yield "Nobody may enter once a prize has been won."
    if entries.re_entries:
        yield f"If you go out, you may enter again up to {words.counted(entries.re_entries, 'time')}."
    wait = f"{entries.no_show_minutes:g} minutes of play"
    yield {
        "blinded": "If you have a seat and are late, your blinds are taken until you come.",
        "seat_sold": f"A reserved seat may be sold if you have neither come nor called after {wait}.",
        "removed": f"If you are late your blinds are taken, and after {wait} your chips leave play.",
    }[entries.no_show]


def _rebuys(house: House, currency: str) -> Iterator[str]:
    rebuys, add_ons, stack, buy_in = house.rebuys, house.add_ons, house.chips.stack, house.money.buy_in
    if rebuys.until_level:
        many = (
            f"{words.counted(rebuys.per_player, 'rebuy')} each"
            if rebuys.per_player
            else "as often as you like"
        )
        offer = f"{rebuys.chips or stack:,} in chips for {words.money(rebuys.price or buy_in, currency)}"
        yield f"If you bust by the end of level {rebuys.until_level}, you may rebuy: {offer}, {many}."
        limits = [f"within {rebuys.decide_minutes:g} minutes"] if rebuys.decide_minutes else []
        if rebuys.before_next_deal:
            limits.append("before the next deal")
        if limits:
            yield f"Ask {' and '.join(limits)}.{' Saying no is final.' if rebuys.declining_is_final else ''}"
        if rebuys.forfeit_percent:
            where = "goes into the next pot" if rebuys.forfeit_to == "pot" else "leaves play"
            most = most_to_forfeit(house)
            yield f"With {most:,} or less, you may give up your stack to rebuy. It {where}."
    else:
        yield "There are no rebuys."
    if add_ons.until_level:
        offer = f"{add_ons.chips or stack:,} in chips for {words.money(add_ons.price or buy_in, currency)}"
        yield f"Add-ons are {offer}, from level {add_ons.from_level or 1} to level {add_ons.until_level}."


def _prizes(house: House, currency: str) -> Iterator[str]:
    money, deals = house.money, house.deals
    if money.deductions:
        taken = words.listed([each.name for each in money.deductions])
        yield f"The pool is every buy-in, rebuy and add-on, less {taken}."
    elif money.buy_in:
        yield "Every buy-in, rebuy and add-on goes into the prize pool."
    if money.guarantee:
        yield f"The house guarantees a pool of {words.money(money.guarantee, currency)}."
    if house.season.points or house.season.formula:
        yield "Tonight counts for points in the season."
    equal = "draw for the higher place" if house.entries.equal_stacks == "draw" else "share the place"
    yield f"If several go out in one hand, the bigger stack places higher, and equal stacks {equal}."
    who = f"The last {deals.most_players} players or fewer" if deals.most_players else "The players left"
    yield f"{who} may split the prizes, if they all agree." if deals.allowed else "There are no deals."


def _blinds(house: House) -> Iterator[str]:
    periods = [each for row in range(len(house.levels)) if not (each := period(house, row)).is_break]
    first, lengths = periods[0], {(each.length, each.hands) for each in periods}
    length = (
        words.counted(first.hands, "hand") if first.hands else words.duration((first.length or 0) // 1000)
    )
    lasting = f"Each level lasts {length}" if len(lengths) == 1 else f"The first level lasts {length}"
    start = f"Blinds start at {words.blinds(first.small_blind, first.big_blind)}."
    yield start if first.untimed else f"{start} {lasting}."
    if games := list(dict.fromkeys(each.game for each in periods if each.game)):
        yield f"The {'game is' if len(games) == 1 else 'games are'} {words.listed(games)}."
    yield "A new level applies from the next hand."
    if first_ante := next((each.level for each in periods if each.ante), None):
        if house.clock.ante == "big_blind":
            yield f"From level {first_ante}, the big blind pays an ante for the table."
        else:
            yield f"From level {first_ante}, everyone antes."
    if periods[-1].untimed:
        yield f"Level {periods[-1].level} is the last, and runs until the night ends."
    elif house.clock.after_last_level == "double":
        yield f"After level {periods[-1].level}, the blinds keep doubling."
    how = "raced for, and nobody can be raced out" if house.chips.colour_up == "race" else "rounded up"
    yield f"When a colour is taken off, odd chips are {how}."


def _seats(house: House) -> Iterator[str]:
    seats = house.seats
    yield f"Seats are drawn at random.{'' if seats.seat_changes else ' You may not change yours.'}"
    who = (
        "whoever is the big blind next" if seats.who_moves == "next_big_blind" else "someone drawn at random"
    )
    yield f"When one table has {seats.move_at_gap} more players than another, {who} moves."
    redraw = ", with a new draw for seats" if seats.final_redraw else ""
    yield f"The final table has {merges_at(1, seats)} players{redraw}."
    when = "when your turn comes" if house.hand.absent_killed == "their_turn" else "as it is dealt"
    yield f"If you are away, your blinds are taken and your hand is folded {when}."


def _betting(house: House) -> Iterator[str]:
    hand, clock = house.hand, house.clock
    least = "one big blind" if hand.min_raise == "big_blind" else "the last bet or raise"
    yield f"A raise must be at least {least}. What you say in turn binds you, and there are no string bets."
    if hand.straddle == "any_seat":
        yield "Anyone may raise blind before the deal."
    lapse = (
        "you check if you can, or else fold" if hand.clock_expiry == "check_or_dead" else "your hand is dead"
    )
    time = words.duration(clock.call_seconds + clock.call_count)
    yield f"If the clock is called on you, you have {time}; then {lapse}."


def _showdowns(house: House) -> Iterator[str]:
    hand = house.hand
    yield "Cards speak. When someone is all-in and the betting is over, every hand is turned up."
    side = "left" if hand.show_first == "left_of_button" else "right"
    yield f"The last to bet on the river shows first. With no bet, the player to the {side} of the button does."
    yield {
        "yes": "Otherwise, you may muck a beaten hand.",
        "no": "Every hand that is called is shown.",
        "except_called_bettor": "You may muck a beaten hand, unless it was your bet that was called.",
    }[hand.loser_may_muck]


def _conduct(house: House) -> Iterator[str]:
    penalties = house.penalties
    if house.entries.conduct:
        yield "Everyone signs the declaration of conduct."
    yield "One player to a hand. Do not show your cards, or talk about a hand that is being played."
    if penalties.steps:
        *earlier, last = penalties.steps
        longest = words.counted(last, penalties.unit.removesuffix("s"))
        lengths = f"{', '.join(map(str, earlier))} or {longest}" if earlier else longest
        yield f"A penalty is {lengths} away from the table, with your blinds taken."
    yield "The director has the last word."
