"""What a director with only buttons needs from the floor: answers to the prompts, the draw, hand for hand."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.units import MOST_CHIPS
from kiosk.core.orders import WALL, read_order
from kiosk.station.menu import Item, NumberPage
from kiosk.views import words
from kiosk.views.floor_rows import ActionView, PromptView

if TYPE_CHECKING:
    from kiosk.station.station import Station

ORDER = 5

# Play waits on these, so they go above Out and Rebuy. The rest are under More.
_URGENT = ("big_blind", "move", "moving", "hand_for_hand", "no_show")


def items(station: "Station") -> Iterator[Item]:
    view = station.link.view()
    for prompt in station.link.listing("prompts") or ():
        if prompt["actions"]:
            yield Item(prompt["title"], _picking(station, prompt), prompt["text"], prompt["kind"] in _URGENT)
    if view["clock"]["state"] == "finished" or view["players_left"] < 2:
        return
    draw = partial(_send, station, {"type": "draw_seats"})
    if view["tables_open"]:
        yield Item("Draw seats again", lambda: station.menu.confirm("Draw every seat again?", "Draw", draw))
    else:
        yield Item("Draw seats", draw, "The kiosk then keeps the tables even.")
    if view["tables_open"] > 1 and not view["hand_for_hand"] and view["money_stage"] != "bubble":
        yield Item("Hand for hand", partial(_send, station, {"type": "start_hand_for_hand"}))


def _send(station: "Station", command: Mapping[str, Any], **filled: Any) -> None:
    station.menu.close()
    station.send(read_order({**command, **filled}, WALL).command)


def _picking(station: "Station", prompt: PromptView) -> Callable[[], None]:
    """A prompt with one answer needs no page of its own, unless that answer would move someone unasked."""
    answers = [Item(action["label"], _answering(station, action)) for action in prompt["actions"]]
    if len(answers) == 1 and (prompt["kind"] == "moving" or prompt["actions"][0]["needs"]):
        return _answering(station, prompt["actions"][0])
    return partial(station.menu.ask, prompt["title"], answers, [prompt["text"]])


def _answering(station: "Station", action: ActionView) -> Callable[[], None]:
    needs = action["needs"]
    if needs is None:
        return partial(_send, station, action["command"])
    ask = _ask_for_a_player if needs in ("player", "by") else _ask_for_chips
    return partial(ask, station, action["command"], needs)


def _ask_for_a_player(station: "Station", command: Mapping[str, Any], needs: str) -> None:
    choices = []
    named = (each for each in station.link.listing("players") or () if each["name"])
    for each in sorted(named, key=lambda each: (each["status"] != "in", each["name"].casefold())):
        if each["status"] == "in" or command["type"] != "name_bust":
            answer = [{"player": each["number"]}] if needs == "by" else each["number"]
            choices.append(Item(each["name"], partial(_send, station, command, **{needs: answer})))
    station.menu.ask("Which player?", choices)


def _ask_for_chips(station: "Station", command: Mapping[str, Any], needs: str) -> None:
    view = station.link.view()
    station.menu.open(
        NumberPage(
            "How many chips?",
            view["starting_stack"] if needs == "stack" else 0,
            MOST_CHIPS,
            lambda chips: _send(station, command, **{needs: chips}),
            by=view["chips"][0]["value"] if view["chips"] else 1,
            show=words.chips,
        )
    )
