"""Evenings that the tests of reports and backups share."""

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]
DEAL = {"Ann": 40, "Bob": 35, "Cy": 25}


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


def play_a_deal(evening):
    """Five enter for 20 each, and the last three split the pool as DEAL."""
    evening.register(*NAMES)
    evening.do("start")
    for name in ("Ed", "Di"):
        evening.do("bust", name=name)
    stack = evening.view["starting_stack"]
    evening.do("propose_deal", stacks=[stack * 5 // 2, stack * 3 // 2, stack])
    evening.do("choose_deal", method="custom", amounts=list(DEAL.values()))
    evening.do("accept_deal", allow_anyway=True)


def points(evening):
    return {row["name"]: row["points"] for row in evening.listing("standings")["rows"]}
