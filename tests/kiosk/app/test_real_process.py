"""The kiosk as a venue runs it: a real process, a real screen and keyboard, and a real SIGKILL."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from kiosk.web.keys import note_port, noted_port
from tests.support import needs
from tests.support.kiosks import until


@pytest.fixture
def screen():
    reading, writing = os.pipe()
    command = [needs.program("Xvfb"), "-displayfd", str(writing), "-screen", "0", "1280x720x24", "-noreset"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], pass_fds=[writing], stderr=subprocess.DEVNULL
    ) as server:
        os.close(writing)
        with os.fdopen(reading) as told:
            yield {"DISPLAY": f":{told.readline().strip()}", "SDL_VIDEODRIVER": "x11"}
        server.terminate()


@contextmanager
def running(folder, environment, *options):
    """Gives the process, and a function that fetches its view."""
    note_port(folder, None)
    command = [sys.executable, "-m", "kiosk", "--data", folder, "--port", "0", *options]
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL_" not in name}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=needs.ROOT, env=bare | environment, **pipes) as process:
        try:
            port = until(lambda: noted_port(folder))
            yield (
                process,
                lambda: httpx.get(f"http://127.0.0.1:{port}/api/view", timeout=30, trust_env=False).json(),
            )
        finally:
            process.kill()


def test_it_takes_keys_is_killed_and_comes_back_where_it_was(screen, tmp_path):
    def press(*keys):
        subprocess.run([needs.program("xdotool"), "key", *keys], env=os.environ | screen, check=True)

    with running(tmp_path, screen, "--house", "league") as (_, view):
        press("e", "e", "e", "space", "Next", "o")
        before = until(lambda: (seen := view())["entries"] - seen["players_left"] == 1 and seen)
    assert (before["entries"], before["clock"]["state"], before["clock"]["level"]) == (3, "running", 2)

    with running(tmp_path, screen) as (_, view):
        after = view()
        assert (after["players"], after["clock"]["state"]) == (before["players"], "running")
        assert after["clock"]["level"] == 2
        assert 0 < before["clock"]["remaining_ms"] - after["clock"]["remaining_ms"] < 120_000
        press("u")
        until(lambda: view()["players_left"] == 3)


def test_with_no_display_gpio_or_sound_it_says_so_runs_on_and_stops_when_asked(tmp_path, tableside):
    with running(tmp_path, {}) as (process, view):
        assert view()["clock"]["state"] == "ready"
        second = tableside("--headless", "--data", tmp_path)
        assert (second.code, "Another Tableside is running" in second.err) == (2, True)
        httpx.post(
            f"http://127.0.0.1:{noted_port(tmp_path)}/api/commands",
            headers={"Authorization": f"Bearer {(tmp_path / 'director.token').read_text().strip()}"},
            content=json.dumps({"type": "start"}),
            trust_env=False,
        ).raise_for_status()
        assert any("Level 1. Blinds are 50 / 100." in line for line in process.stdout)
        process.terminate()
        assert process.wait(30) == 0
        assert "No display" in process.stderr.read()
