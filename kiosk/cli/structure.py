"""`tableside structure`: design a blind structure, or read one from a file."""

import typer

from kiosk.cli._planning import AsJson, File, Sheet


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Design a blind structure, or read one from a file.", rich_markup_mode=None)
    group.command()(show)
    app.add_typer(group, name="structure")


def show(file: File, sheet: Sheet = None, as_json: AsJson = False) -> None:
    """Show the levels in a CSV, TSV, XLSX, text or .tdt file. Nothing is stored."""
    import json

    from kiosk.cli._printed import levels_table
    from kiosk.cli._typed import contents
    from kiosk.files.structures import read_structure
    from kiosk.views.structures import level_row

    structure = read_structure(contents(file), name=file, sheet=sheet)
    levels = [level_row(level) for level in structure.levels]
    if as_json:
        print(json.dumps({"levels": levels} | ({"notes": structure.notes} if structure.notes else {})))
    else:
        print(levels_table(levels), *structure.notes, sep="\n")
