"""How tonight is paced: the length of a level, the starting stack, a preset, a break, and when it starts."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from engine.frozen import replace
from engine.night.clock.breaks import TakeBreak
from engine.night.clock.presets import PRESETS, SetLevelLength, SetPace
from engine.night.clock.starting import CancelStart
from kiosk.common import words
from kiosk.features.clock.commands import SetStart
from kiosk.features.houses.edits import EditRules
from kiosk.features.houses.views import LevelRowView, levels
from kiosk.station.menu.chips import ChipsPage, smallest_chip
from kiosk.station.menu.menu import Item, NumberPage
from kiosk.station.menu.section import Section


def _minutes(minutes: int) -> str:
    return words.counted(minutes, "minute")


class SchedulePages(Section):
    def items(self) -> Iterator[Item]:
        state = self.link.view()["clock"]["state"]
        if state == "finished":
            return
        if state != "ready" and not self.link.view()["clock"]["on_break"]:
            yield Item(
                "Break now", self._ask_for_the_break, "The level then goes on with the time that it had."
            )
        yield Item("Level length", partial(self.with_listing, levels, self._ask_for_the_length))
        yield Item("Starting stack", self._ask_for_the_stack)
        if state == "ready":
            yield Item(
                "Turbo, standard or deep", self._ask_for_the_pace, "Sets the level length and the stack."
            )
            yield Item("Start time", self._ask_for_the_start, "The wall counts down to it.")
            if self.link.view()["clock"]["start"]:
                yield Item("No start time", self.sending(CancelStart()))

    def _ask_for_the_break(self) -> None:
        def chosen(minutes: int) -> None:
            self.close_and_send(TakeBreak(minutes))

        self.menu.open(NumberPage("A break of how long?", 10, 120, chosen, show=_minutes, least=1))

    def _ask_for_the_start(self) -> None:
        """By the time of day, on its five minutes, where that is known."""
        now = self.link.time_of_day()

        def time_in(minutes: int) -> str:
            return words.time_of_day(now and now + timedelta(minutes=minutes - now.minute % 5))

        def chosen(minutes: int) -> None:
            start = SetStart(time_in(minutes)) if now else SetStart(minutes=minutes)
            ways = [
                Item("Count down, and wait for Pause", self.sending(start)),
                Item("Count down, and start by itself", self.sending(replace(start, by_itself=True))),
            ]
            self.menu.descend("And then?", ways)

        show = time_in if now else lambda minutes: f"in {_minutes(minutes)}"
        self.menu.open(NumberPage("When does it start?", 15, 12 * 60, chosen, 5, show, least=5))

    def _ask_for_the_length(self, schedule: list[LevelRowView]) -> None:
        now = self.link.view()["clock"]["level"]
        level = [each for each in schedule if each["level"] and each["level"] <= now][-1]
        unit = "hand" if level["hands"] else "minute"

        def chosen(length: int) -> None:
            self.close_and_send(SetLevelLength(hands=length) if level["hands"] else SetLevelLength(length))

        start = level["hands"] or max(1, round(level["minutes"] or 20))
        show = partial(words.counted, noun=unit)
        self.menu.open(NumberPage("How long is a level?", start, 240, chosen, show=show, least=1))

    def _ask_for_the_stack(self) -> None:
        view = self.link.view()

        def chosen(stack: int) -> None:
            if stack == view["starting_stack"]:
                self.menu.close()
            else:
                self.close_and_send(EditRules({"chips": {"stack": stack}}))

        smallest = smallest_chip(view)
        self.menu.open(ChipsPage("Starting stack?", view["starting_stack"], smallest, chosen))

    def _ask_for_the_pace(self) -> None:
        by_hands = self.link.view()["clock"]["hands"] is not None
        items = [
            Item(
                pace.capitalize(),
                self.sending(SetPace(pace)),
                f"Levels of {f'{preset.hands} hands' if by_hands else f'{preset.minutes} minutes'}, "
                f"and a stack of {preset.big_blinds} big blinds.",
            )
            for pace, preset in PRESETS.items()
        ]
        self.menu.descend("How fast?", items)
