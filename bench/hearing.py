"""Whether the voice can be understood: uv run --extra piper --group hearing python -m bench.hearing

TABLESIDE_VOICES must name a folder that holds Piper's model. It takes about twenty minutes of one core.
"""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random
from types import SimpleNamespace

import numpy as np

from bench.recogniser import MODEL, RATE, Samples, resampled, transcribe
from drivers.sim.speaker import SimSpeaker
from drivers.sim.time import SimTime
from drivers.speaker import Sound, SoundError
from drivers.speech import Synthesiser
from engine.cards.call import call_showdown
from engine.cards.card import DECK
from engine.night.clock.schedule import Clock, period
from kiosk.common.captions import Caption
from kiosk.core.sentences import watch
from kiosk.features.catalogue import WATCHERS
from kiosk.files.houses import SHIPPED, read_house
from kiosk.hardware.settings import VoiceSettings
from kiosk.hardware.voice.build import build_piper, build_synthesiser
from kiosk.hardware.voice.chimes import CHIMES, chime_sound
from kiosk.hardware.voice.voice import Voice
from kiosk.hardware.voice.wording import spoken
from kiosk.join.schedule import Schedule
from tests.support.scoring import got_the_blinds, got_the_call, share_of_words

NOISE_DB = 5
TARGETS = {"quiet": 95, "noise": 85}
_MARGIN = 0.3


@dataclass(frozen=True)
class Case:
    caption: Caption
    understood: Callable[[str], bool]


def showdown(rng: Random) -> Case:
    """Two to four hands at a table of ten, dealt at random."""
    cards = rng.sample(DECK, 13)
    seats = rng.sample(range(1, 11), rng.randint(2, 4))
    call = call_showdown({seat: (cards.pop(), cards.pop()) for seat in seats}, cards[:5])
    caption = Caption(call.sentence, chime="showdown")
    return Case(caption, partial(got_the_call, seats=call.winners, hand=call.winning_hand))


def level_change(rng: Random) -> Case:
    """What the kiosk says as the clock moves on to any level of any house that it ships with."""
    house = read_house(rng.choice(sorted(SHIPPED.glob("*.toml"))), SHIPPED)
    row = rng.choice([row for row, level in enumerate(house.levels) if row and not level.is_break])
    before, after = (Schedule(1, 0, house, Clock("running", row=at), {}).snapshot() for at in (row - 1, row))
    (caption,) = (each for each in watch(WATCHERS, before, after) if each.topic == "level")
    now = period(house, row)
    blinds = {"small_blind": now.small_blind, "big_blind": now.big_blind}
    return Case(caption, partial(got_the_blinds, **blinds, has_ante=bool(now.ante)))


def cases(seed: int, count: int) -> list[Case]:
    rng = Random(seed)
    return [(showdown, level_change)[number % 2](rng) for number in range(count)]


def record(synthesiser: Synthesiser, caption: Caption) -> tuple[Samples, float]:
    """What a Voice plays for it, chime and pauses too, and the level of the speech while it sounds."""
    clock, speaker = SimTime(), SimSpeaker()
    voice, began = Voice(speaker, synthesiser, clock), clock.now()
    track, speech = np.zeros(30 * RATE, np.float32), []
    voice.say(caption.text, caption.chime)
    end = 0
    while (due := voice.deadline()) is not None:
        clock.move_to(max(due, clock.now()))
        voice.step(clock.now())
        if voice.trouble:
            raise SoundError(voice.trouble)
        if speaker.played:
            sound, loudness = speaker.played.pop()
            samples = loudness * resampled(
                np.frombuffer(sound.samples, "<i2") / np.float32(32768), sound.rate
            )
            start = round((_MARGIN + clock.now() - began) * RATE)
            end = start + len(samples)
            track[start:end] = samples
            if sound not in map(chime_sound, CHIMES):
                speech.append(samples)
    return track[: end + round(_MARGIN * RATE)], active_level(np.concatenate(speech))


def active_level(speech: Samples) -> float:
    """RMS without the pauses, or else longer pauses would earn a voice quieter noise."""
    powers = (speech[: len(speech) // 320 * 320].reshape(-1, 320) ** 2).mean(axis=1)
    return float(np.sqrt(powers[powers > powers.max() / 1000].mean()))


def with_noise(track: Samples, level: float, rng: np.random.Generator) -> Samples:
    """Pink noise, from 100 Hz up: a rumble below that would count as noise, and hide nothing."""
    pitches = np.fft.rfftfreq(len(track), 1 / RATE)
    spectrum = np.fft.rfft(rng.standard_normal(len(track))) * (pitches >= 100) / np.sqrt(pitches.clip(100))
    noise = np.fft.irfft(spectrum, len(track))
    return (track + noise * level / noise.std() / 10 ** (NOISE_DB / 20)).astype(np.float32)


def in_each_room(synthesiser: Synthesiser, told: Sequence[Case], seed: int) -> dict[str, list[Samples]]:
    # With no more than `render` to call, the Voice waits for each sentence, however slow this machine is.
    waited_for = SimpleNamespace(check=synthesiser.check, render=cache(synthesiser.render))
    recorded, rng = [record(waited_for, case.caption) for case in told], np.random.default_rng(seed)
    return {
        "quiet": [track for track, _ in recorded],
        "noise": [with_noise(track, level, rng) for track, level in recorded],
    }


def score(label: str, told: Sequence[Case], clips: Sequence[Samples]) -> float:
    """The per cent that was understood. Every miss is printed."""
    heard = list(zip(told, transcribe(clips), strict=True))
    missed = [(case, text) for case, text in heard if not case.understood(text)]
    calls = sum(case.caption.chime == "showdown" for case, _ in missed)
    words = np.mean([share_of_words(text, spoken(case.caption.text)) for case, text in heard])
    print(
        f"{label}: missed {calls} calls and {len(missed) - calls} levels; {words:.0%} of all words were right"
    )
    for case, text in missed:
        print(f"  {case.caption.text!r} was heard as {text[:150]!r}")
    sys.stdout.flush()
    return 100 * (len(told) - len(missed)) / len(told)


def keep(folder: Path, label: str, clips: Sequence[Samples]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, clip in enumerate(clips):
        sound = Sound((clip.clip(-1, 1) * 32767).astype("<i2").tobytes(), RATE)
        (folder / f"{label}-{number:03}.wav").write_bytes(sound.wav())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=4, help="tune on another than the default")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--model", help="a Piper voice, as hardware.toml names it")
    parser.add_argument("--keep", type=Path, help="write the audio here")
    options = parser.parse_args()
    print(
        f"Method: {options.count} captions from seed {options.seed}, half showdown calls and half new levels,"
    )
    print(f"as the Voice plays them, heard by {MODEL} with no prompt. A call counts if every seat, rank and")
    print(f"kicker is right; a level, if both blinds are. The noise is pink, {NOISE_DB} dB below the speech.")
    told = cases(options.seed, options.count)
    try:
        with closing(build_piper(VoiceSettings(model=options.model))) as piper:
            while not piper.warm:
                piper.check()
                time.sleep(0.1)
            print(f"The natural voice is {piper.name}.", flush=True)
            voices = {"Piper": in_each_room(piper, told, options.seed)}
        voices["espeak-ng"] = in_each_room(build_synthesiser(VoiceSettings("espeak")), told, options.seed)
    except SoundError as error:
        sys.exit(str(error))
    scores = {}
    for name, rooms in voices.items():
        for room, clips in rooms.items():
            if options.keep:
                keep(options.keep, f"{name}-{room}", clips)
            scores[name, room] = score(f"{name}, {room}", told, clips)
    for room, target in TARGETS.items():
        natural, plain = scores["Piper", room], scores["espeak-ng", room]
        print(f"{room}: Piper {natural:.0f}% (target {target}%), espeak-ng {plain:.0f}%")
    if any(scores["Piper", room] < target for room, target in TARGETS.items()):
        sys.exit("Piper missed its target.")


if __name__ == "__main__":
    main()
