"""tableside.txt, as people fill it in and save it."""

from itertools import count

import pytest

from kiosk.network.boot_file import BLANK
from tests.support.card import NOT_FOUND, AccessPoint, Pi, PowerCut

FILLED = (
    BLANK.read_text()
    .replace("country =", "country = GB")
    .replace("wifi =", "wifi = The Crown")
    .replace("password =", "password = open sesame")
)
SAVED = {
    "plain": ("tableside.txt", FILLED.encode()),
    "Notepad": ("tableside.txt", FILLED.replace("\n", "\r\n").encode("utf-8-sig")),
    "Notepad's Unicode": ("tableside.txt", FILLED.encode("utf-16")),
    "a hidden ending": ("Tableside.TXT.txt", FILLED.encode()),
    "curled quotes": (
        "tableside.txt",
        "country=“gb”\nwifi = ‘The Crown’\npassword = “open sesame”".encode("cp1252"),
    ),
    "other words": (
        "tableside.txt",
        "  Country: United Kingdom\rWi-Fi:\u00a0the crown \rPSK=\topen sesame\r".encode(),
    ),
    "added below": (
        "tableside.txt",
        BLANK.read_bytes() + b'country=GB\nssid="The Crown"\npassword=open sesame',
    ),
}


@pytest.mark.parametrize(("name", "content"), SAVED.values(), ids=SAVED)
def test_a_filled_in_file_is_taken_and_emptied(card, name, content):
    card.boot_file.with_name(name).write_bytes(content)
    card.boot_file.with_name("._tableside.txt").write_bytes(b"\0\5\26\7")
    status = card.boot().status
    assert (status.state, status.network, status.country) == ("venue", "The Crown", "GB")
    assert (status.file_trouble, status.pairing) == (None, "first")
    assert card.files_with("sesame") == ["tableside-venue.nmconnection"]
    assert [path.read_text() for path in card.boot_file.parent.glob("[tT]*")] == [BLANK.read_text()]


def test_a_password_keeps_its_signs(card):
    card.air["Bar #1"] = AccessPoint("a=b: \"c\" #'d'")
    card.boot_file.write_text("country = US\nwifi = Bar #1\npassword = a=b: “c” #'d'\n")
    assert card.boot().on_air == "Bar #1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("country = UK", "tableside.txt, line 1: The code of the United Kingdom is GB."),
        ("country = GB\n\nopen sesame", "line 3: Start it with country, wifi"),
        ("country = GB\npasword = open sesame", "line 2: Start it with"),
        ("country = GB\nwifi = The Crown\npassword = sesame", "line 3: A Wi-Fi password has 8 to 63"),
        ("country = GB\npassword = open sesame", "a password but no network"),
        ("wifi = The Crown\npassword = open sesame", "needs the country too"),
        ("country = GB\ncountry = US", "line 2: An earlier line gives “country”"),
        ("country = GB\nwifi = The Crown\nhotspot = yes", "Keep one"),
        ("pair = please", "Type yes"),
        ("{\\rtf1\\ansi country = GB}", "rich text"),
        ("PK\3\4\0\0\1", "not text"),
        ("#" * 70_000, "limit of 64 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_gets_one_message_and_is_left_to_be_mended(card, text, message):
    card.boot_file.write_text(text)
    status = card.boot().status
    assert message in status.file_trouble
    assert "sesame" not in status.file_trouble
    assert (status.state, card.boot_file.read_text()) == ("needs_country", text)


def test_two_filled_in_files_are_not_guessed_between(card):
    card.boot_file.write_text("country = GB")
    card.boot_file.with_name("tableside.txt.txt").write_text("country = US")
    assert "both tableside.txt and tableside.txt.txt" in card.boot().status.file_trouble


def test_a_card_made_ready_at_home_joins_when_it_reaches_the_venue(card):
    card.boot_file.write_text(FILLED)
    venue, card.air = card.air, {}
    assert (card.boot().status.state, card.status.trouble) == ("hotspot", NOT_FOUND)
    card.air = venue
    assert card.boot().on_air == "The Crown"


def test_the_file_is_the_way_back_in(card):
    card.boot_file.write_text(FILLED)
    card.boot().do("set_up").do("hide_code")
    card.boot_file.write_text("hotspot = Yes\npair = y")
    status = card.boot().status
    assert (status.state, status.pairing, status.code_on_wall) == ("hotspot", "again", True)
    assert (card.boot().status.state, card.status.pairing) == ("hotspot", None)


def test_a_power_cut_at_any_point_of_a_first_boot_loses_nothing(tmp_path):
    for commands in count():
        card = Pi(tmp_path / str(commands))
        card.boot_file.write_text(FILLED)
        card.cut_at = commands
        try:
            card.boot()
        except PowerCut:
            assert card.boot().on_air == "The Crown"
            assert card.files_with("sesame") == ["tableside-venue.nmconnection"]
        else:
            break
    assert commands > 8
