"""Options that the planning and season commands share."""

from typing import Annotated

import typer

AllowAnyway = Annotated[bool, typer.Option("--allow-anyway", help="Overrule the house's rule.")]
BasedOn = Annotated[str | None, typer.Option(metavar="HOUSE", help="The house whose other rules it takes.")]
File = Annotated[str, typer.Argument(metavar="FILE", help="The file, or - for standard input.")]
SaveAs = Annotated[str | None, typer.Option(metavar="NAME", help="Save it as a new house.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook to read.")]
