"""Numbers and dates as the wall writes them."""

from datetime import date, datetime


def chips(amount: int) -> str:
    return f"{amount:,}"


def money(minor: int, currency: str = "$") -> str:
    """$440, $36.30, -$5; a currency of letters follows the amount: 440 kr."""
    whole, cents = divmod(abs(minor), 100)
    figure = f"{whole:,}.{cents:02}" if cents else f"{whole:,}"
    sign = "-" if minor < 0 else ""
    return f"{sign}{figure} {currency}" if currency.isalpha() else f"{sign}{currency}{figure}"


def clock_face(seconds: int) -> str:
    """12:41, 0:01, 1:30:00."""
    minutes, seconds = divmod(max(0, seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


def duration(seconds: int) -> str:
    """15 minutes; 1 minute 30 seconds."""
    minutes, seconds = divmod(seconds, 60)
    parts = [counted(minutes, "minute")] if minutes else []
    return " ".join([*parts, counted(seconds, "second")] if seconds or not parts else parts)


def blinds(small_blind: int, big_blind: int) -> str:
    return f"{small_blind:,} / {big_blind:,}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def listed(words: list[str]) -> str:
    """Ann; Ann and Bob; Ann, Bob and Cy."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def as_a_sentence(text: str) -> str:
    return text if not text or text.endswith((".", "!", "?")) else f"{text}."


def in_order(name: str) -> list[str]:
    """A key that sorts names by their letters, and "Entry 2" before "Entry 10"."""
    return [part.zfill(9) if part.isdecimal() else part for part in name.casefold().split()]


def quoted(text: str, longest: int = 40) -> str:
    """Something that was typed, fit to be shown."""
    shown = "".join(each if each.isprintable() else "?" for each in text[:longest])
    return f"“{shown}{'…' if len(text) > longest else ''}”"


def time_of_day(at: datetime | None) -> str:
    return f"{at:%H:%M}" if at else ""


def written(at: datetime) -> str:
    return f"{at:%H:%M} on {at:%A} {written_date(at.date().isoformat())}"


def written_date(iso: str) -> str:
    day = date.fromisoformat(iso)
    return f"{day.day} {day:%B %Y}"
