"""The real voice that hardware.toml asks for."""

from drivers.speaker import MixerSpeaker
from drivers.speech import Espeak, Synthesiser
from drivers.time import Time
from kiosk.hardware import VoiceSettings
from kiosk.voice.voice import Voice


def build_voice(settings: VoiceSettings, time: Time) -> Voice:
    """Nothing is opened or started until its first step."""
    return Voice(MixerSpeaker(settings.device), build_synthesiser(settings), time)


def build_synthesiser(settings: VoiceSettings) -> Synthesiser | None:
    if settings.engine == "none":
        return None
    return Espeak(settings.accent, 155 * settings.speed // 100)
