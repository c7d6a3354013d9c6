"""Deck files: YAML in which `card_ids` maps each tag to its card, as whywaita/rfid-poker keeps them."""

from collections.abc import Iterator, Mapping

import yaml

from drivers.readers.spec import Tag
from engine.cards.card import Card, card_name, parse_cards
from engine.refusal import Refusal
from kiosk.common.decks import ORDER, Deck, read_tag

MOST_BYTES = 256 * 1024

_EXAMPLE = (
    "A deck file has the line `card_ids:`, and under it a line such as `  040e3bd2286b85: As` for each card."
)


def write_deck(deck: Deck) -> str:
    # Quoted, or YAML would take an id such as 04123456789012 for a number.
    return "card_ids:\n" + "".join(f'  "{deck[card]}": {card}\n' for card in ORDER)


def read_decks(text: str, name: str = "The file") -> list[dict[Card, Tag]]:
    """A file may hold several decks, one after the other. Jokers are left out."""
    entries: dict[Tag, tuple[int, Card]] = {}
    for line, key, value in _entries(text, name):
        try:
            tag, card = read_tag(key), _card(value)
        except Refusal as refusal:
            raise Refusal(f"{name}, line {line}: {refusal}") from None
        if card and entries.setdefault(tag, (line, card))[1] != card:
            first_line, first = entries[tag]
            raise Refusal(
                f"{name}, line {line}: one tag is enrolled twice, as the {card_name(card)} here and as the "
                f"{card_name(first)} on line {first_line}. Every card needs a tag of its own."
            )
    return _whole_decks(entries, name)


def _whole_decks(entries: Mapping[Tag, tuple[int, Card]], name: str) -> list[dict[Card, Tag]]:
    decks: list[dict[Card, Tag]] = [{}]
    for tag, (line, card) in entries.items():
        if len(decks[-1]) == len(ORDER):
            decks.append({})
        if card in decks[-1]:
            raise Refusal(
                f"{name}, line {line}: the {card_name(card)} comes again before the deck is complete. "
                "List all 52 cards of one deck, and then the next deck."
            )
        decks[-1][card] = tag
    if missing := [card for card in ORDER if card not in decks[-1]]:
        some = " ".join(missing[:8]) + (" and more" if len(missing) > 8 else "")
        which = f"deck {len(decks)} of the file" if len(decks) > 1 else "the deck"
        raise Refusal(f"{name}: {which} has no tag for {some}. A deck needs all 52 cards.")
    return decks


def _card(text: str) -> Card | None:
    if text.strip().lower().startswith("joker"):
        return None
    if len(cards := parse_cards(text)) != 1:
        raise Refusal("a tag needs exactly one card. Write it as As, Td or 2c.")
    return cards[0]


def _entries(text: str, name: str) -> Iterator[tuple[int, str, str]]:
    """From YAML's nodes, which keep every id as it was typed, and keep keys that repeat."""
    try:
        root = yaml.compose(text.replace("\xa0", " ").expandtabs(2), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{name}, line {mark.line + 1}" if mark else name
        raise Refusal(f"{where}: it cannot be read as YAML. {_EXAMPLE}") from None
    sections = root.value if isinstance(root, yaml.MappingNode) else []
    lists = [node for key, node in sections if key.value == "card_ids"]
    if not lists or not all(isinstance(node, yaml.MappingNode) for node in lists):
        raise Refusal(f"{name}: it lists no cards. {_EXAMPLE}")
    for key, value in (pair for node in lists for pair in node.value):
        line = key.start_mark.line + 1
        if not (isinstance(key, yaml.ScalarNode) and isinstance(value, yaml.ScalarNode)):
            raise Refusal(f"{name}, line {line}: that is not a tag and a card. {_EXAMPLE}")
        yield line, key.value, value.value
