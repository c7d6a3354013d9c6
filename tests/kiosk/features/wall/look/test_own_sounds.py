"""The venue's sounds, as the room hears them."""

import pytest

from tests.support.media import PITCHES, played, recorded, text, tone


def heard_after(venue, command, **fields):
    played(venue.station)
    venue.do(command, **fields)
    venue.wait(25)
    return played(venue.station)


def test_each_plays_in_place_of_its_chime_and_the_call_follows(venue):
    assert heard_after(venue, "start")[:2] == ["level", "Shuffle up and deal."]
    venue.wait(venue.view["clock"]["remaining"] - 62)
    venue.wait(10)
    assert played(venue.station) == ["last_minute", "One minute left in this level."]
    while not venue.view["clock"]["coming"][0]["on_break"]:
        heard_after(venue, "next_level")
    sound, call, *_ = heard_after(venue, "next_level")
    assert (sound, call[:5]) == ("break", "Break")


def test_the_finish_keeps_its_chime(venue):
    venue.register("Ann", "Bob")
    heard_after(venue, "start")
    heard = heard_after(venue, "bust", name="Bob")
    assert "chime" in heard
    assert "level" not in heard


def test_it_is_tried_at_the_set_volume(venue):
    venue.do("set_volume", volume=5)
    venue.wait(5)
    venue.do("play_sound", occasion="break")
    assert venue.station.devices.voice._speaker.played[-1][1] == pytest.approx(0.25)
    assert played(venue.station)[-1] == "break"
    venue.do("set_sound", occasion="break")
    assert heard_after(venue, "play_sound", occasion="break") == ["chime"]
    venue.do("set_volume", volume=0)
    assert "volume is 0" in venue.refused("play_sound", occasion="break")


def test_a_whole_song_costs_no_sentence_that_a_chime_would_not(venue):
    def start_and_announce():
        venue.do("new_night", allow_anyway=True)
        venue.wait(30)
        played(venue.station)
        venue.do("start")
        for words in (
            "The kitchen is open, and takes orders at the bar until ten o'clock.",
            "Phones off.",
            "Good luck.",
        ):
            venue.do("announce", text=words)
        for _ in range(60):
            venue.wait(0.5)
        return played(venue.station)

    venue.do("set_sound", occasion="level")
    _, *sentences = start_and_announce()
    assert sentences[-1] == "Good luck."
    venue.do("set_sound", occasion="level", base64=text(recorded(tone(PITCHES["level"], 20))))
    assert start_and_announce() == ["level", *sentences]


def test_a_damaged_one_gives_way_to_the_chime_and_the_director_is_told(venue):
    path = venue.folder / "media" / venue.view["look"]["sounds"]["level"]
    path.write_bytes(path.read_bytes()[:1000])
    assert heard_after(venue, "start")[:2] == ["chime", "Shuffle up and deal."]
    assert "the sound for a new level “level.wav”" in venue.view["troubles"]["look"]
    assert heard_after(venue, "play_sound", occasion="break") == ["break"]
