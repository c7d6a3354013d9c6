"""Every name that a script or a stored night may rely on, as today's product has them."""

import dataclasses
import importlib
import inspect
import sys
import typing

import typer
from typing_extensions import is_typeddict

from engine.house import House
from engine.night.rules import EVENTS
from engine.night.tables.staging import TableStaged
from kiosk.app.cli.main import build
from kiosk.features.catalogue import COMMANDS, LISTINGS
from kiosk.features.wall.summary import View
from kiosk.store.shelves import Shelf

LIBRARY = (
    "engine.cards.call.call_showdown",
    "engine.cards.card.parse_cards",
    "engine.cards.odds.odds",
    "engine.cards.ranking.strength",
    "engine.money.icm.icm",
    "engine.money.payouts.prizes",
)


def fields_of(annotation, at):
    """Dotted paths, down through dataclasses and typed dictionaries, with the words that a choice allows."""
    if typing.get_origin(annotation) is typing.Literal:
        yield from (f"{at}={choice}" for choice in typing.get_args(annotation))
    elif dataclasses.is_dataclass(annotation) or is_typeddict(annotation):
        hints = typing.get_type_hints(annotation)
        names = {name: name for name in hints}
        if dataclasses.is_dataclass(annotation):
            names = {
                each.name: each.metadata.get("alias", each.name) for each in dataclasses.fields(annotation)
            }
        for name, written in names.items():
            yield f"{at}.{written}"
            yield from fields_of(hints[name], f"{at}.{written}")
    else:
        for argument in typing.get_args(annotation):
            yield from fields_of(argument, at)


def _command_line(command, at):
    yield at
    for parameter in command.params:
        yield from (
            f"{at} {flag}" for flag in parameter.opts + parameter.secondary_opts if flag.startswith("-")
        )
    for name, inner in getattr(command, "commands", {}).items():
        yield from _command_line(inner, f"{at} {name}")


def _shelves():
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("kiosk.")]
    return {value for module in modules for value in vars(module).values() if isinstance(value, Shelf)}


def names_today(openapi):
    names = {*_command_line(typer.main.get_command(build()), "tableside")}
    names |= {f"route {verb.upper()} {path}" for path, verbs in openapi["paths"].items() for verb in verbs}
    described = {
        "view": View,
        "house": House,
        **{f"command {name}": cls for name, cls in COMMANDS.items()},
        **{f"listing {name}": typing.get_type_hints(each.build)["return"] for name, each in LISTINGS.items()},
        **{f"shelf {shelf.name}": shelf.holds for shelf in _shelves()},
        **{f"event {name}": cls for name, cls in EVENTS.items() if cls is not TableStaged},
    }
    for at, annotation in described.items():
        inner = (
            []
            if at in ("listing house", "event night_opened", "event rules_set")
            else fields_of(annotation, at)
        )
        names |= {at, *inner}
    for path in LIBRARY:
        module, _, name = path.rpartition(".")
        signature = inspect.signature(getattr(importlib.import_module(module), name))
        names |= {f"python {path} {place}:{each}" for place, each in enumerate(signature.parameters)}
    return names
