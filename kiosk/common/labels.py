"""What a field is called on the pages, and so in a refusal. The words are in labels.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import field
from functools import cache
from pathlib import Path
from typing import Any

from engine.frozen import Frozen
from engine.house import House
from engine.night.base import snake_name


class Label(Frozen):
    title: str
    hint: str = ""
    options: Mapping[str, str] = field(default_factory=dict)

    def option(self, value: object) -> str:
        return self.options.get(str(value)) or _spaced(str(value))


@cache
def tables() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def label_of(cls: type, name: str) -> Label:
    """`name` is the field's, as JSON has it."""
    for table in (*map(snake_name, cls.__mro__), "any"):
        if line := tables().get(table, {}).get(name):
            return Label(line) if isinstance(line, str) else Label(*line)
    return Label(_spaced(name))


def _spaced(name: str) -> str:
    return name.replace("_", " ").capitalize()


def setting_name(path: str) -> str:
    """For the log: "rebuys.price" is "Price (Rebuys)"."""
    section, _, name = path.partition(".")
    heading = label_of(House, section).title
    return f"{label_of(type(getattr(House, section)), name).title} ({heading})" if name else heading
