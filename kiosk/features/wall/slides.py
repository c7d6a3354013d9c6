"""When a sponsor's slide has the wall: before the start and on breaks, in turn with all else."""

from kiosk.features.wall.summary import Summary

_SLIDE_STAYS = 10


def slide_turn(view: Summary, second: int, between: int) -> tuple[str | None, int]:
    """The slide that is due, if any, with `between` seconds from one to the next.

    Also the seconds that the rest of the wall has had. They stand still under a slide, so no list loses its turn.
    """
    clock, slides = view["clock"], view["look"]["slides"]
    resting = clock["state"] == "ready" or (clock["on_break"] and clock["state"] != "finished")
    if not (slides and resting):
        return None, second
    lap, into = divmod(second, between + _SLIDE_STAYS)
    return slides[lap % len(slides)] if into >= between else None, lap * between + min(into, between - 1)
