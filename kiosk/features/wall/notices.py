"""What stands at the foot of the screen while there is no caption."""

from collections.abc import Iterator

from kiosk.features.seating.views import routes_text
from kiosk.features.wall.rolls import open_routes
from kiosk.features.wall.viewpoint import Buttons, Viewpoint

_TURN = 6
_POWER_CUT = "The power was cut, and the clock waited."
# More moves than this get a list of their own.
MOST_MOVES = 2


def standing_notice(at: Viewpoint, buttons: Buttons) -> str | None:
    notices = list(_notices(at, buttons))
    return notices[at.second // _TURN % len(notices)] if notices else None


def _notices(at: Viewpoint, buttons: Buttons) -> Iterator[str]:
    view, clock = at.view, at.view["clock"]
    if clock["state"] != "running" and buttons == "clock":
        yield _what_to_press(at)
    elif clock["state"] == "paused" and clock["lost_power"] and buttons is None:
        yield _POWER_CUT
    if clock["state"] == "finished":
        return
    if view["moves"] and (view["moves_count"] <= MOST_MOVES or not at.is_wall):
        yield from (move["text"] for move in view["moves"] if move["from_seat"])
        if routes := open_routes(view["moves"]):
            yield routes_text(routes)
    if view["proposal"]:
        yield view["proposal"]["text"]
    if view["colour_up"]:
        yield view["colour_up"]["text"]
    if view["hand_for_hand"]:
        yield "Hand for hand: no table deals until every table has finished."
    if view["money_stage"] == "bubble":
        yield "On the bubble: one more out, and everyone left is paid."


def _what_to_press(at: Viewpoint) -> str:
    clock = at.view["clock"]
    if clock["state"] == "ready":
        return "E or Entry adds a player. Hold Pause for the menu."
    if clock["state"] == "finished":
        return "Press Space or Pause for a new night."
    if clock["lost_power"]:
        return f"{_POWER_CUT}\nPress Space or Pause to carry on."
    return "Press Space or Pause to carry on."
