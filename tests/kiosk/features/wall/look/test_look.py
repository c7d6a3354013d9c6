"""Choosing the look, and keeping it."""

import errno
import json
import sqlite3
from contextlib import closing
from zlib import crc32

import pytest

from kiosk.common.schema import Malformed
from kiosk.station.media import media_files
from tests.support.media import files_in, plain, text


def slides(evening):
    names = {piece["digest"]: piece["name"] for piece in evening.listing("look")["pieces"]}
    return [names[digest].removesuffix(".png") for digest in evening.view["look"]["slides"]]


def test_a_venue_that_has_chosen_nothing_has_the_usual_look(standard):
    assert standard.view["look"] == {
        "theme": "midnight",
        "hidden": [],
        "large_logo": False,
        "logo": None,
        "background": None,
        "slides": [],
        "sounds": {},
    }


def test_the_look_outlasts_the_night_and_a_power_cut(venue):
    look = venue.view["look"]
    venue.do("new_night")
    venue.restart(power_cut=True)
    assert venue.view["look"] == look
    assert (look["theme"], look["hidden"], look["large_logo"]) == ("felt", ["prize_pool"], True)
    assert venue.station.scene().listing(media_files)[look["logo"]].read_bytes() == plain("gold")


def test_figures_are_hidden_one_at_a_time_or_all_at_once(standard):
    standard.do("set_look", hide="prize_pool")
    standard.do("set_look", hide="leaders")
    standard.do("set_look", theme="daylight")
    assert standard.view["look"]["hidden"] == ["leaders", "prize_pool"]
    standard.do("set_look", show="leaders")
    assert "no figure called “clock”" in standard.refused("set_look", hidden=["clock"])
    with pytest.raises(Malformed, match=r"(?i)felt"):
        standard.do("set_look", theme="neon")
    assert standard.view["look"]["hidden"] == ["prize_pool"]
    standard.do("set_look", hidden=[])
    assert (standard.view["look"]["hidden"], standard.view["look"]["theme"]) == ([], "daylight")


def test_slides_are_moved_and_removed_by_their_turn_or_their_digest(venue):
    venue.do("move_slide", slide=3, to=1)
    assert slides(venue) == ["blue", "red", "green"]
    venue.do("move_slide", slide=venue.view["look"]["slides"][0], to=9)
    venue.do("remove_slide", slide=2)
    assert slides(venue) == ["red", "blue"]
    assert "not there" in venue.refused("remove_slide", slide=3)
    assert "needs a picture" in venue.refused("add_slide")
    assert "already" in venue.do("add_slide", base64=text(plain("red")), name="red.png").result["note"]
    assert slides(venue) == ["red", "blue"]


def test_the_twenty_first_slide_is_refused_and_leaves_no_file(venue):
    for grey in range(17):
        venue.do("add_slide", base64=text(plain((grey, grey, grey))))
    before = files_in(venue.folder)
    assert "20 slides already" in venue.refused("add_slide", base64=text(plain("pink")))
    assert files_in(venue.folder) == before


def test_what_is_replaced_or_taken_down_is_deleted_unless_it_is_up_elsewhere(venue):
    count = len(files_in(venue.folder))
    for colour in ("pink", "grey", "red"):
        venue.do("set_background", base64=text(plain(colour)))
    assert len(files_in(venue.folder)) == count - 1
    venue.do("remove_slide", slide=1)
    assert files_in(venue.folder)[venue.view["look"]["background"]] == plain("red")
    venue.do("set_background")
    venue.do("set_sound", occasion="break")
    assert len(files_in(venue.folder)) == count - 3
    assert list(venue.view["look"]["sounds"]) == ["level", "last_minute"]


def test_a_file_that_a_power_cut_left_half_written_is_cleared_away(venue):
    before = files_in(venue.folder)
    (venue.folder / "media" / f".{'0' * 24}.1234abcd").write_bytes(b"half")
    venue.restart(power_cut=True)
    assert files_in(venue.folder) == before


def test_with_the_card_full_the_old_picture_stays(venue, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    look, files = venue.view["look"], files_in(venue.folder)
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in venue.refused("set_logo", base64=text(plain("pink")))
    assert (venue.view["look"], files_in(venue.folder)) == (look, files)


def test_a_lost_picture_costs_only_itself_and_is_named_until_it_is_sent_again(venue):
    look = venue.view["look"]
    (venue.folder / "media" / look["background"]).unlink()
    (venue.folder / "media" / look["slides"][1]).write_bytes(b"rot")
    venue.restart(power_cut=True)
    assert venue.view["look"] == look | {"background": None, "slides": look["slides"][::2]}
    assert "the background “bar.jpg” and the slide “green.png”. Send them" in venue.view["troubles"]["look"]
    venue.do("add_slide", base64=text(plain("green")), name="green.png")
    assert slides(venue) == ["red", "green", "blue"]
    venue.do("set_background")
    assert venue.view["troubles"] == {}


def test_a_logo_stored_by_an_earlier_release_is_moved_in_as_it_is(evening):
    earlier, logo = evening(), plain("gold")
    earlier.close()
    stored = {"media_type": "image/png", "base64": text(logo), "digest": f"{crc32(logo):08x}"}
    with closing(sqlite3.connect(earlier.folder / "tableside.db")) as database, database:
        database.execute("INSERT INTO shelves VALUES ('logo', 'kiosk', ?)", [json.dumps(stored)])
    today = evening(folder=earlier.folder)
    assert today.view["logo"] == stored["digest"]
    assert today.listing("logo") == {"media_type": "image/png", "base64": text(logo)}
    assert files_in(today.folder) == {today.view["look"]["logo"]: logo}
    today.do("set_logo")
    today.restart(power_cut=True)
    assert (today.view["logo"], today.listing("logo")) == (None, None)
