"""Words that the tests of a managed night share."""

from collections import Counter

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu", "Max", "Nia", "Oz"]
NAMES += ["Pam", "Quin", "Ray", "Sue", "Tom", "Una", "Vic", "Wes", "Xia", "Yan", "Zed"]


def begin(evening, players, *, draw=False, **rules):
    """So many named players, and the clock running."""
    if rules:
        evening.do("edit_rules", changes=rules)
    evening.do("register_names", names=NAMES[:players])
    if draw:
        evening.do("draw_seats")
    evening.do("start")
    evening.heard()
    return evening


def arrange(evening, *tables, **rules):
    """A list of seats for each table. Names go round in order: Ann has the first seat of the first."""
    places = [(table, seat) for table, seats in enumerate(tables, 1) for seat in seats]
    if rules:
        evening.do("edit_rules", changes=rules)
    evening.do("register_names", names=NAMES[: len(places)])
    for name, (table, seat) in zip(NAMES, places, strict=False):
        evening.do("seat", name=name, table=table, seat=seat)
    evening.do("start")
    evening.heard()
    return evening


def bust(evening, *names):
    for name in names:
        evening.do("bust", name=name)


def seat_of(evening, name):
    player = evening.player(name)
    return player["table"], player["seat"]


def at_table(evening, table):
    return [player["name"] for player in evening.view["players"] if player["table"] == table]


def sizes(evening):
    counts = Counter(player["table"] for player in evening.view["players"] if player["table"])
    return [counts[table] for table in sorted(counts)]


def places(evening):
    return {player["name"]: player["place"] for player in evening.view["players"] if player["place"]}


def prompt(evening, kind):
    return next((each for each in evening.listing("prompts") if each["kind"] == kind), None)


def answer(evening, kind, label, **filled):
    """Tap one of a prompt's buttons."""
    command = dict(
        next(each for each in prompt(evening, kind)["actions"] if each["label"] == label)["command"]
    )
    return evening.do(command.pop("type"), **command, **filled)


def account(evening, name):
    return next(each for each in evening.listing("cash_box")["accounts"] if each["name"] == name)


def said(evening):
    return " ".join(evening.heard())
