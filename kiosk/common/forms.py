"""Reading what was typed into a form. A refusal calls the field what the page calls it."""

import typing
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from engine.frozen import Frozen
from engine.house import House
from engine.structure import Level, row_name
from kiosk.common import schema
from kiosk.common.labels import Label, label_of
from kiosk.common.schema import Malformed, Mismatch
from kiosk.common.words import ordinal, quoted

T = TypeVar("T")

_SHOULD_BE = {
    "bool": "yes or no",
    "float": "a number",
    "int": "a whole number",
    "list": "a list",
    "string": "text",
    "tuple": "a list",
}


class _Place(Frozen):
    """Where on a form: the sections and rows that lead to a field, and the field."""

    within: tuple[str, ...]
    label: Label
    annotation: Any
    # The fault is in one of a list's numbers or words.
    one_of_several: bool


def read_form(cls: type[T], data: Any, where: str) -> T:
    """As `schema.parse`, whose words become the refusal's `as_written`."""
    try:
        return schema.parse(cls, data, where)
    except Mismatch as mismatch:
        raise Malformed(_plainly(cls, data, mismatch.fault), as_written=str(mismatch)) from None


def _plainly(cls: type, data: Any, fault: Mapping[str, Any]) -> str:
    if not fault["loc"]:
        return "The kiosk cannot read what was sent. Type it again, in plain letters and numbers."
    if fault["type"] in schema.UNKNOWN:
        # No page sends one, so this is for whoever wrote the name.
        return f"{quoted(fault['loc'][-1])} is not known. {schema.suggest(cls, fault['loc'])}"
    place = _find(cls, data, fault["loc"])
    sentence = complaint(place.label, fault, place.annotation)
    if place.one_of_several:
        sentence = f"Each of {sentence}"
    return f"{', '.join(place.within)}: {sentence}" if place.within else sentence


def _find(cls: Any, data: Any, location: Sequence[str | int]) -> _Place:
    within: list[str] = []
    here, label, row = cls, None, None
    for part in location:
        if isinstance(part, int):
            row, rows, data = part, data, data[part]
        elif owner := schema.owner_of(part, here):
            if label and row is not None:
                within.append(_row(owner, label, rows, row))
            elif label and cls is House:
                # Only a house has sections on its page. Other groups of fields go unheaded.
                within.append(label.title)
            here, label, row = schema.fields_in(here)[part], label_of(owner, part), None
            data = data.get(part)
    assert label is not None
    return _Place(tuple(within), label, here, one_of_several=row is not None)


def _row(cls: type, label: Label, rows: Sequence[Any], row: int) -> str:
    if cls is Level:
        return row_name([isinstance(each, dict) and each.get("break") is True for each in rows], row)
    if isinstance(name := rows[row].get("name"), str) and name.strip():
        return f"{label.title}, {quoted(name)}"
    return f"{label.title}, {ordinal(row + 1)} row" if len(rows) > 1 else label.title


def complaint(label: Label, fault: Mapping[str, Any], annotation: Any = None) -> str:
    """One of pydantic's faults, as a sentence that starts with the label."""
    kind, given, limit = fault["type"], fault["input"], fault.get("ctx", {})
    name, instead = quoted(label.title, 80), _instead(given)
    if kind in schema.MISSING:
        return f"{name} is empty. Fill it in."
    if kind == "greater_than_equal":
        return f"{name} should be {_number(limit['ge'])} or more{instead}."
    if kind == "less_than_equal":
        return f"{name} should be {_number(limit['le'])} or less{instead}."
    if kind == "string_too_long":
        return f"{name} holds at most {limit['max_length']:,} characters. Shorten it."
    if kind == "too_long":
        return f"{name} holds at most {limit['max_length']:,}. Take some out."
    if kind == "literal_error":
        options = [quoted(label.option(each), 80) for each in _options(annotation)]
        return f"{name} should be {' or '.join(options) or limit['expected']}{instead}."
    if kind == "value_error":
        return f"{name} {limit['error']}{instead}."
    if should_be := _SHOULD_BE.get(kind.partition("_")[0]):
        return f"{name} should be {should_be}{instead}.{'' if instead else ' Fill it in again.'}"
    return f"{name} cannot be read as it is. Fill it in again."


def _instead(given: object) -> str:
    if isinstance(given, str) and given.strip():
        return f", not {quoted(given)}"
    if isinstance(given, int | float) and not isinstance(given, bool) and abs(given) < 10**15:
        return f", not {_number(given)}"
    return ""


def _number(value: float) -> str:
    return f"{int(value):,}" if value == int(value) else f"{value:,.9f}".rstrip("0").rstrip(".")


def _options(annotation: Any) -> list[object]:
    arguments = typing.get_args(annotation)
    if typing.get_origin(annotation) is typing.Literal:
        return list(arguments)
    return [option for each in arguments for option in _options(each)]
