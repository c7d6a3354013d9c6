"""How soon each voice is heard, and what it costs: python -m bench.voice [--keep FOLDER]

Piper is measured if it is installed for --piper-python, and TABLESIDE_VOICES holds a model.
"""

import argparse
import os
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path

from drivers.device import Worker
from drivers.speaker import MixerSpeaker, Sound, SoundError
from drivers.speech import Espeak, Synthesiser
from drivers.time import SystemTime
from kiosk.hardware.settings import VoiceSettings
from kiosk.hardware.voice.build import build_piper, piper_model
from kiosk.hardware.voice.voice import Voice
from kiosk.hardware.voice.wording import spoken

CAPTIONS = {
    "level": "Level 5. Blinds are 1,500 / 3,000, ante 3,000.",
    "showdown": "Seat 3 wins with two pair, kings and nines, ace kicker.",
}
ROUNDS = 7


class TimedSpeaker(MixerSpeaker):
    def __init__(self) -> None:
        super().__init__()
        self.sounded = threading.Event()

    def play(self, sound: Sound, loudness: float) -> None:
        super().play(sound, loudness)
        self.sounded.set()


def delays(
    synthesiser: Synthesiser, caption: str, chime: str | None, *, foreseen: bool = False
) -> list[float]:
    speaker = TimedSpeaker()
    speaker.check()
    found = []
    for _ in range(ROUNDS):
        voice = Voice(speaker, synthesiser, SystemTime())
        voice.foresee([caption] if foreseen else [])
        while voice.deadline() is not None and not voice.trouble:  # until it has nothing left to render
            voice.step(SystemTime().now())
            time.sleep(0.01)
        worker = Worker("voice", voice, SystemTime())
        voice.wake = worker.wake
        worker.start()
        speaker.sounded.clear()
        began = time.perf_counter()
        voice.say(caption, chime)
        if not speaker.sounded.wait(30):
            sys.exit(f"Nothing was heard. {voice.trouble}")
        found.append(1000 * (time.perf_counter() - began))
        worker.stop(30)
        synthesiser.render("Done.")  # so that the next round is not behind this one's last sentence
    speaker.close()
    return found


def report(name: str, synthesiser: Synthesiser, keep: Path | None) -> None:
    for kind, caption in CAPTIONS.items():
        sound = synthesiser.render(spoken(caption))
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
            (keep / f"{name}-{kind}.wav").write_bytes(sound.wav())
        words, chime = delays(synthesiser, caption, None), delays(synthesiser, caption, kind)
        ahead = delays(synthesiser, caption, None, foreseen=True)
        print(
            f"{name:10} {kind:9} {sound.seconds:4.1f} s of audio;"
            f" first word after {statistics.median(words):4.0f} ms (worst {max(words):.0f}),"
            f" or {statistics.median(ahead):.0f} ms if it was foreseen,"
            f" or its chime after {statistics.median(chime):.0f} ms (worst {max(chime):.0f})"
        )


def peak_megabytes(pid: int | None) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def espeak_megabytes() -> float:
    """Read while it waits to write the rest: a child's own account would include this process's size."""
    command = ["espeak-ng", "-v", "en-gb", "--stdout", spoken(CAPTIONS["level"])]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        process.stdout.read(30_000)
        peak = peak_megabytes(process.pid)
        process.stdout.read()
    return peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="write the audio here")
    parser.add_argument("--piper-python", default=sys.executable)
    options = parser.parse_args()
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    print(f"Method: from Voice.say until SDL's mixer has the sound, on the real thread; median of {ROUNDS}.")
    print("The mixer's buffer adds up to 46 ms. Memory is the voice process's peak resident size. No target.")
    report("espeak-ng", Espeak(), options.keep)
    print(f"espeak-ng  {espeak_megabytes():.0f} MB, only while it renders")
    if (model := piper_model(VoiceSettings())) is None:
        print("piper      not measured: set TABLESIDE_VOICES to a folder that holds a model")
        return
    piper = build_piper(VoiceSettings(), options.piper_python)
    try:
        began = time.perf_counter()
        while not piper.warm:
            piper.check()
            time.sleep(0.01)
        print(f"piper      {model.stem}, ready {time.perf_counter() - began:.1f} s after its start")
        report("piper", piper, options.keep)
        print(f"piper      {peak_megabytes(piper.pid):.0f} MB, all night")
    except SoundError as error:
        sys.exit(str(error))
    finally:
        piper.close()


if __name__ == "__main__":
    main()
