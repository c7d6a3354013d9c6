"""Deals, seasons, results and players as text for a terminal."""

from kiosk.app.cli.typed import columns, figure
from kiosk.common import words
from kiosk.features.money.deals import DealView
from kiosk.features.seasons.rows import (
    FeesView,
    NightRow,
    PlayerPage,
    ResultsView,
    SeasonsView,
    StandingsView,
)

_NO_SEASON = "There is no season yet. Start one with: tableside season start --house league"
_NO_NIGHT = "No night has been finished or imported yet."


def _money(amount: float) -> str:
    return figure(round(amount * 100))


def _points(points: float | None) -> str:
    return "-" if points is None else f"{points:,.10g}"


def _called(night: NightRow) -> str:
    return " ".join(filter(None, [night["date"], night["title"]]))


def deal(view: DealView | None) -> str:
    if view is None:
        return "There is no deal."
    rows = [
        (
            row["name"],
            row["stack"] and words.chips(row["stack"]),
            *(
                None if share is None else _money(share)
                for share in (row["icm"], row["chip_chop"], row["even"], row["amount"])
            ),
        )
        for row in view["rows"]
    ]
    states = {
        "offered": "Choose a split.",
        "voting": f"{view['votes']} of {view['players']} have voted.",
        "agreed": "It is a deal.",
    }
    kept = f"{_money(view['play_for'])} is left to play for." if view["play_for"] else None
    table = columns([("Name", "Stack", "ICM", "Chip chop", "Even", "Chosen"), *rows], left=(0,))
    return "\n".join(filter(None, [table, kept, view["caution"], states[view["state"]]]))


def seasons(view: SeasonsView) -> str:
    rows = [
        (
            row["number"],
            row["name"],
            row["house"] or "any",
            row["nights"],
            "ended" if row["ended"] else "open",
        )
        for row in view["seasons"]
    ]
    return columns([("Season", "Name", "House", "Nights", ""), *rows], left=(1, 2, 4)) if rows else _NO_SEASON


def standings(view: StandingsView) -> str:
    if view["season"] is None:
        return _NO_SEASON
    weeks = range(1, len(view["nights"]) + 1)
    rows = [
        (
            row["rank"],
            row["name"],
            _points(row["points"]),
            *(
                f"({_points(score)})" if week in row["dropped"] else _points(score)
                for week, score in enumerate(row["scores"])
            ),
            _points(row["adjustment"]) if row["adjustment"] else "",
            _money(row["prize"]) if row["prize"] else "",
        )
        for row in view["rows"]
    ]
    adjusted = "Adjusted" if any(row["adjustment"] for row in view["rows"]) else ""
    lines = [
        f"{view['season']['name']}: {words.counted(len(weeks), 'night')}, of which {view['counted']} count.",
        columns(
            [("Rank", "Name", "Points", *weeks, adjusted, "Prize" if view["pot"] else ""), *rows], left=(1,)
        ),
    ]
    if view["shortfall"]:
        lines.append(
            f"The fixed prizes are {_money(view['shortfall'])} more than the pot of {_money(view['pot'])}."
        )
    return "\n".join(filter(None, [*lines, view["caution"]]))


def nights(view: list[NightRow]) -> str:
    rows = [
        (row["night"], _called(row), row["season"], row["entries"], words.listed(row["winners"]))
        for row in view
    ]
    return columns([("Night", "", "Season", "Entries", "Winner"), *rows], left=(1, 4)) if rows else _NO_NIGHT


def results(view: ResultsView | None) -> str:
    if view is None:
        return _NO_NIGHT
    rows = [
        (
            row["place"] or "-",
            row["name"],
            _money(row["prize"]) if row["prize"] else "",
            _points(row["points"]),
        )
        for row in view["rows"]
    ]
    table = columns([("Place", "Name", "Prize", "Points"), *rows], left=(1,))
    return "\n".join(filter(None, [f"Night {view['night']}: {_called(view)}", table, view["caution"]]))


def player(view: PlayerPage) -> str:
    rows = [
        (
            row["night"],
            _called(row),
            row["place"] or "-",
            row["entries"],
            _points(row["points"]),
            _money(row["prize"]),
            _money(row["net_so_far"]),
        )
        for row in view["nights"]
    ]
    return "\n".join(
        [
            f"{view['name']}: {words.counted(view['played'], 'night')}, {words.counted(view['wins'], 'win')}. "
            f"Won {_money(view['winnings'])}, spent {_money(view['spent'])}.",
            *(
                f"{each['name']}: {words.ordinal(each['rank'])}, on {_points(each['points'])}."
                for each in view["seasons"]
            ),
            columns([("Night", "", "Place", "Of", "Points", "Prize", "Net so far"), *rows], left=(1,)),
        ]
    )


def fees(view: FeesView) -> str:
    rows = [(row["name"], "paid" if row["paid"] else "owes") for row in view["rows"]]
    total = f"The fee is {_money(view['fee'])}, and {_money(view['owed'])} is owed in all."
    return "\n".join([columns(rows, left=(0, 1)), total]) if rows else total
