"""The `tableside` command, and its subcommands."""

import io
import sys
from collections.abc import Sequence
from typing import Any

import typer

from engine.refusal import Refusal
from kiosk.app.cli import (
    backup,
    deal,
    deck,
    demo,
    doctor,
    house,
    imports,
    odds,
    pair,
    payouts,
    play,
    replay,
    report,
    run,
    season,
    structure,
)

# In the order that --help shows them.
_COMMANDS = (
    *(backup.backup, backup.restore, demo.demo, doctor.doctor, odds.odds, pair.pair, payouts.payouts),
    *(play.play, replay.replay, report.report, run.run),
)
_GROUPS = (deal, deck, house, imports, season, structure)


def build(*, only_run: bool = False) -> typer.Typer:
    """Building the other commands would delay the first frame."""
    app = typer.Typer(
        help="A kiosk for live no-limit hold'em tournaments. With no command, it runs the kiosk.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(lambda: None)
    for command in [run.run] if only_run else _COMMANDS:
        app.command()(command)
    for module in () if only_run else _GROUPS:
        app.add_typer(module.group)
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
        code = build(only_run=words[0] == "run")(words, prog_name="tableside", standalone_mode=False)
    except Refusal as refusal:
        print(refusal.as_written, file=sys.stderr)
        code = 2
    except typer.Abort:
        code = 130
    except typer.TyperException as error:
        print(_plainly(error), file=sys.stderr)
        code = 2
    sys.exit(code)


def _plainly(error: Any) -> str:
    """A slip on the command line, without the usage lines around it."""
    message: str = error.format_message()
    if getattr(error, "ctx", None) is None or "\n" in message:
        return message
    return f"{message.rstrip('.')}{'' if message.endswith(('?', ')')) else '.'} See: {error.ctx.command_path} --help"
