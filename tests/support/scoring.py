"""Whether a transcript has the facts of an announcement. Spelling is forgiven, and values are not."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from fractions import Fraction

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_UNITS.split())}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6}
_OF_A_HAND = {"jack", "queen", "king", "ace", "pair", "straight", "flush", "house", "royal"}
# Only words that sound the same, which no listener could tell apart. "Free" is not "three".
_SPELLINGS = {
    "won": "one", "to": "two", "too": "two", "for": "four", "ate": "eight", "pear": "pair", "pare": "pair",
    "strait": "straight", "anti": "ante", "auntie": "ante", "jax": "jack",
}  # fmt: skip
_SPELLINGS |= {f"{word}{'es' if word in ('six', 'flush') else 's'}": word for word in (*_VALUES, *_OF_A_HAND)}
_TOKEN = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?|[a-z]+|[,.:;!?]")


def got_the_call(heard: str, seats: Sequence[int], hand: str) -> bool:
    """Every winning seat, then every rank, count and kind in the hand's name, kickers too, and no other."""

    def facts(text: str) -> list[int | str]:
        return [word for word in normalised(text) if isinstance(word, int) or word in _OF_A_HAND]

    return facts(heard) == [*seats, *facts(hand)]


def got_the_blinds(heard: str, small_blind: int, big_blind: int, *, has_ante: bool) -> bool:
    """Both, in order, as the last amounts before any ante. An ante cannot stand in for a lost big blind."""
    words = normalised(heard)
    if "ante" in words:
        words, has_ante = words[: words.index("ante")], False
    numbers = [word for word in words if isinstance(word, int)]
    return (numbers[:-1] if has_ante else numbers)[-2:] == [small_blind, big_blind]


def share_of_words(heard: str, said: str) -> float:
    """How many of the words that were said were heard, in their order."""
    words = normalised(said)
    matches = SequenceMatcher(None, words, normalised(heard), autojunk=False).get_matching_blocks()
    return sum(match.size for match in matches) / len(words)


def normalised(text: str) -> list[int | str]:
    """Its words, in lower case, with each number as an int: "fifteen hundred" and "1,500" are the same."""
    tokens = [_SPELLINGS.get(token, token) for token in _TOKEN.findall(text.lower())]
    words: list[int | str] = []
    while tokens:
        if tokens[0] in _VALUES or tokens[0][0].isdigit():
            value = _take_number(tokens)
            words.append(int(value) if value.denominator == 1 else str(value))
        elif (token := tokens.pop(0)).isalpha():
            words.append(token)
    return words


def _take_number(tokens: list[str], below: float = float("inf")) -> Fraction:
    """Takes from the front the longest number that uses no scale as large as `below`."""
    first = tokens.pop(0)
    value = Fraction(_VALUES.get(first, first.replace(",", "")))
    if first in _TENS.split() and tokens and 0 < _VALUES.get(tokens[0], 0) < 10:
        value += _VALUES[tokens.pop(0)]
    if tokens[:1] == ["point"] and tokens[1:] and tokens[1] in _VALUES:
        value += Fraction(_VALUES[tokens[1]], 10)
        del tokens[:2]
    while tokens and (scale := _SCALES.get(tokens[0], below)) < below:
        value *= Fraction(scale)
        tokens.pop(0)
        if tokens and tokens[0] in _VALUES:
            rest = tokens.copy()
            more = _take_number(rest, scale)
            # In "one hundred two hundred", the two starts another number.
            if rest[:1] == [] or _SCALES.get(rest[0]) != scale:
                value += more
                tokens[:] = rest
    return value
