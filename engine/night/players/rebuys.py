"""Rebuys and add-ons."""

from collections.abc import Hashable, Iterable, Iterator

from engine.frozen import replace
from engine.house import House
from engine.night.base import Event, Moment, after
from engine.night.chips.changes import forfeited
from engine.night.chips.counts import check_between_hands, current_stack, last_known_stacks
from engine.night.money import purse
from engine.night.players import field
from engine.night.players.busts import without_out
from engine.night.players.field import PlayerCommand, Who
from engine.night.players.finish import Reopened
from engine.night.players.naming import BustNamed
from engine.night.players.purchases import doubt_whose
from engine.night.players.windows import (
    add_ons_open,
    dealt_since,
    has_a_rebuy,
    has_an_add_on,
    in_the_period,
    in_time,
    may_be_the_last_hand,
    rebuys_open,
)
from engine.night.seating.seats import seat_again
from engine.night.state import Night, Out, Player
from engine.night.tables.lookup import table_of
from engine.refusal import Refusal
from engine.units import Chips, Instant, Money


class Rebought(Event):
    """With no player, it is still to be put down to someone; `held` then takes back the last held place."""

    player: int | None
    at: Instant
    held: bool = False
    paid: Money = 0

    def apply(self, night: Night) -> Night:
        if self.player is None:
            night = without_out(night, None) if self.held else night
            return replace(night, unnamed_rebuys=night.unnamed_rebuys + 1)
        old = night.restacked(night.players[self.player], night.house.rebuys.chips or None, self.at)
        new = replace(
            old, status="in", presence="here", rebuys=old.rebuys + 1, paid_in=old.paid_in + self.paid
        )
        return without_out(night, self.player).with_players(new)

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


class RebuyDeclined(Event):
    player: int | None

    def apply(self, night: Night) -> Night:
        outs = (replace(out, declined=True) if out.player == self.player else out for out in night.outs)
        return replace(night, outs=tuple(outs))

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


class AddedOn(Event):
    player: int | None
    paid: Money = 0

    def apply(self, night: Night) -> Night:
        if self.player is None:
            return replace(night, unnamed_add_ons=night.unnamed_add_ons + 1)
        old = night.players[self.player]
        stack = night.stack_of(old) + (night.house.add_ons.chips or night.house.chips.stack)
        return night.with_players(
            replace(old, add_ons=old.add_ons + 1, stack=stack, paid_in=old.paid_in + self.paid)
        )

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


class Rebuy(PlayerCommand):
    """A rebuy. With no name it brings back whoever just went out, or stands for a bust and a rebuy at once.

    Where the house allows it, someone still in gives up their `stack` (by default, the last count) to rebuy.
    With `name_later`, it is not put down to an unnamed entry while someone with a name could be meant.
    """

    paid: bool = True
    stack: Chips | None = None
    name_later: bool = False

    after_finish = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        _check_someone_entered(night)
        if naming := self._their_held_place(night, moment):
            night = after(night, naming)
            yield naming
        player, out = self._who(night, moment)
        forfeit = self._forfeit(night, moment, player) if player and self.given and not out else []
        just_missed = not forfeit and may_be_the_last_hand(night, out, moment.now)
        if why := _why_not(night, moment.now, player, out, period_is_open=just_missed):
            moment.forbid(why)
        paid = _paid(night, moment, player, purse.rebuy_price(night), paid=self.paid)
        if night.finished:
            moment.forbid("The night is finished, and a rebuy would reopen it.")
            yield Reopened()
        if just_missed:
            moment.ask(f"{_closed(night)} Did the hand begin before then?")
        yield from forfeit
        held = out is not None and player is None
        yield Rebought(player.number if player else None, moment.now, held, paid)
        if player and out:
            yield from seat_again(night, moment, player, out)
        elif not (out or self.given):
            yield from doubt_whose(night, player)

    def made_from(self, night: Night) -> object:
        return night.unnamed_rebuys, sum(each.rebuys for each in _might_be(self, night))

    def _their_held_place(self, night: Night, moment: Moment) -> BustNamed | None:
        """A rebuy by name, after the Out button, also says who went out. It is not a second bust."""
        held = [out for out in night.outs if out.player is None]
        if not (self.given and self.stack is None and held):
            return None
        player = self.find(night)
        stack = current_stack(night, player, moment.now)
        forfeits = stack is not None and 0 < stack <= most_to_forfeit(night.house)
        if player.status != "in" or forfeits:
            return None
        return BustNamed(player.number, len(held) - 1, player.table, player.seat)

    def _who(self, night: Night, moment: Moment) -> tuple[Player | None, Out | None]:
        if self.given:
            player = self.find(night)
            if player.status == "removed":
                raise Refusal(f"{player.label} was removed, and cannot rebuy. Reinstate them first.")
            return player, field.out_of(night, player.number)
        for out in reversed(night.outs):
            if night.finished or (in_time(night, out, moment.now) and not out.declined):
                return (None if out.player is None else night.players[out.player]), out
        return min(_anyone(night, self.name_later), key=lambda player: player.rebuys, default=None), None

    def _forfeit(self, night: Night, moment: Moment, player: Player) -> list[Event]:
        house = night.house
        known = last_known_stacks(night, night.played_at(moment.now))[player.number]
        stack = known if self.stack is None else self.stack
        if not house.rebuys.forfeit_percent and stack != 0:
            raise Refusal(f"{player.label} is not out, and only a bust player can rebuy. Bust them first.")
        if stack is None:
            raise Refusal(f"{player.label} is not out. Bust them first, or give the stack that they forfeit.")
        if stack > field.chips_in_play(night):
            raise Refusal(
                f"Only {field.chips_in_play(night):,} chips are in play. Count {player.label}'s again."
            )
        check_between_hands(night, player)
        if stack > (most := most_to_forfeit(house)):
            moment.forbid(
                f"{player.label} has {stack:,}, and only a stack of {most:,} or less may be given up to rebuy."
            )
        return list(forfeited(night, moment, player, stack))


def _might_be(who: Who, night: Night) -> list[Player]:
    """Those whose purchase could be the very one that this command is about."""
    return [each for each in night.players.values() if not who.given or who.means(each)]


def _check_someone_entered(night: Night) -> None:
    if not night.players:
        raise Refusal("Nobody has entered yet. Count the entries first.")


def _none_left(player: Player | None, what: str, each: int) -> str:
    who = f"{player.label} has" if player and player.name else "The players have"
    return f"{who} no {what} left: the house allows {each} each."


def _anyone(night: Night, name_later: bool) -> list[Player]:
    """Unnamed entries that could stand for whoever it was. A stack that is followed bet by bet could not."""
    if name_later and field.has_names(night):
        return []
    unnamed = (player for player in field.still_in(night) if player.name is None)
    return [player for player in unnamed if not table_of(night, player.table or 0).hand]


def most_to_forfeit(house: House) -> int:
    return int(house.chips.stack * house.rebuys.forfeit_percent / 100)


def _closed(night: Night) -> str:
    return f"Rebuys closed at the end of level {night.house.rebuys.until_level}."


def _why_not(
    night: Night, now: Instant, player: Player | None, out: Out | None, *, period_is_open: bool
) -> str | None:
    rules = night.house.rebuys
    if not rules.until_level:
        return "This house has no rebuys."
    if not (period_is_open or (in_the_period(night, out, now) if out else rebuys_open(night, now))):
        return _closed(night)
    if not has_a_rebuy(night, player):
        return _none_left(player, "rebuy", rules.per_player)
    if out is None:
        return None
    if out.declined and rules.declining_is_final:
        return "The rebuy was declined, and that is final."
    if not in_time(night, out, now):
        return f"The {rules.decide_minutes:g} minutes to ask for a rebuy have passed."
    if rules.before_next_deal and dealt_since(night, out):
        return "A rebuy is asked for before the next deal, and that hand has been dealt."
    return None


def _paid(night: Night, moment: Moment, player: Player | None, price: int, *, paid: bool) -> int:
    if price and not paid:
        if player is None:
            raise Refusal("Only a player can owe. Say who it is.")
        if night.house.entries.pay_first:
            moment.forbid("The fee is due before playing.")
    return price if paid else 0


class DeclineRebuy(PlayerCommand):
    """They are not coming back, so their seat is free and their place stands. With no name, the last out."""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if self.given:
            out = field.out_of(night, self.find(night).number)
        else:
            out = next((out for out in reversed(night.outs) if not out.declined), None)
        if out is None:
            raise Refusal("Only someone who is out can decline a rebuy. Bust them first.")
        if out.declined:
            raise Refusal("They have already declined.")
        yield RebuyDeclined(out.player)


class AddOn(PlayerCommand):
    """An add-on, for a player who is still in. `name_later` is as for a rebuy."""

    paid: bool = True
    name_later: bool = False

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        _check_someone_entered(night)
        rules = night.house.add_ons
        player = self._who(night)
        if not rules.until_level:
            moment.forbid("This house has no add-ons.")
        elif not add_ons_open(night, moment.now):
            moment.forbid(
                f"Add-ons are sold from level {rules.from_level or 1} to level {rules.until_level}."
            )
        elif not has_an_add_on(night, player):
            moment.forbid(_none_left(player, "add-on", rules.per_player))
        paid = _paid(night, moment, player, purse.add_on_price(night), paid=self.paid)
        yield AddedOn(player.number if player else None, paid)

    def made_from(self, night: Night) -> object:
        return night.unnamed_add_ons, sum(each.add_ons for each in _might_be(self, night))

    def _who(self, night: Night) -> Player | None:
        if not self.given:
            return min(_anyone(night, self.name_later), key=lambda player: player.add_ons, default=None)
        player = self.find(night)
        if player.status != "in":
            raise Refusal(f"{player.label} is out, and only a player who is still in can add on.")
        return player
