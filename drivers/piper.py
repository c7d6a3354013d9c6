"""Piper, a natural voice. It stays running in a process of its own, as its model takes seconds to load."""

import contextlib
import os
import select
import subprocess
import sys
import tempfile
import time
import wave
from pathlib import Path

from drivers.speaker import Sound, SoundError
from drivers.speech import Synthesiser, plain

_MEMORY = "/dev/shm"  # spares the SD card
_RESTART = 60.0


class Piper:
    """Piper's command line takes a line of text, writes a WAV file, and logs the file's name."""

    def __init__(
        self, model: Path, speed: int = 100, *, python: str = sys.executable, patience: float = 10.0
    ) -> None:
        self._model = model
        self._command = [python, "-m", "piper", f"--model={model}", f"--length-scale={100 / speed:.2f}"]
        self._patience = patience
        self._process: subprocess.Popen[bytes] | None = None
        self._folder: tempfile.TemporaryDirectory[str] | None = None
        self._log = b""
        self._warm = False
        self._fault = ""
        self._restart_at = 0.0

    @property
    def name(self) -> str:
        return f"Piper ({self._model.stem}{'' if self._warm else ', still loading'})"

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def warm(self) -> bool:
        return self._warm

    def check(self) -> None:
        if self._process is None and time.monotonic() >= self._restart_at:
            self._start()
        if self._process is not None and self._answer(0.0) is not None:
            self._warm, self._fault = True, ""
        if self._fault:
            raise SoundError(self._fault)

    def render(self, text: str) -> Sound:
        self.check()
        if not self._warm:
            raise SoundError("Piper is still loading.")
        self._ask(text)
        sound = self._answer(self._patience)
        if sound is None:
            raise self._fail("Piper is too slow here. Choose a lighter model.")
        return sound

    def close(self) -> None:
        process, self._process, self._warm = self._process, None, False
        if process is not None:
            process.kill()
            with contextlib.suppress(OSError), process:  # closes its pipes, and waits
                pass
        if self._folder is not None:
            self._folder.cleanup()
            self._folder = None

    def _start(self) -> None:
        for file in (self._model, Path(f"{self._model}.json")):
            if not os.access(file, os.R_OK):
                raise SoundError(f"Piper's voice {file} is missing. Run the installer with --piper.")
        try:
            memory = _MEMORY if os.access(_MEMORY, os.W_OK) else None
            self._folder = tempfile.TemporaryDirectory(prefix="tableside-voice-", dir=memory)
            self._process = subprocess.Popen(
                ["nice", *self._command, "--sentence-silence=0.2", f"--output-dir={self._folder.name}"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                bufsize=0,
                env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            )
        except OSError as error:
            raise self._fail(f"Piper did not start ({error.strerror}).") from error
        self._log = b""
        self._ask("Ready.")

    def _ask(self, text: str) -> None:
        assert self._process is not None
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):  # if it has died, its log says why
            self._process.stdin.write(f"{plain(text) or '.'}\n".encode())

    def _answer(self, seconds: float) -> Sound | None:
        assert self._process is not None
        assert self._process.stderr is not None
        until = time.monotonic() + seconds
        while select.select([self._process.stderr], [], [], max(0.0, until - time.monotonic()))[0]:
            more = self._process.stderr.read(4096)
            if not more:
                raise self._fail(self._last_words())
            self._log = (self._log + more)[-8192:]
            if b".wav\n" in self._log:
                self._log = b""
                return self._collect()
            if seconds and time.monotonic() > until:
                break
        return None

    def _collect(self) -> Sound:
        assert self._folder is not None
        try:
            (path,) = Path(self._folder.name).iterdir()
            with wave.open(str(path)) as reader:
                sound = Sound(reader.readframes(reader.getnframes()), reader.getframerate())
            path.unlink()
        except (OSError, ValueError, EOFError, wave.Error) as error:
            raise self._fail("Piper made no sound. Run the installer with --piper.") from error
        return sound

    def _last_words(self) -> str:
        if b"No module named piper" in self._log:
            return "Piper is not installed. Run the installer with --piper, or install tableside[piper]."
        return f"Piper stopped. Check that {self._model.name} is whole, and that 400 MB of memory is free."

    def _fail(self, fault: str) -> SoundError:
        self.close()
        self._fault, self._restart_at = fault, time.monotonic() + _RESTART
        return SoundError(fault)


class Understudied:
    """The first voice while it can speak, and the second whenever it cannot. `trouble` says why."""

    def __init__(self, first: Synthesiser, second: Synthesiser) -> None:
        self._first = first
        self._second = second
        self.trouble: str | None = None

    @property
    def name(self) -> str:
        return self._first.name

    def check(self) -> None:
        try:
            self._first.check()
            self.trouble = None
        except SoundError as error:
            self.trouble = f"The plain voice stands in. {error}"
            self._second.check()

    def render(self, text: str) -> Sound:
        try:
            return self._first.render(text)
        except SoundError:
            self.check()
            return self._second.render(text)

    def close(self) -> None:
        self._first.close()
        self._second.close()
