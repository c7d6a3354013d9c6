"""The engine's dataclasses to and from JSON-like data. Money is in major units on the outside."""

import dataclasses
import difflib
import json
import typing
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from engine.refusal import Refusal

T = TypeVar("T")

_SHOULD_BE = {
    "bool_type": "should be true or false",
    "dataclass_type": "should be a table of settings",
    "float_type": "should be a number",
    "int_type": "should be a whole number",
    "list_type": "should be a list",
    "string_type": "should be text, in quotes",
    "tuple_type": "should be a list",
}
UNKNOWN = ("unexpected_keyword_argument", "extra_forbidden")
MISSING = ("missing", "missing_argument")


class Malformed(Refusal):
    """The input has the wrong shape, so no rule was even asked."""


class Mismatch(Malformed):
    """With pydantic's own account of it, from which it can be worded another way."""

    def __init__(self, message: str, fault: Mapping[str, Any]) -> None:
        super().__init__(message)
        self.fault = fault


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def parse(cls: type[T], data: Any, where: str) -> T:
    """Read what a person or a program gave us, strictly. `where` names the file or command in a refusal."""
    try:
        text = json.dumps(data, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        unreadable = f"{where}: it holds a value that is no text, number, list or table."
        raise Mismatch(unreadable, {"loc": ()}) from None
    try:
        return cast(T, adapter(cls).validate_json(text, strict=True, extra="forbid"))
    except ValidationError as error:
        # A misspelt name also shows up as a missing one, and a long name as no number. Those are worse clues.
        first = min(error.errors(), key=lambda fault: (fault["type"] in MISSING, "_type" in fault["type"]))
        raise Mismatch(f"{where}: {_explain(cls, first)}", first) from None


def restore(cls: type[T], data: Any) -> T:
    """Read back what `dump` wrote."""
    return cast(T, adapter(cls).validator.validate_python(data))


def dump(value: Any) -> Any:
    """A dataclass as plain data, with every field, so that a later change of default alters nothing."""
    return adapter(type(value)).dump_python(value, mode="json", by_alias=True)


def nearest(word: str, choices: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the right ones."""
    known = sorted(choices)
    if close := difflib.get_close_matches(word[:80].lower(), known, n=1, cutoff=0.5):
        return f"Did you mean {close[0]}?"
    if not known:
        return "Remove it."
    return f"Use one of: {', '.join(known[:20])}{', …' if len(known) > 20 else '.'}"


def _explain(cls: Any, fault: ErrorDetails) -> str:
    path = _path(fault["loc"])
    kind = fault["type"]
    if kind in UNKNOWN:
        return f"{path} is not known. {suggest(cls, fault['loc'])}"
    if kind in MISSING:
        return f"{path} is missing. Add it."
    if kind == "json_invalid":
        return "it is nested too deeply, or holds text that is not Unicode."
    should = _SHOULD_BE.get(kind) or fault["msg"].removeprefix("Input ").removeprefix("Value error, ")
    given = json.dumps(fault["input"], ensure_ascii=False, default=str)
    return f"{path or 'it'} {should[0].lower()}{should[1:]}, not {given[:40]}."


def _path(location: Sequence[str | int]) -> str:
    """Rows count from 1, as people count them."""
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part[:60]}" for part in location)
    return "".join(parts).removeprefix(".")


def suggest(cls: Any, location: Sequence[str | int]) -> str:
    word = str(location[-1])
    here = cls
    for part in location[:-1]:
        if isinstance(part, str):
            here = fields_in(here).get(part, here)
    fields = fields_in(cls)
    tables = [table for table, inner in fields.items() if word in fields_in(inner) and inner is not here]
    if tables:
        # A plain table is a likelier home than a list of rows.
        table = min(tables, key=lambda table: not dataclasses.is_dataclass(fields[table]))
        return f"Did you mean {table}.{word}?"
    return nearest(word, fields_in(here))


@cache
def fields_in(annotation: Any) -> dict[str, Any]:
    """The names that may be written inside this type, with their own types."""
    found: dict[str, Any] = {}
    for cls in _dataclasses_in(annotation):
        hints = typing.get_type_hints(cls)
        found |= {each.metadata.get("alias", each.name): hints[each.name] for each in dataclasses.fields(cls)}
    return found


def owner_of(name: str, annotation: Any) -> type | None:
    """The class inside this type that has such a field."""
    return next((cls for cls in _dataclasses_in(annotation) if name in fields_in(cls)), None)


def _dataclasses_in(annotation: Any) -> Iterator[Any]:
    if isinstance(annotation, type) and dataclasses.is_dataclass(annotation):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from _dataclasses_in(argument)
