"""What a director with only buttons needs from the floor: answers to the prompts, the draw, hand for hand."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from engine.units import MOST_CHIPS
from kiosk.common import words
from kiosk.core.orders import WALL
from kiosk.features.catalogue import read_order
from kiosk.features.players.field import players
from kiosk.features.prompts.views import ActionView, PromptView, prompts
from kiosk.station.menu.menu import Item, NumberPage
from kiosk.station.menu.section import Section

# Play waits on these, so they go above Out and Rebuy. The rest are under More.
_URGENT = ("big_blind", "move", "moving", "hand_for_hand", "no_show")


class FloorPages(Section):
    def items(self) -> Iterator[Item]:
        view = self.link.view()
        for prompt in self.link.listing(prompts) or ():
            if prompt["actions"]:
                yield Item(prompt["title"], self._picking(prompt), prompt["text"], prompt["kind"] in _URGENT)
        if view["clock"]["state"] == "finished" or view["players_left"] < 2:
            return
        draw = partial(self._send, {"type": "draw_seats"})
        if view["tables_open"]:
            yield Item("Draw seats again", lambda: self.menu.confirm("Draw every seat again?", "Draw", draw))
        else:
            yield Item("Draw seats", draw, "The kiosk then keeps the tables even.")
        if view["tables_open"] > 1 and not view["hand_for_hand"] and view["money_stage"] != "bubble":
            yield Item("Hand for hand", partial(self._send, {"type": "start_hand_for_hand"}))

    def _send(self, command: Mapping[str, Any], **filled: Any) -> None:
        self.close_and_send(read_order({**command, **filled}, WALL).command)

    def _picking(self, prompt: PromptView) -> Callable[[], None]:
        """A prompt with one answer needs no page of its own, unless that answer would move someone unasked."""
        answers = [Item(action["label"], self._answering(action)) for action in prompt["actions"]]
        if len(answers) == 1 and (prompt["kind"] == "moving" or prompt["actions"][0]["needs"]):
            return self._answering(prompt["actions"][0])
        return partial(self.menu.ask, prompt["title"], answers, [prompt["text"]])

    def _answering(self, action: ActionView) -> Callable[[], None]:
        needs = action["needs"]
        if needs is None:
            return partial(self._send, action["command"])
        ask = self._ask_for_a_player if needs in ("player", "by") else self._ask_for_chips
        return partial(ask, action["command"], needs)

    def _ask_for_a_player(self, command: Mapping[str, Any], needs: str) -> None:
        choices = []
        field = self.link.listing(players) or ()
        for each in sorted(field, key=lambda each: (each["status"] != "in", (each["name"] or "").casefold())):
            if each["name"] and (each["status"] == "in" or command["type"] != "name_bust"):
                answer = [{"player": each["number"]}] if needs == "by" else each["number"]
                choices.append(Item(each["name"], partial(self._send, command, **{needs: answer})))
        self.menu.ask("Which player?", choices)

    def _ask_for_chips(self, command: Mapping[str, Any], needs: str) -> None:
        view = self.link.view()
        self.menu.open(
            NumberPage(
                "How many chips?",
                view["starting_stack"] if needs == "stack" else 0,
                MOST_CHIPS,
                lambda chips: self._send(command, **{needs: chips}),
                by=view["chips"][0]["value"] if view["chips"] else 1,
                show=words.chips,
            )
        )
