"""The screen with no desktop: SDL's settings, the size, the TV's comings and goings, and the keyboard."""

import os

import pygame
import pytest

from drivers.connectors import Connector
from drivers.tv import TvWatch
from kiosk.hardware.settings import DisplaySettings, parse_hardware
from kiosk.screens import display as display_module
from kiosk.screens.display import Display

UHD, HD, SMALL = (3840, 2160), (1920, 1080), (1280, 720)
ON = Connector("HDMI-A-1", "card1", True, b"a TV", ("1920x1080",))
OFF = Connector("HDMI-A-1", "card1", False, b"", ())
FORCED = Connector("HDMI-A-1", "card1", True, b"", ("1920x1080",))


class Console:
    """SDL's dummy screen under KMSDRM's name, on a TV of the test's choosing."""

    def __init__(self, monkeypatch):
        self.modes, self.opened, self.presses, self.watches = [HD], [], [], []
        monkeypatch.setattr(os, "environ", {"TABLESIDE_APPLIANCE": "1"})
        monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: self.modes[:1])
        monkeypatch.setattr(pygame.display, "list_modes", lambda: self.modes)
        monkeypatch.setattr(pygame.display, "set_mode", self._set_mode)
        monkeypatch.setattr(display_module, "TvWatch", self._watch)
        self.display = Display(DisplaySettings(), self.presses.append, print, windowed=False)

    def _set_mode(self, size, flags):
        self.opened.append((size, os.environ.get("SDL_RENDER_DRIVER"), os.environ.get("SDL_RENDER_VSYNC")))

    def _watch(self, now):
        self.watches.append(TvWatch(now, lambda: [ON]))
        return self.watches[-1]

    def key(self, kind, key, now, mod=0):
        pygame.event.post(pygame.Event(kind, key=key, mod=mod))
        self.display.step(now)


@pytest.fixture
def console(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with monkeypatch.context() as patch:
        console = Console(patch)
        yield console
        console.display.close()


def test_the_renderer_is_chosen_before_the_window_is_made(console):
    console.display.step(0)
    assert console.opened == [(HD, "opengles2", "1")]


@pytest.mark.parametrize(
    ("modes", "resolution", "size"),
    [
        ([UHD, HD, SMALL], "auto", HD),
        ([(4096, 2160), UHD, HD], "auto", HD),
        ([UHD, SMALL], "auto", UHD),
        ([(1920, 1200), HD], "auto", (1920, 1200)),
        ([(1366, 768), HD], "auto", (1366, 768)),
        ([UHD, HD], "3840x2160", UHD),
        ([UHD, HD], "1000x1000", HD),
    ],
)
def test_a_large_tv_is_sent_1080p_unless_set_otherwise(console, modes, resolution, size):
    console.modes = modes
    console.display.settings = parse_hardware(f'[display]\nresolution = "{resolution}"').display
    console.display.step(0)
    assert console.opened[0][0] == size


def test_a_resolution_in_other_words_is_named_and_left_out():
    hardware = parse_hardware('[display]\nresolution = "4K"\nmargin = 2')
    assert hardware.display == DisplaySettings(margin=2)
    assert '"1920x1080"' in hardware.faults[0]


def test_the_picture_is_set_up_again_for_a_tv_that_has_returned(console):
    console.display.step(0)
    console.modes, console.watches[0].has_returned = [SMALL], True
    for now in (1, 2):
        console.display.step(now)
    assert [size for size, *_ in console.opened] == [HD, SMALL]


@pytest.mark.parametrize(
    ("first", "seen", "has_returned"),
    [
        (ON, {20: ON, 21: ON}, False),
        (ON, {20: OFF, 21: OFF}, False),
        (ON, {20: OFF, 21: ON}, True),
        (ON, {1: OFF, 2: ON, 30: ON}, False),
        (FORCED, {5: ON}, True),
    ],
)
def test_a_tv_returns_when_it_comes_back_on_or_changes_but_not_when_it_blinks_at_a_new_picture(
    first, seen, has_returned
):
    sockets = [first]
    watch = TvWatch(0, lambda: sockets)
    for now, sockets[0] in seen.items():
        watch.step(now)
    assert watch.has_returned == has_returned


def test_no_key_closes_the_installed_kiosks_screen(console):
    console.display.step(0)
    console.key(pygame.KEYDOWN, pygame.K_q, 0.1, pygame.KMOD_LCTRL)
    console.key(pygame.KEYDOWN, pygame.K_f, 0.2)
    assert (console.display.closed_by_user, len(console.opened)) == (False, 1)


def test_a_tap_during_a_slow_frame_is_no_hold(console):
    console.display.step(0)
    console.key(pygame.KEYDOWN, pygame.K_SPACE, 0.1)
    console.key(pygame.KEYUP, pygame.K_SPACE, 2)
    assert [press.kind for press in console.presses] == ["down", "tap"]
