"""Options that the planning and season commands share."""

from pathlib import Path
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="The data folder.")]
File = Annotated[str, typer.Argument(metavar="FILE", help="The file, or - for standard input.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook to read.")]
