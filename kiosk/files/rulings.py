"""The ruling cards that ship: the TDA's, and over them each house's own."""

import tomllib
from functools import cache

from engine.house import Ruling
from kiosk.files.houses import SHIPPED


@cache
def shipped_cards(name: str) -> tuple[Ruling, ...]:
    text = (SHIPPED / "rulings" / f"{name}.toml").read_text(encoding="utf-8")
    cards = tomllib.loads(text).items()
    return tuple(Ruling(card["rule"], topic, " ".join(card["text"].split())) for topic, card in cards)
