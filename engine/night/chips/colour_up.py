"""Taking small chips off the tables, by a race or by rounding up."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import groupby
from math import gcd
from random import Random
from typing import Annotated

from engine.frozen import replace
from engine.night.base import Event, Moment, NightCommand
from engine.night.chips import colours
from engine.night.chips.changes import SignedChips, check_leaving, with_more
from engine.night.chips.counts import check_between_hands, current_stack
from engine.night.players import field
from engine.night.players.field import Who
from engine.night.state import ChipChange, Night, Player
from engine.refusal import Refusal
from engine.units import AtMost, Chips, Instant, divide_up


class ColouredUp(Event):
    """`stacks` is (player, gain or loss); `added` is what that did to the chips in play.

    The counts of the `unsettled` had odd chips in them, and nobody said what became of those.
    """

    values: tuple[int, ...]
    unit: int
    at: Instant
    added: int = 0
    stacks: tuple[tuple[int, int], ...] = ()
    raced: bool = False
    unsettled: tuple[int, ...] = ()

    def apply(self, night: Night) -> Night:
        changes = (ChipChange(self.added, "colour_up", None, self.at),) if self.added else ()
        night = night.with_players(*(with_more(night, night.players[each], by) for each, by in self.stacks))
        night = night.with_players(*(replace(night.players[each], estimated=True) for each in self.unsettled))
        return replace(
            night,
            coloured_up=night.coloured_up | set(self.values),
            chip_changes=(*night.chip_changes, *changes),
        )

    def touches(self) -> Iterable[Hashable]:
        return ["colours", *(("player", player) for player, _ in self.stacks)]


class OddChips(Who, kw_only=True):
    """The value of the small chips that a player has left, once all that can be are changed up."""

    chips: Chips


class ColourUp(NightCommand):
    """Take the colours that are due, or these `values`, out of play.

    The odd chips are those in `odd`, or else those of every stack that is known. The kiosk draws a race,
    unless `winners` says who won it with cards. Or give only `added`: the chips that entered play in all.
    """

    values: Annotated[tuple[Chips, ...], AtMost(16)] = ()
    odd: Annotated[tuple[OddChips, ...], AtMost(5000)] = ()
    winners: Annotated[tuple[Who, ...], AtMost(5000)] = ()
    added: SignedChips | None = None

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        values = self._going(night, moment.now)
        unit = colours.unit_without(night, moment.now, values)
        if not unit:
            raise Refusal("That would leave no chips to play with. Keep the largest colour.")
        if self.added is not None:
            if self.odd or self.winners:
                raise Refusal("Give either each player's odd chips, or the chips that were added to play.")
            check_leaving(night, -self.added)
            yield ColouredUp(values, unit, moment.now, self.added, unsettled=_unsettled(night, unit, ()))
            return
        odd = self._odd(night, moment.now, unit)
        raced = night.house.chips.colour_up == "race"
        paid = self._race(night, moment, odd, unit, gcd(*values)) if raced else set(odd)
        stacks = tuple((player, unit * (player in paid) - chips) for player, chips in odd.items())
        added = sum(by for _, by in stacks)
        yield ColouredUp(values, unit, moment.now, added, stacks, raced, _unsettled(night, unit, stacks))

    def made_from(self, night: Night) -> object:
        return night.coloured_up

    def _going(self, night: Night, now: Instant) -> tuple[int, ...]:
        left = {chip.value for chip in night.house.chips.colours} - night.coloured_up
        if stray := set(self.values) - left:
            raise Refusal(f"No chip of {min(stray):,} is in play. Pick from those that are.")
        kept = {chip.value for chip in colours.in_play(night, now)}
        values = set(self.values) or {chip.value for chip in colours.due(night, now)} or left - kept
        if not values:
            raise Refusal("No colour is due to go. Say which chips to take off.")
        return tuple(sorted(values))

    def _odd(self, night: Night, now: Instant, unit: int) -> dict[int, int]:
        """By player, table by table from seat 1."""
        found: list[tuple[Player, int]]
        if self.odd:
            players = map(field.still_playing, field.find_each(night, self.odd))
            found = [(player, each.chips % unit) for player, each in zip(players, self.odd, strict=True)]
        else:
            stacks = [(player, current_stack(night, player, now)) for player in field.still_in(night)]
            unknown = {player.table for player, stack in stacks if stack is None}
            found = [(player, (stack or 0) % unit) for player, stack in stacks if player.table not in unknown]
        found = sorted(
            (each for each in found if each[1]), key=lambda each: (each[0].table or 0, each[0].seat or 0)
        )
        for player, _ in found:
            check_between_hands(night, player)
        return {player.number: chips for player, chips in found}

    def _race(self, night: Night, moment: Moment, odd: Mapping[int, int], unit: int, small: int) -> set[int]:
        won: set[int] = set()
        if self.winners:
            won = {player.number for player in field.find_each(night, self.winners)}
            if strays := won - odd.keys():
                raise Refusal(
                    f"{night.players[min(strays)].label} had no odd chips in the race. Give their odd chips too."
                )
        else:
            for _, table in groupby(odd, key=lambda player: night.players[player].table):
                won.update(race({player: odd[player] for player in table}, unit, small, moment.rng))
        # Nobody is raced out: they get one chip of the smallest value left.
        return won | {
            each for each in odd if current_stack(night, night.players[each], moment.now) == odd[each]
        }


def _unsettled(night: Night, unit: int, stacks: Iterable[tuple[int, int]]) -> tuple[int, ...]:
    """Those whose counts could not be made with the chips that are left."""
    gains = dict(stacks)
    counted = (each for each in field.still_in(night) if each.counted_at is not None)
    return tuple(each.number for each in counted if (night.stack_of(each) + gains.get(each.number, 0)) % unit)


def race(odd: Mapping[int, int], unit: int, small: int, rng: Random) -> list[int]:
    """Who wins a chip, at one table: a card for each odd chip, the highest win, and nobody wins two.

    Half a chip or more rounds up. The best of n even draws is one draw to the power 1/n, so no deck runs out.
    """
    prizes = (2 * sum(odd.values()) + unit) // (2 * unit)
    best = {player: rng.random() ** (1 / divide_up(chips, small)) for player, chips in odd.items()}
    return sorted(best, key=best.__getitem__, reverse=True)[:prizes]
