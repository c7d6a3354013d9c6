"""A speaker and a voice that make no noise, and keep what they were given."""

from collections import deque

from drivers.speaker import Sound, SoundError

_RATE = 100
_LETTERS_A_SECOND = 14


class SimSpeaker:
    def __init__(self) -> None:
        self.plugged_in = True
        self.played: deque[tuple[Sound, float]] = deque(maxlen=100)
        self.hushed = 0

    def check(self) -> None:
        if not self.plugged_in:
            raise SoundError("No sound: the simulated speaker is unplugged.")

    def play(self, sound: Sound, loudness: float) -> None:
        self.check()
        self.played.append((sound, loudness))

    def hush(self) -> None:
        self.hushed += 1

    def close(self) -> None:
        pass

    @property
    def heard(self) -> list[str]:
        """The sentences that reached the speaker, without the chimes."""
        return [sound.samples.rstrip(b"\0").decode() for sound, _ in self.played if sound.rate == _RATE]


class SimSynthesiser:
    """Its sound is the text itself, padded to last as long as saying it would."""

    name = "a simulated voice"

    def __init__(self) -> None:
        self.installed = True

    def check(self) -> None:
        if not self.installed:
            raise SoundError("No voice: the simulated voice is missing.")

    def render(self, text: str) -> Sound:
        self.check()
        return Sound(text.encode().ljust(2 * (_RATE * len(text) // _LETTERS_A_SECOND), b"\0"), _RATE)

    def close(self) -> None:
        pass
