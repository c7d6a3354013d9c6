"""Setting a table up for a recorded hand. Only the demo does, in a folder that it throws away."""

from collections.abc import Iterator

from engine.frozen import replace
from engine.hand.rules import HandRules
from engine.hand.state import Deal
from engine.house import House
from engine.night.base import Event, Moment, NightCommand, after
from engine.night.state import Night, Player
from engine.night.tables.events import HandDealt
from engine.night.tables.lookup import table_of
from engine.night.tables.tracking import events_of, play_at
from engine.structure import Level


class TableStaged(Event):
    """The hands of a file need not follow one another, so each brings its own players and blinds."""

    deal: Deal
    names: tuple[str, ...]
    any_raise_is_a_big_blind: bool

    def apply(self, night: Night) -> Night:
        entrants, house = self.deal.entrants, night.rules
        players = {
            each.player: Player(each.player, name, table=1, seat=each.seat, stack=each.stack)
            for each, name in zip(entrants, self.names, strict=True)
        }
        stakes = self.deal.stakes
        antes = [each.ante + each.dead for each in entrants]
        rules = House(
            name=house.name,
            title=house.title,
            levels=(Level(stakes.small_blind, stakes.big_blind or 1, max(antes), minutes=24 * 60),),
            clock=replace(house.clock, ante="each" if all(antes) else "big_blind"),
            chips=replace(
                house.chips, stack=sum(each.stack for each in entrants) // len(entrants), colours=()
            ),
            hand=HandRules(
                auto_showdown=False, min_raise="big_blind" if self.any_raise_is_a_big_blind else "last_raise"
            ),
        )
        return Night(rules, night.date, replace(night.clock, state="running", row=0), players=players)


class StageHand(NightCommand):
    staged: TableStaged

    role = None
    after_finish = True

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        deal = replace(self.staged.deal, number=table_of(night, 1).deals + 1)
        events = (self.staged, HandDealt(1, moment.now, deal))
        night = after(night, *events)
        play = play_at(night, moment, 1)
        play.open_betting()
        yield from (*events, *events_of(play, night, moment, 1))
