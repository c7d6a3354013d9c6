"""The real voice that hardware.toml asks for."""

import os
from pathlib import Path

from drivers.piper import Piper, Understudied
from drivers.speaker import MixerSpeaker
from drivers.speech import Espeak, Synthesiser
from drivers.time import Time
from kiosk.hardware import VoiceSettings
from kiosk.voice.voice import Voice

USUAL_MODEL = "en_US-ljspeech-medium"


def build_voice(settings: VoiceSettings, time: Time) -> Voice:
    """Nothing is opened or started until its first step."""
    return Voice(MixerSpeaker(settings.device), build_synthesiser(settings), time)


def build_synthesiser(settings: VoiceSettings) -> Synthesiser | None:
    if settings.engine == "none":
        return None
    espeak = Espeak(settings.accent, 155 * settings.speed // 100)
    model = piper_model(settings)
    if settings.engine == "espeak" or (settings.engine == "auto" and model is None):
        return espeak
    return Understudied(Piper(model or _voices() / f"{USUAL_MODEL}.onnx", settings.speed), espeak)


def piper_model(settings: VoiceSettings) -> Path | None:
    """The model that is named, by its path or by its name in the voices folder, or else the first there."""
    if settings.model is None:
        return min(_voices().glob("*.onnx"), default=None)
    return _voices() / os.path.expanduser(settings.model.removesuffix(".onnx") + ".onnx")  # noqa: PTH111


def _voices() -> Path:
    return Path(os.environ.get("TABLESIDE_VOICES", "/opt/tableside/voices"))
