"""Ruling cards, for the director to read out."""

import re
import tomllib
from functools import cache, lru_cache

from typing_extensions import TypedDict

from engine.house import House, Ruling
from engine.names import name_key
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.files.houses import SHIPPED

# What people type, and the word that the cards use.
_SAME = {
    "color": "colour",
    "flashed": "exposed",
    "flipped": "exposed",
    "stalling": "clock",
    "cell": "phone",
    "cellphone": "phone",
    "mobile": "phone",
    "texting": "phone",
    "tied": "tie",
    "cheat": "collusion",
    "chop": "deal",
    "dq": "disqualification",
}
_SKIPPED = frozenset(
    ["a", "an", "the", "of", "is", "was", "in", "on", "at", "to", "for", "with", "rule", "what", "if"]
)


class RulingView(TypedDict):
    rule: str
    topic: str
    text: str


@cache
def shipped_cards(name: str) -> tuple[Ruling, ...]:
    """The TDA's, or a shipped house's own."""
    text = (SHIPPED / "rulings" / f"{name}.toml").read_text(encoding="utf-8")
    cards = tomllib.loads(text).items()
    return tuple(Ruling(card["rule"], topic, " ".join(card["text"].split())) for topic, card in cards)


def cards(house: House) -> list[Ruling]:
    """The house's come first. Where it is silent on a topic, the TDA's card stands."""
    by_topic: dict[str, Ruling] = {}
    for card in (*house.rulings, *shipped_cards(house.ruling_cards), *shipped_cards("tda")):
        by_topic.setdefault(name_key(card.topic), card)
    return list(by_topic.values())


@lru_cache(maxsize=1024)
def _stems(text: str) -> list[str]:
    found = (_SAME.get(word, word) for word in re.findall(r"\w+", name_key(text)) if word not in _SKIPPED)
    return [re.sub(r"(?<=\w{3})(ies|ing|ed|es|e|s|y)$", "", word) for word in found]


def _numbers(card: Ruling) -> str:
    """The card's rule, with a range such as A28-A30 spelt out."""
    ranges = re.findall(r"([A-Z]?)(\d{1,2})-[A-Z]?(\d{1,2})", card.rule)
    within = (f"{letter}{n}" for letter, first, last in ranges for n in range(int(first), int(last)))
    return " ".join([card.rule, *within])


def _has(text: str, wanted: str) -> bool:
    """Numbers match whole, so that A2 does not find A22."""
    return any(stem == wanted or (wanted.isalpha() and stem.startswith(wanted)) for stem in _stems(text))


@listing("rulings", source=lambda snapshot: (snapshot.night.rules.ruling_cards, snapshot.night.rules.rulings))
def rulings(snapshot: Snapshot, *, search: str = "") -> list[RulingView]:
    """With a search, the cards that have all of its words, or failing that any; first those headed by them."""
    wanted = _stems(search[:100])[:8]
    every = {card: f"{_numbers(card)} {card.topic} {card.text}" for card in cards(snapshot.night.rules)}
    found = [card for card, text in every.items() if all(_has(text, word) for word in wanted)]
    found = found or [card for card, text in every.items() if any(_has(text, word) for word in wanted)]
    found.sort(key=lambda card: -sum(_has(f"{_numbers(card)} {card.topic}", word) for word in wanted))
    return [{"rule": card.rule, "topic": card.topic, "text": card.text} for card in found]
