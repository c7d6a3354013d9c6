"""What a dealer calls a hand. A kicker is named only when it decides."""

from collections.abc import Iterable, Sequence

from engine.cards.card import RANK_NAMES
from engine.cards.ranking import Category, unpack

_FIVE, _ACE = 3, 12


def category_name(value: int) -> str:
    """One of the ten ranks on a beginner's card, where the royal flush stands apart."""
    category, made, _ = unpack(value)
    if category is Category.STRAIGHT_FLUSH and made[0] == _ACE:
        return "royal flush"
    return category.name.lower().replace("_", " ")


def hand_name(value: int, rivals: Iterable[int] = ()) -> str:
    """As in "two pair, kings and nines", with the kickers that set it apart from any of `rivals`."""
    category, made, kickers = unpack(value)
    name = _plain_name(category, made, kickers)
    deciding = sorted({rank for rival in rivals if (rank := _deciding(value, rival)) is not None})
    if not deciding or category is Category.FULL_HOUSE:
        return name
    cards = listed([RANK_NAMES[rank] for rank in reversed(deciding)])
    if category is Category.FLUSH:
        return f"{name}, the {cards} {'play' if len(deciding) > 1 else 'plays'}"
    return f"{name}, {cards} {'kickers' if len(deciding) > 1 else 'kicker'}"


def listed(words: Sequence[object]) -> str:
    """As in "1, 2 and 3"."""
    *most, last = map(str, words)
    return f"{', '.join(most)} and {last}" if most else last


def _deciding(value: int, rival: int) -> int | None:
    """This hand's first kicker that differs from the rival's, if only kickers part them."""
    if value >> 13 != rival >> 13:
        return None
    pairs = zip(unpack(value)[2], unpack(rival)[2], strict=False)
    return next((ours for ours, theirs in pairs if ours != theirs), None)


def _plain_name(category: Category, made: list[int], kickers: list[int]) -> str:
    top = RANK_NAMES[made[0]]
    high = f"{'an' if top in ('ace', 'eight') else 'a'} {top}-high"
    match category:
        case Category.HIGH_CARD:
            return f"{top} high"
        case Category.PAIR:
            return f"a pair of {_plural(made[0])}"
        case Category.TWO_PAIR:
            return f"two pair, {_plural(made[0])} and {_plural(made[1])}"
        case Category.THREE_OF_A_KIND:
            return f"three {_plural(made[0])}"
        case Category.STRAIGHT:
            return f"{high} straight, the wheel" if made[0] == _FIVE else f"{high} straight"
        case Category.FLUSH:
            return f"{high} flush"
        case Category.FULL_HOUSE:
            return f"a full house, {_plural(made[0])} full of {_plural(kickers[0])}"
        case Category.FOUR_OF_A_KIND:
            return f"four {_plural(made[0])}"
        case Category.STRAIGHT_FLUSH:
            return "a royal flush" if made[0] == _ACE else f"{high} straight flush"


def _plural(rank: int) -> str:
    name = RANK_NAMES[rank]
    return "sixes" if name == "six" else f"{name}s"
