"""`tableside pair`, for a kiosk with no buttons to approve a phone with."""

import sys
from typing import Annotated

import typer

from kiosk.app.cli.options import DataOption
from kiosk.store.folder import data_folder


def pair(
    data: DataOption = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default, the running kiosk's, or 8080.")
    ] = None,
) -> None:
    """Print a link that pairs one phone as a director. It works once, within a day."""
    from kiosk.web import keys
    from kiosk.web.address import public_address

    folder = data_folder(data)
    # After a #, the secret is in no request line, and so in no log.
    link = f"{public_address(port or keys.noted_port(folder) or 8080)}pair#{keys.make_link(folder)}"
    if sys.stdout.isatty():
        import segno

        segno.make(link, error="l", micro=False).terminal(compact=True, border=2)
    print(link)
