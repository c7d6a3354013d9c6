"""The manual's commands run, and its links lead somewhere."""

import io
import json
import re
import shlex

import openpyxl
import pytest

from drivers.sim.time import SimTime
from tests.support.needs import ROOT
from tests.support.parser_fuzz import HAND, SAVE

PAGES = [ROOT / "README.md", ROOT / "hardware.md", *sorted(ROOT.glob("docs/*.md"))]
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
# These run until they are stopped, or need a kiosk or hardware. Other tests run them; here their flags are checked.
UNENDING = ("run", "demo", "doctor", "pair")


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.S | re.M)


def commands(page):
    for _, block in blocks(page):
        for line in block.replace("\\\n", " ").splitlines():
            if found := re.match(r"(?:\$ |echo '(.*)' \| |.*uv run )?tableside\b(.*)", line):
                yield shlex.split(found[2], comments=True), found[1] or ""


def workbook(path, *rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


@pytest.fixture
def club(evening, tableside, tmp_path, monkeypatch):
    """Seven nights played, three players left in the eighth, and the files that the manual speaks of."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TABLESIDE_DATA", str(tmp_path / "data"))
    # "Out by 11pm" is refused in the small hours, so it is always seven in the evening.
    monkeypatch.setattr("kiosk.app.cli.club.SystemTime", SimTime)
    tableside("house", "copy", "league", "thursday")
    night = evening("thursday", tmp_path / "data")
    for number in range(1, 9):
        night.do("new_night", buy_in=20)
        night.register(*NAMES)
        night.do("start")
        for name in NAMES[1 if number < 8 else 3 :]:
            night.do("bust", name=name)
    night.close()
    assert tableside("backup", "tableside-2026-01-02-230000.zip").code == 0
    workbook("blinds.xlsx", ("Small", "Big", "Minutes"), (25, 50, 20))
    workbook("2025.xlsx", ("Date", "Place", "Name"), ("2025-03-07", 1, "Ann"), ("2025-03-07", 2, "Bob"))
    files = {
        "friday.tdt": SAVE.replace(b"SmallBlind: 50", b"Minutes: 12, SmallBlind: 50"),
        "friday.phhs": HAND,
        "members.csv": b"Name\nGus\nHal\n",
        "payouts.csv": b"Place,Percent\n1,70\n2,30\n",
        "night.jsonl": dict(blocks(ROOT / "docs/play.md"))["json"].encode(),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)


@pytest.mark.parametrize("page", [page for page in PAGES if list(commands(page))], ids=lambda page: page.name)
def test_the_commands_on_a_page_run(club, tableside, monkeypatch, page):
    for words, typed in commands(page):
        unending = not words or words[0].startswith("-") or words[0] in UNENDING
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        done = tableside(*words, *["--help"] * unending)
        assert done.code == 0, (words, done.err)


def test_the_script_in_the_manual_is_accepted_line_by_line(tableside, tmp_path):
    (tmp_path / "night.jsonl").write_text(dict(blocks(ROOT / "docs/play.md"))["json"])
    lines = tableside("play", tmp_path / "night.jsonl").out.splitlines()
    assert [json.loads(line)["ok"] for line in lines] == [True] * 6


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], (
                target
            )
