"""`tableside season correct`, `corrections` and `undo`: putting a past night right, and taking that back."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from engine.units import to_major, to_minor
from kiosk.app.cli.club import Name, NightKey, look, send
from kiosk.app.cli.options import AllowAnyway, DataOption, JsonOption
from kiosk.app.cli.typed import amount, columns, figure, one

Preview = Annotated[bool, typer.Option("--preview", help="Show what would change, and change nothing.")]

_Columns = Mapping[str, Callable[[Mapping[str, Any]], str]]

_NIGHT: _Columns = {
    "Place": lambda each: "no show" if each["removed"] else str(each["place"] or "-"),
    "Prize": lambda each: figure(to_minor(each["prize"])) if each["prize"] else "-",
    "Points": lambda each: "-" if each["points"] is None else f"{each['points']:,.10g}",
    "Knockouts": lambda each: str(each["knockouts"] or "-"),
    "At the break": lambda each: "in" if each["reached_break"] else "-",
}
_SEASON: _Columns = {
    "Rank": lambda each: str(each["rank"]),
    "Total": _NIGHT["Points"],
    "Season prize": _NIGHT["Prize"],
}


def correct(
    night: NightKey,
    name: Name,
    place: Annotated[int | None, typer.Option(help="The others move to make room.")] = None,
    tied: Annotated[bool, typer.Option("--tied", help="Share that place.")] = False,
    no_show: Annotated[bool, typer.Option("--no-show", help="No place and no points.")] = False,
    points: Annotated[float | None, typer.Option(help="In place of what the rules give.")] = None,
    clear_points: Annotated[bool, typer.Option("--clear-points", help="Score by the rules again.")] = False,
    knockouts: int | None = None,
    reached_break: Annotated[bool | None, typer.Option("--reached-break/--out-before-break")] = None,
    prize: Annotated[str | None, typer.Option(metavar="MONEY", help="What they really won.")] = None,
    clear_prize: Annotated[bool, typer.Option("--clear-prize", help="Go back to the night's own.")] = False,
    add: Annotated[
        bool, typer.Option("--add", help="They were left out. It stops if they were not.")
    ] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take off one who was added or imported.")] = False,
    preview: Preview = False,
    allow_anyway: AllowAnyway = False,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Put one player's result right. The standings follow."""
    command = {
        "type": "correct_result",
        "night": night,
        "name": name,
        "place": place,
        "tied": tied,
        "no_show": no_show,
        "points": points,
        "clear_points": clear_points,
        "knockouts": knockouts,
        "reached_break": reached_break,
        "prize": None if prize is None else to_major(one("--prize", prize, amount)),
        "clear_prize": clear_prize,
        "add": add,
        "remove": remove,
        "preview": preview,
    }
    _tell(send(data, command, allow_anyway=allow_anyway), night, data, preview=preview, as_json=as_json)


def list_corrections(night: NightKey, data: DataOption = None, as_json: JsonOption = False) -> None:
    """A night's corrections, newest first."""
    from kiosk.features.seasons import views

    rows = views.corrections(look(data), night=night)
    table = columns([(row["correction"], row["date"], row["text"]) for row in rows], left=(1, 2))
    print(json.dumps({"corrections": rows}) if as_json else table or "That night has no corrections.")


def undo(
    night: NightKey,
    correction: Annotated[int | None, typer.Option(metavar="N", help="By default, the last.")] = None,
    preview: Preview = False,
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take back a correction to a night."""
    command = {"type": "undo_correction", "night": night, "correction": correction, "preview": preview}
    _tell(send(data, command), night, data, preview=preview, as_json=as_json)


def _tell(changes: Mapping[str, Any], night: str, data: Path | None, *, preview: bool, as_json: bool) -> None:
    from kiosk.app.cli import printed
    from kiosk.features.seasons import views

    if as_json:
        print(json.dumps(changes))
        return
    parts = [
        changes["summary"],
        _table("That night", _NIGHT, changes["rows"]),
        _table("Standings", _SEASON, changes["standings"]),
        "\n".join(changes["money"] + changes["warnings"]),
        "This was a preview: nothing has changed."
        if preview
        else printed.results(views.results(look(data), night=night)),
    ]
    print(*filter(None, parts), sep="\n\n")


def _table(title: str, every: _Columns, changes: Sequence[Mapping[str, Any]]) -> str:
    """Only the columns in which something changes."""

    def cell(change: Mapping[str, Any], heading: str) -> str:
        was, now = (every[heading](change[side]) if change[side] else "-" for side in ("before", "after"))
        return "" if was == now else f"{was} > {now}"

    used = [heading for heading in every if any(cell(change, heading) for change in changes)]
    rows = [(change["name"], *(cell(change, heading) for heading in used)) for change in changes]
    return columns([(title, *used), *rows], left=(0,)) if rows else ""
