"""What stands at the foot of the screen while there is no caption."""

from collections.abc import Iterator

from kiosk.features.seating.views import routes_text
from kiosk.screens.roll import open_routes
from kiosk.station.scene import Scene

_TURN = 6
# More moves than this get a list of their own.
MOST_MOVES = 2


def standing_notice(scene: Scene) -> str | None:
    notices = list(_notices(scene))
    return notices[scene.second // _TURN % len(notices)] if notices else None


def _notices(scene: Scene) -> Iterator[str]:
    view, clock = scene.view, scene.view["clock"]
    if clock["state"] != "running" and not scene.menu:
        yield _what_to_press(scene)
    if clock["state"] == "finished":
        return
    if view["moves"] and (view["moves_count"] <= MOST_MOVES or not scene.is_wall):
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


def _what_to_press(scene: Scene) -> str:
    clock = scene.view["clock"]
    if clock["state"] == "ready":
        return "E or Entry adds a player. Hold Pause for the menu."
    if clock["state"] == "finished":
        return "Press Space or Pause for a new night."
    if clock["lost_power"]:
        return "The power was cut, and the clock waited.\nPress Space or Pause to carry on."
    return "Press Space or Pause to carry on."
