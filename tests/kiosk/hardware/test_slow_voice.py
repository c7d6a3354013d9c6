"""Capitals are the natural voice, and small letters are the plain one."""

import pytest

from drivers.piper import Understudied
from drivers.sim.speaker import SimSynthesiser
from drivers.sim.time import SimTime
from kiosk.hardware.voice.voice import PATIENCE
from kiosk.hardware.voice.wording import sentences
from tests.support.voices import Room, Slow, give_a_slow_voice


def slow_room(seconds):
    time = SimTime()
    natural = Slow(time, seconds)
    room = Room(Understudied(natural, SimSynthesiser()), time)
    room.natural = natural
    return room


def test_what_was_foreseen_is_said_at_once():
    room = slow_room(10)
    room.voice.foresee(["Level 2.", "One minute left."])
    room.wait(21)
    assert (room.speaker.heard, room.voice.deadline()) == ([], None)
    room.say("One minute left.")
    room.wait(0)
    assert room.speaker.heard == ["ONE MINUTE LEFT."]


def test_a_call_goes_ahead_of_what_is_only_foreseen_and_its_chime_waits_for_nothing():
    room = slow_room(2)
    room.voice.foresee([f"Level {level}." for level in range(1, 20)])
    room.wait(1)
    room.say("Ann wins.", chime="showdown")
    room.wait(0)
    assert len(room.speaker.played) == 1
    room.wait(3.2)
    assert room.speaker.heard == ["ANN WINS."]


def test_a_late_sentence_goes_to_the_plain_voice_and_the_doctor_is_told():
    room = slow_room(30)
    room.say("Ann wins. Bob is out.")
    room.wait(PATIENCE - 0.1)
    assert room.speaker.heard == []
    room.wait(1.2)
    assert room.speaker.heard == ["Ann wins.", "Bob is out."]
    assert room.voice.trouble is None
    assert "late, and went to the plain voice: 2." in room.voice.description


def test_a_voice_that_dies_in_a_sentence_is_not_waited_for():
    room = slow_room(2)
    room.say("Ann wins.")
    room.wait(1)
    room.natural.installed = False
    room.wait(0.1)
    assert room.speaker.heard == ["Ann wins."]
    assert "The plain voice stands in" in room.voice.trouble


@pytest.mark.parametrize("seconds", [3, 30])
def test_waiting_for_a_slow_voice_makes_nothing_stale(seconds):
    room, news = slow_room(seconds), [f"{name} is out." for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")]
    for text in news:
        room.say(text)
    room.wait(60)
    assert [text.capitalize() for text in room.speaker.heard] == news


def test_a_sentence_can_be_withdrawn_while_it_is_awaited():
    room = slow_room(2)
    room.say("Ann wins.", topic="showdown")
    room.wait(1)
    room.say("Bob wins.", topic="showdown")
    room.wait(10)
    assert room.speaker.heard == ["BOB WINS."]


def test_a_count_keeps_time_when_its_numbers_are_not_ready(league):
    speaker = give_a_slow_voice(league.station, league.time, 100)
    league.do("call_clock")
    league.wait(league.night.house.clock.call_seconds + league.night.house.clock.call_count - 0.5)
    assert speaker.heard[-3:] == ["three", "two", "one"]


@pytest.mark.parametrize("house", ["league", "standard"])
def test_all_that_the_clock_says_in_an_evening_was_foreseen(evening, house):
    night, said = evening(house), []
    night.register(6)
    for command in ("start", "pause", "resume", "call_clock", *[None] * 20):
        foreseen = night.station.link.foreseen()
        night.heard()
        if command:
            night.do(command)
        else:
            night.wait(night.core.next_announcement() - night.time.now() + 0.01)
        said += night.said
        assert [text for text in night.said if text not in foreseen] == []
    for words in ("Shuffle up", "Time is up", "left in this level", "Break:", "The break is over"):
        assert any(words in text for text in said)


def test_a_station_has_its_next_level_ready(league):
    league.do("start")
    speaker = give_a_slow_voice(league.station, league.time, PATIENCE + 2)
    league.wait(minutes=1)
    league.do("next_level")
    league.wait(10)
    assert speaker.heard == [sentence.upper() for sentence in sentences(league.said[-1])]
