"""Install outside the checkout, and run the kiosk, its web pages and the demo from there.

`python -m bench.installs` tries a built wheel and a git URL (the last commit), each on Python 3.11 and 3.13.
`python -m bench.installs --wheel` tries the wheel on this Python. It needs uv, and the packages.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from kiosk.web.keys import noted_port

ROOT = Path(__file__).resolve().parent.parent
PAGES = ROOT / "kiosk" / "web" / "pages"
UV = os.environ.get("UV") or shutil.which("uv") or "uv"
NO_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONPATH": ""}


def uv(*arguments, cwd):
    subprocess.run([UV, "--quiet", *map(str, arguments)], cwd=cwd, check=True)


def try_the_kiosk(tableside, scratch):
    data = scratch / "data"
    command = [tableside, "--house", "league", "--data", data, "--port", "0"]
    with subprocess.Popen(
        command, cwd=scratch, env=os.environ | NO_DEVICES, stdout=subprocess.DEVNULL
    ) as kiosk:
        try:
            give_up = time.monotonic() + 60
            while not (port := noted_port(data)):
                assert kiosk.poll() is None, "the kiosk stopped"
                assert time.monotonic() < give_up, "the kiosk opened no port"
                time.sleep(0.1)
            headers = {"Authorization": f"Bearer {(data / 'director.token').read_text().strip()}"}

            def fetch(path, body=None):
                request = Request(f"http://127.0.0.1:{port}{path}", body, headers)
                with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
                    return response.read()

            assert (
                json.loads(fetch("/api/commands", b'{"type": "start"}'))["view"]["clock"]["state"]
                == "running"
            )
            assert json.loads(fetch("/api/listings/rulings"))
            for path in ("/", "/wall", "/director", "/dealer"):
                assert b"<script" in fetch(path), path
            for script in [*PAGES.rglob("*.js"), *PAGES.rglob("*.css")]:
                assert fetch(f"/static/{script.relative_to(PAGES)}"), script
        finally:
            kiosk.terminate()
    assert kiosk.returncode == 0


def try_the_demo(tableside, scratch):
    command = [tableside, "demo", "--speed", "1000", "--seed", "1", "--port", "0"]
    done = subprocess.run(
        command,
        cwd=scratch,
        env=os.environ | NO_DEVICES,
        capture_output=True,
        text=True,
        timeout=300,
        check=True,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert " wins with " in done.stdout
    assert "The night is finished." in done.stdout


def main():
    with tempfile.TemporaryDirectory() as folder:
        uv("build", "--wheel", "--out-dir", folder, cwd=ROOT)
        sources = {"a wheel": next(Path(folder).glob("*.whl")), "a git URL": f"git+{ROOT.as_uri()}"}
        trials = [(source, python) for python in ("3.11", "3.13") for source in sources]
        for number, (source, python) in enumerate([("a wheel", sys.executable)] if sys.argv[1:] else trials):
            scratch = Path(folder, str(number))
            scratch.mkdir()
            uv("venv", "--python", python, "venv", cwd=scratch)
            uv("pip", "install", "--python", "venv", sources[source], cwd=scratch)
            try_the_kiosk(scratch / "venv/bin/tableside", scratch)
            try_the_demo(scratch / "venv/bin/tableside", scratch)
            version = subprocess.check_output([scratch / "venv/bin/python", "--version"], text=True).strip()
            print(f"From {source}, on {version}: the kiosk, its web pages and the demo all ran.")


if __name__ == "__main__":
    main()
