"""`tableside report`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, cast, get_args

import typer

from engine.refusal import Refusal
from kiosk.app.cli.club import look
from kiosk.app.cli.options import DataOption, HouseOption, chosen_house
from kiosk.app.cli.typed import columns
from kiosk.store.folder import data_folder

if TYPE_CHECKING:
    from kiosk.reports.report import Report

Name = Literal["results", "cash", "standings", "seats", "structure"]
Format = Literal["csv", "xlsx", "html", "png"]


def report(
    name: Annotated[
        Name, typer.Argument(metavar="results|cash|standings|seats|structure", case_sensitive=False)
    ],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE|FOLDER", help="A file's ending gives its format."),
    ] = None,
    form: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="With no --output, it is printed.")
    ] = None,
    night: Annotated[str, typer.Option("--night", metavar="NUMBER", help="A past night.")] = "",
    season: Annotated[str, typer.Option("--season", metavar="NAME|NUMBER", help="For the standings.")] = "",
    house: HouseOption = None,
    data: DataOption = None,
) -> None:
    """Results, the cash box, standings, seat cards or the structure sheet. The kiosk may be running."""
    from engine.night.state import Night
    from kiosk.reports import catalogue
    from kiosk.store.time_of_day import TimeOfDay

    for option, given, fits in (
        ("--night", night, name != "standings" and not house),
        ("--season", season, name == "standings"),
        ("--house", house, name == "structure"),
    ):
        if given and not fits:
            raise Refusal(f"{option} does not go with this report. Leave it out.")
    output = output and output.expanduser()
    form = form or (_format_of(output) if output else None)
    folder, snapshot = data_folder(data), look(data)
    if chosen := chosen_house(house, folder):
        # A house's own sheet is for any night, so it bears no date.
        snapshot = replace(snapshot, night=Night(rules=chosen), night_number=1, time=TimeOfDay())
    built = catalogue.build(name, snapshot, folder, night=night, season=season)
    if form is None:
        print(_as_text(built))
        return
    file = catalogue.write(name, built, form)
    if output is None and not (form in ("xlsx", "png") and sys.stdout.isatty()):
        sys.stdout.buffer.write(file.data)
        return
    target = output if output and not output.is_dir() else (output or Path()) / file.name
    try:
        target.write_bytes(file.data)
    except OSError as error:
        raise Refusal(f"{target} cannot be written: {error.strerror}. Choose another place.") from None
    print(f"Wrote {target}")


def _format_of(output: Path) -> Format:
    ending = output.suffix.lower().removeprefix(".")
    if ending == "htm":
        return "html"
    if ending not in get_args(Format):
        pdf = " For a PDF, print the .html page." if ending == "pdf" else ""
        raise Refusal(f"{output}: end the name in .csv, .xlsx, .html or .png, or give --format.{pdf}")
    return cast(Format, ending)


def _as_text(built: "Report") -> str:
    parts = [
        f"{built.title}: {built.subtitle}",
        "   ".join(f"{label} {value}" for label, value in built.facts),
    ]
    for table in built.tables:
        head = tuple(column.short or column.title for column in table.columns)
        rows = [
            tuple(
                f"({text})" if index in row.struck else text
                for index, text in enumerate(map(built.written, row.cells, table.columns))
            )
            for row in table.rows
        ]
        words = [index for index, column in enumerate(table.columns) if column.holds == "text"]
        parts.append(f"\n{columns([head, *rows], words)}")
    return "\n".join(filter(None, [*parts, *built.notes]))
