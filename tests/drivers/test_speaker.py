"""Which card the sound goes to, on a Pi whose HDMI card opens only while a TV is there to take it."""

import os
from types import SimpleNamespace

import pygame
import pytest

from drivers.speaker import MixerSpeaker


@pytest.fixture
def pi(tmp_path, monkeypatch):
    """Its port is forced on, so it is "connected" though the TV is off."""
    port = tmp_path / "card1-HDMI-A-1"
    port.mkdir()
    (port / "status").write_text("connected\n")
    (tmp_path / "cards").write_text(
        " 0 [Headphones ]: bcm2835_headpho\n 1 [vc4hdmi0 ]: vc4-hdmi - vc4-hdmi-0\n"
    )
    pi = SimpleNamespace(speaker=MixerSpeaker(screens=tmp_path), edid=port / "edid")
    pi.tv_takes_sound, pi.playing, pi.now, pi.opened = False, False, 100.0, []

    def init(*format):
        card = os.environ["AUDIODEV"].removeprefix("default:CARD=")
        if "hdmi" in card and not pi.tv_takes_sound:
            raise pygame.error("Unknown error 524")
        pi.opened.append(card)

    def wait(seconds):
        for _ in range(seconds // 5):
            pi.now += 5
            pi.speaker.check()

    pi.wait = wait
    mixer = SimpleNamespace(init=init, get_init=lambda: True, get_busy=lambda: pi.playing, quit=lambda: None)
    monkeypatch.setattr(pygame, "mixer", mixer)
    monkeypatch.setattr("drivers.speaker._CARDS", tmp_path / "cards")
    monkeypatch.setattr("drivers.speaker.time", SimpleNamespace(monotonic=lambda: pi.now))
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "")
    pi.wait(60)
    return pi


def test_the_sound_follows_a_tv_that_is_switched_on_and_off(pi):
    assert pi.speaker.description == "The sound goes to the card Headphones, as vc4hdmi0 would not open."
    for edid, card in [(b"\x00\xff", "vc4hdmi0"), (b"", "Headphones"), (b"\x00\xff", "vc4hdmi0")]:
        pi.edid.write_bytes(edid)
        pi.tv_takes_sound = bool(edid)
        pi.wait(5)
        assert pi.opened[-1] == card
    assert pi.speaker.description == "The sound goes to the card vc4hdmi0."


def test_a_card_that_is_ready_only_after_its_edid_is_tried_again_between_sounds(pi):
    pi.edid.write_bytes(b"\x00\xff")
    pi.wait(5)
    pi.tv_takes_sound = pi.playing = True
    pi.wait(10)
    assert pi.opened[-1] == "Headphones"
    pi.playing = False
    pi.wait(5)
    assert pi.opened[-1] == "vc4hdmi0"


def test_while_nothing_changes_the_card_stays_open(pi):
    pi.opened.clear()
    pi.wait(600)
    assert pi.opened == []
