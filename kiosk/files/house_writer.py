"""Writing a house out as a file that a host can edit."""

import os
import re
from pathlib import Path
from typing import Any

import tomlkit

from engine.house import House
from engine.refusal import Refusal
from kiosk.common import schema
from kiosk.files.houses import own_houses


def new_house_path(name: str, folder: Path) -> Path:
    if not re.fullmatch(r"\w[\w -]{0,39}", name):
        raise Refusal("A house's name is up to 40 letters, digits, spaces and dashes. Choose another.")
    return own_houses(folder) / f"{name.lower()}.toml"


def write_new(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
    except FileExistsError:
        raise Refusal(f"{path} already exists. Choose another name.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}. Choose another place.") from None


def house_as_toml(house: House) -> str:
    """Every setting, so that the file means the same whatever it would be based on."""
    settings = schema.dump(house)
    del settings["name"]
    document = tomlkit.document()
    # TOML takes plain values first: any that came after a table would belong to it.
    for key, value in sorted(settings.items(), key=lambda item: isinstance(item[1], dict)):
        if isinstance(value, dict):
            table = tomlkit.table()
            table.update({name: _item(each) for name, each in value.items()})
            document[key] = table
        else:
            document[key] = _item(value)
    return tomlkit.dumps(document)


def _item(value: Any) -> Any:
    if isinstance(value, dict):
        row = tomlkit.inline_table()
        row.update(
            {key: _item(each) for key, each in value.items() if each is not None and each is not False}
        )
        return row
    if isinstance(value, list):
        rows = tomlkit.array()
        rows.extend(_item(each) for each in value)
        return rows.multiline(any(isinstance(each, dict) for each in value))
    return int(value) if isinstance(value, float) and value.is_integer() else value
