import pytest

from engine.refusal import Refusal
from kiosk.files.text import decode, read_text

ROSTER = "Name;Paid\nZoë;€20\nJosé O’Neil;€20\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode(ROSTER.replace("\n", line_end).encode(encoding)) == ROSTER


def test_another_alphabet_is_not_read_as_accents():
    names = "Имя\nАлександр Петров\nМария Иванова\nДмитрий Соколов\nЕлена Кузнецова\n"
    assert decode(names.encode("cp1251")) == names


def test_what_cannot_be_read_is_refused_by_name(tmp_path):
    (tmp_path / "logo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    (tmp_path / "long.txt").write_text("x" * 2049)
    for name, why in [
        ("gone", "no such file"),
        (".", "folder"),
        ("logo.png", "not text"),
        ("long.txt", "2 KB"),
    ]:
        with pytest.raises(Refusal, match=why):
            read_text(tmp_path / name, limit=2048)
