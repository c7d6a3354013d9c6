"""Captions, reworded as a dealer says them: "1,500 / 3,000" is "fifteen hundred, three thousand"."""

import re

_SMALL = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
]  # fmt: skip
_TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth",
}  # fmt: skip
_MONEY = {"$": ("dollar", "cent", "cents"), "£": ("pound", "penny", "pence"), "€": ("euro", "cent", "cents")}
_RANKS = dict(zip("23456789TJQKA", [*_SMALL[2:11], "jack", "queen", "king", "ace"], strict=True))
_RANKS["10"] = "ten"
_SUITS = dict(zip("shdc♠♥♦♣", ["spades", "hearts", "diamonds", "clubs"] * 2, strict=True))

# Piper clips these into "fides", "nimes" and "street", so it is given their sounds, with the weak one held.
HELD = {"fives": "fˈaɪvvz", "nines": "nˈaɪnːz", "straight": "stɹˈeɪɪt"}

_WHOLE = r"(?:\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,12})"
_START = r"(?<![\w.])"
_CARD = r"(10|[2-9TJQKA])([shdc♠♥♦♣])"
# One card in letters is left alone: "As", "Ah" and "30s" are words too.
_CARDS = re.compile(rf"(?<!\w)(?:{_CARD}(?: ?{_CARD})+|(?:10|[2-9TJQKA])[♠♥♦♣])(?!\w)")
_CALL = re.compile(r"(?<=\d) (wins|split the pot|split it) with ([a-z, -]+)(?=[.:])")
_POT = re.compile(rf"^(Pot|Main pot|Side pot(?: \d+)?)(?:,| has) ({_WHOLE}): (.*)", re.MULTILINE)
_BLINDS = re.compile(rf"Blinds are ({_WHOLE}) / ({_WHOLE})(?:, (?=(?:big blind )?ante)(\w)|(?=\.(?!\d)))")


def sentences(caption: str) -> list[str]:
    """As it is spoken, in the pieces that are rendered one by one. An initial ends no sentence."""
    return [each for each in re.split(r"(?<=\w{3}[.!?])\s+(?=\w)|\n", spoken(caption)) if each.strip()]


def spoken(caption: str) -> str:
    text = _BLINDS.sub(_blinds, caption)
    text = _CALL.sub(_call, _POT.sub(_pot, text))
    text = _CARDS.sub(_cards, text)
    text = re.sub(r"(?<=[\dKkM])\s*/\s*(?=\d)", ", ", text)
    text = re.sub(r"(?<=\d)\s*–\s*(?=\d)", " to ", text)
    text = re.sub(r"\s+[·|—–]\s+", ", ", text)
    text = re.sub(rf"([$£€])\s?({_WHOLE})(?:\.(\d\d))?(?![\w]|\.\d)", _money, text)
    text = re.sub(rf"{_START}(?<!at )(?:(\d+):)?(\d{{1,2}}):(\d\d)(?![\w:])", _duration, text)
    text = re.sub(rf"{_START}({_WHOLE})(?:st|nd|rd|th)\b", lambda found: ordinal(_value(found[1])), text)
    text = re.sub(rf"{_START}(?<!\d:)({_WHOLE})(?:\.(\d+))?([KkM%])?(?!\w|:\d)", _amount, text)
    return re.sub(r"\bBB\b", "big blinds", re.sub(r"\bBB ante\b", "big blind ante", text))


def number(value: int) -> str:
    """Round hundreds below ten thousand are counted in hundreds, as they are at the table."""
    if 1000 < value < 10_000 and value % 100 == 0 and value % 1000:
        return f"{_words(value // 100)} hundred"
    if 10**6 < value < 10**9 and value % 100_000 == 0 and value % 10**6:
        return f"{_words(value // 10**6)} point {_SMALL[value // 100_000 % 10]} million"
    return _words(value)


def ordinal(value: int) -> str:
    return re.sub(
        r"[a-z]+$", lambda last: _ORDINALS.get(last[0]) or re.sub("y$", "ie", last[0]) + "th", _words(value)
    )


def _words(value: int) -> str:
    for size, name in _SCALES:
        if value >= size:
            rest = value % size
            return f"{_words(value // size)} {name}" + (f" {_words(rest)}" if rest else "")
    if value < 20:
        return _SMALL[value]
    return _TENS[value // 10] + (f"-{_SMALL[value % 10]}" if value % 10 else "")


def _value(digits: str) -> int:
    return int(digits.replace(",", ""))


def _counted(value: int, one: str, many: str | None = None) -> str:
    return f"{number(value)} {one if value == 1 else many or one + 's'}"


def _blinds(found: re.Match[str]) -> str:
    """Side by side, two amounts run together: "two thousand, four thousand" is heard as 2,004."""
    ante = f". {found[3].upper()}" if found[3] else ""
    return f"Small blind, {found[1]}. Big blind, {found[2]}{ante}"


def _call(found: re.Match[str]) -> str:
    """A pause keeps the seat from running into the hand. A last word fades, so it must not be a rank."""
    return f", with {found[2]}, {'wins the pot' if found[1] == 'wins' else found[1]}"


def _pot(found: re.Match[str]) -> str:
    """A verb comes before each amount and "chips" after it: "side pot, two hundred" could be side pot 2."""
    pot = found[1] if found[1][-1].isdigit() else f"The {found[1].lower()}"
    paid = _CALL.sub(lambda call: f", with {call[2]}, {call[1].removesuffix(' it')} it", found[3])
    paid = re.sub(rf": ({_WHOLE}) each\.$", r". They get \1 each.", paid)
    paid = re.sub(rf"(?<= get)(s? {_WHOLE})(?=\.| each\.)", r"\1 chips", paid)
    return f"{pot} has {found[2]} chips. {paid[:1].upper()}{paid[1:]}"


def _cards(found: re.Match[str]) -> str:
    return ", ".join(f"{_RANKS[rank]} of {_SUITS[suit]}" for rank, suit in re.findall(_CARD, found[0]))


def _money(found: re.Match[str]) -> str:
    unit, *coins = _MONEY[found[1]]
    whole, change = _value(found[2]), int(found[3] or 0)
    if not change:
        return _counted(whole, unit)
    return f"{_counted(whole, unit)} {number(change)}" if whole else _counted(change, *coins)


def _duration(found: re.Match[str]) -> str:
    counts = zip((int(part or 0) for part in found.groups()), ("hour", "minute", "second"), strict=True)
    return " ".join(_counted(count, unit) for count, unit in counts if count) or "zero"


def _amount(found: re.Match[str]) -> str:
    whole, decimals, suffix = _value(found[1]), found[2] or "", found[3]
    if suffix and suffix != "%":
        scale: int = 10 ** len(decimals)
        return number((whole * scale + int(decimals or 0)) * (10**6 if suffix == "M" else 1000) // scale)
    words = " ".join([number(whole), *(["point"] if decimals else []), *(_SMALL[int(d)] for d in decimals)])
    return f"{words} percent" if suffix else words
