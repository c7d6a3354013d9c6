"""Names and other text that people type: tidied, and refused where the wall could not show them."""

import unicodedata
from functools import lru_cache

from engine.refusal import Refusal

LONGEST_NAME = 40

# Letters and symbols by category that draw nothing: the Hangul fillers and the blank Braille cell.
_BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800")
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_text(text: str, what: str = "text") -> str:
    """One line, with single spaces. It may be empty."""
    for letter in text:
        if unicodedata.category(letter) in ("Cc", "Cs") or letter in _DIRECTION_OVERRIDES:
            raise Refusal(f"The {what} holds a control character (U+{ord(letter):04X}). Type it again.")
    tidy = " ".join(unicodedata.normalize("NFC", text).split())
    if tidy and not any(unicodedata.category(each)[0] in "LNPS" and each not in _BLANKS for each in tidy):
        raise Refusal(f"The {what} has nothing that can be seen. Type it again.")
    return tidy


def clean_name(name: str) -> str:
    tidy = clean_text(name, "name")
    if not tidy:
        raise Refusal("The name is empty. Type a name, or leave it out for an unnamed entry.")
    if len(tidy) > LONGEST_NAME:
        raise Refusal(f"A name has at most {LONGEST_NAME} characters. Shorten it.")
    return tidy


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """What two spellings of one name share: `ann`, `Ann ` and `ANN` are one person."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    seen = (each for each in folded if unicodedata.category(each) != "Cf" and each not in _BLANKS)
    return " ".join("".join(seen).split())
