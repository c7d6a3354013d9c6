"""Saying, later, whose a rebuy or an add-on was. A rebuy may turn out to be that of someone who is out."""

from collections.abc import Hashable, Iterable, Iterator
from typing import ClassVar

from engine.frozen import replace
from engine.night.base import Event, Moment, NightCommand
from engine.night.money import purse
from engine.night.players import field
from engine.night.players.busts import without_out
from engine.night.players.field import PlayerCommand, Who
from engine.night.players.finish import Reopened
from engine.night.seating.seats import seat_again
from engine.night.state import LateRebuy, Night, Out, Player
from engine.refusal import Refusal
from engine.units import Instant, Money


class PurchaseNamed(Event):
    """A rebuy or an add-on goes to `player` with what was paid for it, from `source` or from nobody."""

    player: int
    source: int | None
    paid: Money
    rebuys: int = 0
    add_ons: int = 0

    def apply(self, night: Night) -> Night:
        night = night.with_players(self._shifted(night.players[self.player], 1))
        if self.source is not None:
            return night.with_players(self._shifted(night.players[self.source], -1))
        return replace(
            night,
            unnamed_rebuys=night.unnamed_rebuys - self.rebuys,
            unnamed_add_ons=night.unnamed_add_ons - self.add_ons,
        )

    def _shifted(self, player: Player, way: int) -> Player:
        return replace(
            player,
            rebuys=player.rebuys + way * self.rebuys,
            add_ons=player.add_ons + way * self.add_ons,
            paid_in=player.paid_in + way * self.paid,
        )

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player), ("player", self.source)]


class _AboutABust(Event):
    """A place that is held has no player, so a bust is known by its instant too."""

    player: int | None
    out_at: Instant

    def find(self, night: Night) -> int | None:
        busts = [(out.player, out.at) for out in night.outs]
        return busts.index(bust) if (bust := (self.player, self.out_at)) in busts else None

    def changed(self, night: Night, late_rebuy: LateRebuy, stand_in: int | None = None) -> Night:
        index = self.find(night)
        outs = (
            replace(out, late_rebuy=late_rebuy, stand_in=stand_in) if at == index else out
            for at, out in enumerate(night.outs)
        )
        return replace(night, outs=tuple(outs))

    def touches(self) -> Iterable[Hashable]:
        return [("player", self.player)]


class RebuyDoubted(_AboutABust):
    stand_in: int | None = None

    def apply(self, night: Night) -> Night:
        return self.changed(night, "may_be", self.stand_in)

    def touches(self) -> Iterable[Hashable]:
        """It only raises a question, so the bust can still be undone from under it."""
        return ()


class StayedOut(_AboutABust):
    def apply(self, night: Night) -> Night:
        return self.changed(night, "was_not")


class CameBack(_AboutABust):
    """A rebuy that is already counted was theirs."""

    at: Instant

    def apply(self, night: Night) -> Night:
        night = without_out(night, self.player, self.find(night))
        if self.player is None:
            return night
        player = night.restacked(night.players[self.player], night.house.rebuys.chips or None, self.at)
        return night.with_players(replace(player, status="in", presence="here"))


def doubt_whose(night: Night, stand_in: Player | None) -> Iterator[Event]:
    """A rebuy with no name has brought nobody back, so it may be that of the last one to go out."""
    out = next((out for out in reversed(night.outs) if out.late_rebuy != "may_be"), None)
    if out and not (out.declined or out.late_rebuy):
        yield RebuyDoubted(out.player, out.at, stand_in.number if stand_in else None)


def in_doubt(night: Night) -> list[Out]:
    """Those who are out and may have rebought, the latest first."""

    def could_be_theirs(out: Out) -> bool:
        if out.stand_in is None:
            return night.unnamed_rebuys > 0
        holder = night.players.get(out.stand_in)
        return bool(holder and holder.rebuys and (not holder.name or out.player in (None, holder.number)))

    return [out for out in reversed(night.outs) if out.late_rebuy == "may_be" and could_be_theirs(out)]


class SettleRebuy(NightCommand):
    """Say whether a late rebuy with no name was that of the player who had gone out. If so, they are back in."""

    came_back: bool

    after_finish = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        out = next(iter(in_doubt(night)), None)
        if out is None:
            raise Refusal("No rebuy is in doubt.")
        if not self.came_back:
            yield StayedOut(out.player, out.at)
            return
        if out.player and out.player != out.stand_in:
            source = night.players[out.stand_in] if out.stand_in else None
            yield _handed_over(night, moment, night.players[out.player], source, add_on=False)
        yield from _brought_back(night, moment, out)

    def made_from(self, night: Night) -> object:
        return [(out.player, out.at) for out in in_doubt(night)]


def _brought_back(night: Night, moment: Moment, out: Out) -> Iterator[Event]:
    if night.finished:
        yield Reopened()
    yield CameBack(out.player, out.at, moment.now)
    if out.player:
        yield from seat_again(night, moment, night.players[out.player], out)


def _handed_over(
    night: Night, moment: Moment, player: Player, source: Player | None, *, add_on: bool
) -> PurchaseNamed:
    price = purse.add_on_price(night) if add_on else purse.rebuy_price(night)
    each = (night.house.add_ons if add_on else night.house.rebuys).per_player
    # Unnamed entries share one allowance, which was checked when it was bought.
    if each and _bought(player, add_on=add_on) >= each and (player.name or not source or source.name):
        what = "add-on" if add_on else "rebuy"
        moment.forbid(f"{player.label} has no {what} left: the house allows {each} each.")
    # What the source still owes is taken to be for this.
    paid = max(0, min(price, price + source.paid_in - purse.cost(night, source))) if source else price
    return PurchaseNamed(player.number, source.number if source else None, paid, int(not add_on), int(add_on))


def _bought(player: Player, *, add_on: bool) -> int:
    return player.add_ons if add_on else player.rebuys


class _NamePurchase(PlayerCommand):
    instead_of: Who | None = None

    after_finish = True
    add_on: ClassVar[bool]

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        player, source = self.find(night), self.instead_of.find(night) if self.instead_of else None
        what = "add-on" if self.add_on else "rebuy"
        if source is None and not (night.unnamed_add_ons if self.add_on else night.unnamed_rebuys):
            raise Refusal(f"Every {what} has a name. Say whose it was taken for.")
        if source and (source is player or not _bought(source, add_on=self.add_on)):
            raise Refusal(f"{source.label} has no {what} to hand over. Pick someone else.")
        yield _handed_over(night, moment, player, source, add_on=self.add_on)

    def made_from(self, night: Night) -> object:
        unnamed = night.unnamed_add_ons if self.add_on else night.unnamed_rebuys
        return None if self.instead_of else unnamed


class NameRebuy(_NamePurchase):
    """Put a rebuy from the buttons down to a player; or one that was put down to someone else.

    A player who was out when it was bought is back in.
    """

    add_on = False

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield from super().decide(night, moment)
        stand_in = self.instead_of.find(night).number if self.instead_of else None
        doubted = [out for out in in_doubt(night) if out.stand_in == stand_in]
        theirs = field.out_of(night, self.find(night).number)
        later = [out for out in doubted if theirs and night.outs.index(out) >= night.outs.index(theirs)]
        if theirs and later:
            if night.finished:
                moment.ask(
                    f"{self.find(night).label} was out at that rebuy, so is back in. Reopen the night?"
                )
            if later[-1] is not theirs:
                yield StayedOut(later[-1].player, later[-1].at)
            yield from _brought_back(night, moment, theirs)
        elif doubted and (stand_in or len(doubted) >= night.unnamed_rebuys):
            out = doubted[-1]
            # While the bust has no name, it may yet prove to be this player's.
            yield (
                StayedOut(out.player, out.at)
                if out.player
                else RebuyDoubted(None, out.at, self.find(night).number)
            )


class NameAddOn(_NamePurchase):
    """Put an add-on from the buttons down to a player; or one that was put down to someone else."""

    add_on = True
