"""The real screen and its keyboard."""

import os
import sys
import threading
import time
from collections.abc import Callable

import pygame

from drivers.device import Worker
from drivers.presses import Press
from drivers.time import SystemTime
from drivers.tv import TvWatch
from engine.frozen import replace
from kiosk.common.faults import contained
from kiosk.features.clock.views import is_ticking, until_next_tick
from kiosk.hardware.settings import DisplaySettings
from kiosk.screens.compose import compose
from kiosk.screens.console import choose_size, prepare_sdl
from kiosk.screens.keys import Keys
from kiosk.screens.loader import loader
from kiosk.screens.painter import Painter
from kiosk.station.scene import Scene

_RETRY = 3.0
# SDL has no way to wait for a key and for our other threads at once.
_POLL = 1 / 50
# A tap acts as its key comes up, so that is looked for more often.
_POLL_FOR_RELEASE = 1 / 300
_STALL = 0.5
_TICK_SLACK = 0.003
_TICK_MAY_BE_LATE = 0.2
_WINDOW = (1280, 720)
_UNSEEN = ("offscreen", "dummy", "evdev")
_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class _Tv:
    """With no desktop, nobody else looks after the TV. Its thread reads files, which the drawing one must not."""

    def __init__(self, resolution: str) -> None:
        clock = SystemTime()
        self.resolution, self.watch = resolution, TvWatch(clock.now())
        self.worker = Worker("tv", self.watch, clock)
        self.worker.start()


class Display:
    """For the main thread only. It opens at its first step, and keeps trying while there is no display."""

    def __init__(
        self,
        settings: DisplaySettings,
        on_press: Callable[[Press], None],
        on_pad_key: Callable[[str], None],
        *,
        windowed: bool,
    ) -> None:
        # May be replaced at any time.
        self.settings = settings
        self.trouble: str | None = None
        self.closed_by_user = False
        self._windowed = windowed
        # Installed, it has the screen to itself, and there is nothing to quit to.
        self._appliance = os.environ.get("TABLESIDE_APPLIANCE") == "1"
        self._tv: _Tv | None = None
        self._keys = Keys(on_press, on_pad_key)
        self._is_open = False
        self._now = 0.0
        self._retry_at = 0.0
        self._ticks_at: float | None = None
        self._painter: Painter | None = None
        self._shown: tuple[Scene, DisplaySettings, int] | None = None
        self._in_menu = False

    def step(self, now: float) -> None:
        """Take the keys that have been pressed."""
        # After a slow frame nobody knows when a key came up, and a tap must not become a hold.
        released_at = now if now - self._now < _STALL else self._now
        self._now = now
        if not self._is_open and now < self._retry_at:
            return
        try:
            if self._tv and (self._tv.watch.has_returned or self._tv.resolution != self.settings.resolution):
                self.close()
            if not self._is_open:
                self._open()
            self._take_events(now, released_at)
            self._keys.presses.step(now)
        except pygame.error as error:
            self._lose(error)

    def deadline(self) -> float | None:
        """Keys do not count: between steps, `wait` looks out for them."""
        if not self._is_open:
            return self._retry_at
        tick = None
        if self._ticks_at is not None and self._now < self._ticks_at + _TICK_MAY_BE_LATE:
            tick = max(self._ticks_at, self._now + _POLL / 2)
        return min((due for due in (tick, self._keys.presses.deadline()) if due is not None), default=None)

    def wait(self, woken: threading.Event, seconds: float) -> None:
        """Sleep until a key is pressed, `woken` is set or the time is up."""
        end = time.monotonic() + seconds
        poll = _POLL if self._keys.presses.deadline() is None else _POLL_FOR_RELEASE
        while (left := end - time.monotonic()) > 0 and not woken.wait(min(left, poll)):
            if self._is_open and pygame.event.peek():
                return

    def show(self, scene: Scene) -> None:
        """Draw what has changed. It never raises."""
        if self._shown and self._shown[0].view is scene.view:
            # Turns wait for the next tick, or every second would be laid out twice.
            scene = replace(scene, second=self._shown[0].second)
        wanted = scene, self.settings, loader.done
        if not self._is_open or wanted == self._shown:
            return
        if not self._shown or self._shown[0].view is not scene.view:
            # Woken just as a digit changes, the seconds fall evenly.
            clock, calls = scene.view["clock"], scene.view["called_clocks"]
            due = self._now + until_next_tick(clock, calls) / 1000 + _TICK_SLACK
            self._ticks_at = due if calls or is_ticking(clock) else None
        if self._shown and self._shown[1] != self.settings:
            self._painter = None
        self._shown, self._in_menu = wanted, scene.menu is not None
        with contained("a frame"):
            try:
                self._draw(scene)
            except pygame.error as error:
                self._lose(error)

    def close(self) -> None:
        self._is_open, self._painter, self._shown = False, None, None
        self._keys.forget()
        if self._tv:
            self._tv.worker.stop()
            self._tv = None
        pygame.display.quit()

    def _draw(self, scene: Scene) -> None:
        surface = pygame.display.get_surface()
        if surface is None:
            raise pygame.error("the window has gone")
        if self._painter is None:
            self._painter = Painter(surface, self.settings.rotate)
        sheet = compose(
            scene,
            self._painter.size,
            layout=self.settings.layout,
            margin=self.settings.margin,
            windowed=self._windowed,
            appliance=self._appliance,
        )
        if changed := self._painter.paint(sheet.shapes):
            pygame.display.update(changed)

    def _open(self) -> None:
        _start_sdl()
        driver = pygame.display.get_driver()
        if driver in _UNSEEN and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
            raise pygame.error("no desktop and no screen were found")
        if driver == "x11":
            # X takes just the changed pixels from shared memory. Through OpenGL, every tick is a whole frame.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        is_console = driver.lower() == "kmsdrm"
        if is_console:
            prepare_sdl()
        pygame.display.set_caption("Tableside")
        self._set_mode(is_console=is_console)
        if is_console:
            self._tv = _Tv(self.settings.resolution)
        self._is_open, self.trouble = True, None

    def _set_mode(self, *, is_console: bool) -> None:
        desktop = next(iter(pygame.display.get_desktop_sizes()), _WINDOW)
        if is_console:
            size = choose_size(desktop, pygame.display.list_modes(), self.settings.resolution)
            pygame.display.set_mode(size, pygame.FULLSCREEN)
        elif self._windowed:
            scale = min(1, desktop[0] / _WINDOW[0], desktop[1] / _WINDOW[1])
            pygame.display.set_mode([round(side * scale) for side in _WINDOW], pygame.RESIZABLE)
        else:
            pygame.display.set_mode(desktop, pygame.FULLSCREEN)
        pygame.mouse.set_visible(False)
        pygame.event.set_blocked(pygame.MOUSEMOTION)
        # An input method would swallow the letter keys.
        pygame.key.stop_text_input()
        self._painter = self._shown = None

    def _take_events(self, now: float, released_at: float) -> None:
        events = pygame.event.get()
        # As the window loses the keyboard, SDL makes up a release for each key that is down. It is no tap.
        losing_focus = any(event.type == pygame.WINDOWFOCUSLOST for event in events)
        for event in events:
            if event.type == pygame.KEYDOWN:
                asked = self._keys.down(event, now, in_menu=self._in_menu)
                if self._appliance:
                    continue
                self.closed_by_user |= asked == "quit"
                if asked == "fullscreen":
                    self._windowed = not self._windowed
                    self.close()
                    self._open()
                    return
            elif event.type == pygame.KEYUP and not losing_focus:
                self._keys.up(event, released_at)
            elif event.type == pygame.QUIT:
                self.closed_by_user = True
            elif event.type in _REDRAW:
                self._painter = self._shown = None
        if losing_focus:
            self._keys.forget()

    def _lose(self, error: pygame.error) -> None:
        self.close()
        self._retry_at = self._now + _RETRY
        self.trouble = (
            f"No display ({error}). The clock runs on, with its captions here, and keeps looking for one. "
            "Plug in a screen, or start it from a desktop; on a Pi's console, be in the video, render and "
            "input groups. To run without a screen, use --headless."
        )


def _start_sdl() -> None:
    """With no desktop in sight it asks for the console alone, or Wayland would complain at every try."""
    clues = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in clues):
        os.environ["SDL_VIDEODRIVER"] = "kmsdrm"
    pygame.display.init()
