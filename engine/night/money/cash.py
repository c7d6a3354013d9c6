"""The cash box: what came in, what went out, and who still owes or is owed."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from engine.frozen import Frozen, replace
from engine.money.rounding import apportion
from engine.night.base import Event, Moment
from engine.night.money import purse
from engine.night.players import field
from engine.night.players.field import PlayerCommand
from engine.night.players.windows import deciding
from engine.night.state import Night, Player
from engine.refusal import Refusal
from engine.units import Money


class Account(Frozen):
    """What a player has not paid is taken off their winnings, so they either owe or are owed."""

    player: Player
    cost: int
    prize: int
    bounties: int

    @property
    def balance(self) -> int:
        return self.player.paid_in - self.cost + self.prize + self.bounties - self.player.paid_out

    @property
    def owes(self) -> int:
        return max(0, -self.balance)

    @property
    def owed(self) -> int:
        return max(0, self.balance)


def bounties_won(night: Night) -> Counter[int]:
    """Each entry carries one bounty. Those who are never knocked out keep their own."""
    bounty, won = night.rules.money.bounty, Counter[int]()
    if bounty:
        for by in field.knockers(night):
            shares = apportion(bounty, [1] * len(by)) if len(by) > 1 else [bounty]
            won.update(dict(zip(by, shares, strict=True)))
        won.update({result.player: bounty for result in night.results if result.place == 1})
    return won


def accounts(night: Night, players: Iterable[Player] | None = None) -> list[Account]:
    prizes, bounties = purse.prizes_won(night), bounties_won(night)
    return [
        Account(each, purse.cost(night, each), prizes.get(each.number, 0), bounties.get(each.number, 0))
        for each in (night.players.values() if players is None else players)
    ]


def account(night: Night, player: Player) -> Account:
    return accounts(night, [player])[0]


class PaymentsTaken(Event):
    """(player, amount) for each."""

    payments: tuple[tuple[int, Money], ...]

    def apply(self, night: Night) -> Night:
        paying = ((night.players[number], amount) for number, amount in self.payments)
        return night.with_players(*(replace(each, paid_in=each.paid_in + amount) for each, amount in paying))

    def touches(self) -> Iterable[Hashable]:
        return [("entry", player) for player, _ in self.payments]


class PaidOut(Event):
    player: int
    amount: Money

    def apply(self, night: Night) -> Night:
        player = night.players[self.player]
        return night.with_players(replace(player, paid_out=player.paid_out + self.amount))

    def touches(self) -> Iterable[Hashable]:
        return [("entry", self.player)]


class TakePayment(PlayerCommand):
    """A player pays `amount`, or all that they owe. With `everyone`, all who owe have paid."""

    amount: Money | None = None
    everyone: bool = False

    after_finish = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        if self.everyone:
            if self.given or self.amount is not None:
                raise Refusal("Give one player's payment, or everyone's: not both.")
            if not (owing := tuple((each.player.number, each.owes) for each in accounts(night) if each.owes)):
                raise Refusal("Nobody owes anything.")
            yield PaymentsTaken(owing)
            return
        player = self.find(night)
        if not (owes := account(night, player).owes):
            raise Refusal(f"{player.label} owes nothing.")
        if self.amount is not None and not 0 < self.amount <= owes:
            raise Refusal(f"{player.label} owes {_figure(owes)}. Take up to that, and give change.")
        yield PaymentsTaken(((player.number, self.amount or owes),))


class PayOut(PlayerCommand):
    """Hand a player `amount`, or all that they are owed."""

    amount: Money | None = None

    after_finish = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        player = self.find(night)
        owed = account(night, player).owed
        if not (amount := owed if self.amount is None else self.amount):
            raise Refusal(f"{player.label} is owed {_figure(owed) if owed else 'nothing'}.")
        if amount > owed:
            moment.forbid(f"{player.label} is owed only {_figure(owed)}.")
        if any(out.player == player.number for out in deciding(night, moment.now)):
            moment.forbid(f"{player.label} may still rebuy. Record that they decline first.")
        yield PaidOut(player.number, amount)


def _figure(minor: int) -> str:
    return f"{minor // 100:,}.{minor % 100:02}".removesuffix(".00")
