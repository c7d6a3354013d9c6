"""A room that listens to a Voice on simulated time, and a natural voice as slow as a small Pi's."""

from drivers.piper import Understudied
from drivers.sim.speaker import SimSpeaker, SimSynthesiser
from drivers.sim.time import SimTime
from kiosk.hardware.voice.voice import Voice


class Room:
    def __init__(self, synthesiser=None, time=None):
        self.time, self.speaker = time or SimTime(), SimSpeaker()
        self.synthesiser = synthesiser or SimSynthesiser()
        self.voice = Voice(self.speaker, self.synthesiser, self.time)
        self.say = self.voice.say

    def wait(self, seconds):
        until = self.time.now() + seconds
        self.voice.step(self.time.now())
        while (due := self.voice.deadline()) is not None and due <= until:
            self.time.move_to(due)
            self.voice.step(self.time.now())
        self.time.move_to(until)


class Slow(SimSynthesiser):
    """It takes `seconds` over each sentence, and speaks in capitals, so that a test can tell it from the plain one."""

    def __init__(self, time, seconds):
        super().__init__()
        self._time, self._seconds = time, seconds
        self._ready, self._rendering, self._done_at = set(), None, 0.0

    def prepare(self, sentences):
        if self._time.now() >= self._done_at:
            self._ready, self._rendering = self._ready | {self._rendering}, None
        self._ready &= set(sentences)
        missing = [each for each in sentences if each not in self._ready and self.installed]
        if missing and self._rendering is None:
            self._rendering, self._done_at = missing[0], self._time.now() + self._seconds
        return missing

    def render(self, text):
        self.check()
        assert text in self._ready, "the voice's thread would have had to wait"
        return super().render(text.upper())


def give_a_slow_voice(station, time, seconds):
    """Returns the speaker that it plays on."""
    devices, speaker = station.devices, SimSpeaker()
    devices.detach(devices.voice)
    devices.voice = devices.attach(Voice(speaker, Understudied(Slow(time, seconds), SimSynthesiser()), time))
    return speaker
