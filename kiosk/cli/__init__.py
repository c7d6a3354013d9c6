"""The `tableside` command. Each module here adds its own subcommands with `register(app)`.

Those modules import what they need inside their functions, so that the first frame waits for none of it.
"""

import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence

import typer

from engine.refusal import Refusal


def build() -> typer.Typer:
    app = typer.Typer(
        help="A kiosk for live no-limit hold'em tournaments. With no command, it runs the kiosk.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            importlib.import_module(f"{__name__}.{module.name}").register(app)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Bad input exits 2, with one plain message."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words.insert(0, "run")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the terminal cannot show is no fault
    try:
        build()(words, prog_name="tableside")
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)
