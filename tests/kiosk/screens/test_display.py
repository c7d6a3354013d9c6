"""The display and its keys, on SDL's dummy screen."""

import builtins
import io
import os
import subprocess
import sys
import threading
from dataclasses import replace

import pygame
import pytest

from kiosk.hardware.settings import DisplaySettings
from kiosk.screens import display as display_module
from kiosk.screens.display import Display
from kiosk.screens.loader import loader
from kiosk.screens.picture import picture
from tests.support.needs import ROOT
from tests.support.scenes import still
from tests.support.worst import changed


class Desk:
    """A kiosk with a keyboard."""

    def __init__(self, night):
        self.night, self.pad = night, []
        self.display = Display(
            DisplaySettings(), night.station.devices.inbox.append, self.pad.append, windowed=True
        )
        self.frame()

    def frame(self):
        self.display.step(self.night.time.now())
        self.night.wait(0.02)
        self.display.show(self.night.station.scene())

    def post(self, kind, key, mod=0, **more):
        pygame.event.post(pygame.Event(kind, key=key, mod=mod, **more))

    def key(self, key, hold=0.05, **more):
        self.post(pygame.KEYDOWN, key, **more)
        self.frame()
        self.night.wait(hold)
        self.frame()
        self.post(pygame.KEYUP, key, **more)
        self.frame()


@pytest.fixture
def desk(evening, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    desk = Desk(evening("home"))
    yield desk
    desk.display.close()


def test_a_new_layout_is_drawn_at_once(desk):
    desk.display.settings = DisplaySettings(layout="far")
    desk.frame()
    surface = pygame.display.get_surface()
    far = picture(desk.night.station.scene(), surface.size, layout="far")
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(far, "RGB")


def test_each_button_has_its_key(desk):
    night = desk.night
    for key in (pygame.K_e, pygame.K_e, pygame.K_e, pygame.K_SPACE, pygame.K_o):
        desk.key(key)
    assert (night.wall.state, night.view["entries"], night.view["players_left"]) == ("running", 3, 2)
    desk.key(pygame.K_r)
    assert night.view["rebuys"] == 1
    desk.key(pygame.K_u)
    assert night.view["rebuys"] == 0
    desk.key(pygame.K_u, hold=1.1)
    assert night.view["rebuys"] == 1
    desk.key(pygame.K_c)
    assert night.view["called_clocks"]
    assert not night.refusals
    desk.key(pygame.K_s)
    night.wait(3)
    assert night.refusals


@pytest.mark.parametrize(
    ("pause", "on", "back"),
    [
        (pygame.K_SPACE, pygame.K_RIGHT, pygame.K_LEFT),
        (pygame.K_b, pygame.K_PAGEDOWN, pygame.K_PAGEUP),
        (pygame.K_PERIOD, pygame.K_DOWN, pygame.K_UP),
    ],
)
def test_a_clicker_runs_the_clock(desk, pause, on, back):
    desk.key(pause)
    desk.key(on)
    assert (desk.night.wall.state, desk.night.wall.level) == ("running", 2)
    desk.key(back)
    assert desk.night.wall.level == 1
    before = desk.night.view["clock"]["remaining"]
    desk.key(on, hold=2.1)
    assert before - desk.night.view["clock"]["remaining"] in (122, 123)


def test_f5_opens_the_menu_and_escape_closes_it_and_neither_quits(desk):
    desk.key(pygame.K_F5)
    assert desk.night.menu.title == "Menu"
    desk.key(pygame.K_ESCAPE)
    assert desk.night.menu is None
    desk.key(pygame.K_q)
    assert not desk.display.closed_by_user
    desk.key(pygame.K_q, mod=pygame.KMOD_LCTRL)
    assert desk.display.closed_by_user


def test_enter_picks_in_the_menu_and_otherwise_belongs_to_the_number_pad(desk):
    for key in (pygame.K_m, pygame.K_DOWN, pygame.K_DOWN, pygame.K_RETURN):
        desk.key(key)
    assert desk.night.view["entries"] == 1
    for key in (pygame.K_KP6, pygame.K_0, pygame.K_KP_PERIOD, pygame.K_BACKSPACE, pygame.K_RETURN):
        desk.key(key)
    assert desk.pad == ["6", "0", ".", "backspace", "enter"]
    assert desk.night.wall.state == "ready"


def test_a_letter_key_works_on_a_russian_keyboard(desk):
    desk.key(ord("у"), scancode=pygame.KSCAN_E)
    assert desk.night.view["entries"] == 1


def test_a_key_that_is_down_as_the_window_loses_the_keyboard_does_nothing(desk):
    desk.post(pygame.KEYDOWN, pygame.K_SPACE)
    desk.frame()
    desk.post(pygame.KEYUP, pygame.K_SPACE)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    desk.frame()
    desk.night.wait(2)
    desk.frame()
    assert (desk.night.wall.state, desk.night.menu) == ("ready", None)


def test_f_goes_fullscreen_and_back(desk):
    desk.key(pygame.K_f)
    assert pygame.display.is_fullscreen()
    assert any(pygame.display.get_surface().get_at((0, 0))[:3])
    desk.key(pygame.K_F11)
    assert not pygame.display.is_fullscreen()


def test_a_key_ends_a_wait(desk):
    never, woken = threading.Event(), threading.Event()
    woken.set()
    desk.display.wait(woken, 3600)
    desk.post(pygame.KEYDOWN, pygame.K_e)
    desk.display.wait(never, 3600)
    assert pygame.event.peek(pygame.KEYDOWN)


def test_it_asks_to_be_stepped_when_the_second_changes_and_not_before(desk):
    assert desk.display.deadline() is None
    desk.key(pygame.K_SPACE)
    night, display = desk.night, desk.display
    for expected in ("19:59", "19:58", "19:57"):
        night.wait(display.deadline() - night.time.now())
        display.step(night.time.now())
        display.show(night.station.scene())
        assert night.wall.clock == expected
        assert night.view["clock"]["remaining_ms"] % 1000 > 950


def test_an_equal_scene_is_not_even_laid_out(desk, monkeypatch):
    scene = still(desk.night)
    loader.wait()
    desk.display.show(scene)
    laid_out, compose = [], display_module.compose
    monkeypatch.setattr(display_module, "compose", lambda *a, **k: laid_out.append(1) or compose(*a, **k))
    desk.display.show(replace(scene))
    assert not laid_out
    desk.display.settings = DisplaySettings(rotate=90)
    desk.display.show(scene)
    assert laid_out


def test_after_the_first_frame_the_drawing_thread_opens_no_file(desk, scenes, monkeypatch):
    opened, here = [], threading.current_thread()

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(first, *rest, **options):
            if threading.current_thread() is here and not isinstance(first, io.BytesIO):
                opened.append(first)
            return real(first, *rest, **options)

        monkeypatch.setattr(owner, name, watched)

    for place in (
        (builtins, "open"),
        (io, "open"),
        (pygame, "Font"),
        (pygame.image, "load"),
        (subprocess, "run"),
    ):
        watch(*place)
    desk.display.show(
        changed(scenes["worst running"], title="שלום ไทย", logo="new", address="http://10.0.0.9/")
    )
    loader.wait()
    desk.display.show(scenes["worst table"])
    assert not opened


def test_a_screen_that_nobody_can_see_is_no_display_and_it_keeps_trying(standard, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(display_module, "_start_sdl", lambda: None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    display = Display(DisplaySettings(), print, print, windowed=False)
    display.step(100.0)
    display.show(still(standard))
    assert "No display" in display.trouble
    assert "--headless" in display.trouble
    monkeypatch.undo()
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    display.step(display.deadline())
    assert display.trouble is None
    display.close()


def test_play_saves_a_screenshot_and_prints_only_json(tmp_path):
    command = [
        sys.executable,
        "-m",
        "kiosk",
        "play",
        "-",
        "--screenshot",
        tmp_path / "wall.png",
        "--size",
        "800x480",
    ]
    quiet = {name: value for name, value in os.environ.items() if not name.startswith(("PYGAME", "SDL"))}
    done = subprocess.run(command, input=b'{"type": "start"}\n', capture_output=True, cwd=ROOT, env=quiet)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [line[:1] for line in done.stdout.splitlines()] == [b"{"]
    assert pygame.image.load(tmp_path / "wall.png").size == (800, 480)
