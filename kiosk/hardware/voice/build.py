"""The real voice that hardware.toml asks for."""

import os
import sys
from pathlib import Path

from drivers.clarity import clearer
from drivers.piper import Piper, Understudied
from drivers.speaker import MixerSpeaker
from drivers.speech import Espeak, Synthesiser
from drivers.time import Time
from kiosk.hardware.settings import VoiceSettings
from kiosk.hardware.voice.voice import PATIENCE, Voice
from kiosk.hardware.voice.wording import HELD

USUAL_MODEL = "en_US-ljspeech-medium"
# A Pi with 2 GB reports about 1.8, and one with 1 GB about 0.9. Piper keeps a third of one.
LEAST_MEMORY = 1.5  # GB
_PATIENCE_WHEN_ASKED_FOR = 10.0


def build_voice(settings: VoiceSettings, time: Time) -> Voice:
    """Nothing is opened or started until its first step."""
    return Voice(
        MixerSpeaker(settings.device),
        build_synthesiser(settings),
        time,
        reason=choose_engine(settings)[1],
        patience=_PATIENCE_WHEN_ASKED_FOR if settings.engine == "piper" else PATIENCE,
    )


def choose_engine(settings: VoiceSettings) -> tuple[str, str]:
    """Which of "piper", "espeak" and "none" is to speak, and a sentence that says why."""
    if settings.engine != "auto":
        return settings.engine, f'hardware.toml sets voice.engine to "{settings.engine}".'
    if settings.model is not None:
        return "piper", "hardware.toml names its model."
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    if memory < LEAST_MEMORY:
        return "espeak", f"Piper, which is clearer, needs a Pi with 2 GB, and this machine has {memory:.1f}."
    if piper_model(settings) is None:
        return "espeak", f"Piper is clearer, but has no model in {_voices()}. Run the installer with --piper."
    return "piper", f"Its model is installed, and {memory:.1f} GB of memory is enough."


def build_synthesiser(settings: VoiceSettings) -> Synthesiser | None:
    engine, _ = choose_engine(settings)
    if engine == "none":
        return None
    espeak = Espeak(settings.accent, 155 * settings.speed // 100)
    if engine == "espeak":
        return espeak
    return Understudied(build_piper(settings), espeak)


def build_piper(settings: VoiceSettings, python: str = sys.executable) -> Piper:
    model = piper_model(settings) or _voices() / f"{USUAL_MODEL}.onnx"
    return Piper(model, settings.speed, python=python, shape=clearer, phonemes=HELD)


def piper_model(settings: VoiceSettings) -> Path | None:
    """The model that is named, by its path or by its name in the voices folder, or else the first there."""
    if settings.model is None:
        return min(_voices().glob("*.onnx"), default=None)
    return _voices() / os.path.expanduser(settings.model.removesuffix(".onnx") + ".onnx")  # noqa: PTH111


def _voices() -> Path:
    return Path(os.environ.get("TABLESIDE_VOICES", "/opt/tableside/voices"))
