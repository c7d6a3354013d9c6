"""Text as people really save it: any usual encoding, any line ends."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from engine.refusal import Refusal

MEGABYTE = 1024 * 1024
MOST_BYTES = 5 * MEGABYTE

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
# Western text has an accent here and there. Whole words of them are another alphabet.
_FOREIGN_WORD = re.compile(rb"[\x80-\x84\x86-\x95\x98-\x9f\xa1-\xb6\xb8-\xff]{4}")
# What another Latin code page leaves in a word that is read as Windows-1252: Zo‘, RenŽe, Micha³, £ukasz.
_MISREAD = re.compile(r"[a-z][‘‡ˆ‰‹›˜¹³¿¾ŽŒŸŠ]|[£¯Œ][a-z]{3}")
_OTHER_CODE_PAGES = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"]


def read_bytes(path: str | Path, *, limit: int = MOST_BYTES) -> bytes:
    """The file's bytes. One past the limit is refused without being read whole."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise Refusal(f"{path}: there is no such file. Check the name and the folder.") from None
    except IsADirectoryError:
        raise Refusal(f"{path}: that is a folder. Name a file in it.") from None
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise Refusal(f"{path}: it cannot be read ({why}). Check the name and its permissions.") from None
    check_size(data, name=str(path), limit=limit)
    return data


def read_text(path: str | Path, *, limit: int = MOST_BYTES) -> str:
    return decode(read_bytes(path, limit=limit), name=str(path), limit=limit)


def check_size(data: bytes, *, name: str, limit: int = MOST_BYTES) -> None:
    if len(data) > limit:
        size = f"{limit / MEGABYTE:g} MB" if limit >= MEGABYTE else f"{limit / 1024:g} KB"
        raise Refusal(f"{name}: it is larger than the limit of {size}. Check that it is the right file.")


def decode(data: bytes, *, name: str = "The file", limit: int = MOST_BYTES) -> str:
    """The text, with no byte order mark and with plain newlines. Refusals start with `name`."""
    check_size(data, name=name, limit=limit)
    text = _characters(data)
    if text is not None:
        # DOS ends a file with Ctrl-Z, and files joined end to end keep each one's mark.
        text = text.rstrip("\x1a\x00").replace("\ufeff", "")
    if text is None or _CONTROL.search(text):
        raise Refusal(f"{name}: it is not text, or it is damaged. Save it again as UTF-8 text.")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _characters(data: bytes) -> str | None:
    stated = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    encoding = stated or _unmarked_utf16(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        return None if encoding or b"\0" in data else _code_page(data)


def _unmarked_utf16(data: bytes) -> str | None:
    """Digits, spaces and newlines leave a zero in every other byte."""
    start = data[:4096]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) <= max(len(start) // 16, 4 * min(even, odd)):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _code_page(data: bytes) -> str:
    # Detection is unsure of a short list of names, so it is only asked when Windows-1252 looks wrong.
    if _FOREIGN_WORD.search(data):
        from charset_normalizer import from_bytes

        best = from_bytes(data, cp_isolation=["cp1252", *_OTHER_CODE_PAGES]).best()
        if best is not None:
            return str(best)
    # An old Mac's own page leaves no byte undefined, so it is tried last.
    readings = []
    for page in ("cp1252", "cp1250", "mac_roman"):
        with suppress(UnicodeDecodeError):
            readings.append(data.decode(page))
    return next((text for text in readings if _is_plausible(text, readings[0])), readings[0])


def _is_plausible(text: str, usual: str) -> bool:
    """The usual reading stands unless it shows a misread. Another must make a letter of every high byte."""
    return not _MISREAD.search(text) and (
        text is usual or all(sign.isascii() or sign.isalpha() for sign in text)
    )
