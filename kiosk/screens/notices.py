"""What stands at the foot of the wall while there is no caption."""

from collections.abc import Iterator

from kiosk.station.scene import Scene

_TURN = 6


def standing_notice(scene: Scene) -> str | None:
    notices = list(_notices(scene))
    return notices[scene.second // _TURN % len(notices)] if notices else None


def _notices(scene: Scene) -> Iterator[str]:
    clock = scene.view["clock"]
    if scene.menu:
        return
    if clock["state"] == "ready":
        yield "Press Space or the Pause button to start. Hold it for the menu."
    elif clock["state"] == "paused":
        power = "The power was cut, and the clock waited. " if clock["lost_power"] else ""
        yield f"{power}Press Space or Pause to carry on."
    elif clock["state"] == "finished":
        yield "Press Space or Pause for a new night."
