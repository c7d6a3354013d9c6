"""Evenings that the tests of reports and backups share."""

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


def play_a_night(evening, best_first=NAMES):
    if evening.wall.state == "finished":
        evening.do("new_night")
    evening.register(*sorted(best_first))
    evening.do("start")
    evening.wait(minutes=3)
    for name in reversed(best_first[1:]):
        evening.do("bust", name=name)
    if evening.wall.state != "finished":
        evening.do("finish")


def points(evening):
    return {row["name"]: row["points"] for row in evening.listing("standings")["rows"]}
