import importlib.util
import os
import sys
import time
from array import array

import pytest

from drivers.piper import MOST_KEPT, Piper, Understudied
from drivers.sim.speaker import SimSynthesiser
from drivers.sim.time import SimTime
from drivers.speaker import sound_cards
from drivers.speech import Espeak
from kiosk.hardware.settings import VoiceSettings
from kiosk.hardware.voice.build import build_piper, build_synthesiser, build_voice, piper_model
from kiosk.hardware.voice.wording import spoken
from tests.support import needs

# Answers as Piper's command line does, with the text for samples.
STAND_IN = """
import sys, time, wave
folder = next(word for word in sys.argv if word.startswith("--output-dir=")).partition("=")[2]
for count, line in enumerate(sys.stdin):
    if "die" in line:
        sys.exit("Killed")
    if "hang" in line:
        time.sleep(60)
    with wave.open(f"{folder}/{count}.wav", "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(line.strip().encode("utf-16-le"))
    print(f"INFO:__main__:Wrote {folder}/{count}.wav", file=sys.stderr)
"""
CALLS = ["Level 5. Blinds are 1,500 / 3,000, ante 3,000.", "Seat 3 wins with two pair, kings and nines."]


def until(done):
    give_up = time.monotonic() + 60
    while not done():
        assert time.monotonic() < give_up
        time.sleep(0.01)


@pytest.fixture
def model(tmp_path):
    for name in ("voice.onnx", "voice.onnx.json"):
        (tmp_path / name).touch()
    return tmp_path / "voice.onnx"


@pytest.fixture
def voices(model, monkeypatch):
    (model.parent / "piper.py").write_text(STAND_IN)
    monkeypatch.setenv("PYTHONPATH", str(model.parent))
    piper = Piper(model, patience=1, phonemes={"nines": "nainz"})
    voices = Understudied(piper, SimSynthesiser())
    assert voices.render("Loading.").samples.startswith(b"Loading.")
    assert voices.trouble is None
    until(lambda: voices.check() or piper.warm)
    yield voices
    voices.close()


def test_one_process_speaks_sentence_after_sentence(voices):
    for text, said in [("Zoë\nwins.", "Zoë wins."), ("--help [[x]]", "--help x")]:
        assert voices.render(text).samples.decode("utf-16-le") == said


def test_a_word_is_given_as_its_sounds_and_keeps_its_pause(voices):
    said = voices.render("Three nines, not canines or nines again").samples.decode("utf-16-le")
    assert said == "Three [[ nainz, ]] not canines or [[ nainz ]] again"


@pytest.mark.parametrize(("text", "why"), [("Now die.", "Piper stopped"), ("Now hang.", "too slow")])
def test_the_plain_voice_finishes_a_sentence_that_piper_drops(voices, text, why):
    assert voices.render(text).samples.startswith(text.encode())
    assert why in voices.trouble
    assert voices.render("Next.").samples.startswith(b"Next.")


def by_piper(sound):
    return sound.rate == 22050


def test_sentences_that_were_prepared_outlive_piper_and_no_others_are_kept(voices):
    levels = [f"Level {number}." for number in range(MOST_KEPT + 1)]
    until(lambda: not voices.prepare(["Old news."]))
    until(lambda: not voices.prepare(levels))
    until(lambda: not voices.prepare(["Now die.", *levels[: MOST_KEPT - 1]]))
    assert voices.render("Level 7.").samples.decode("utf-16-le") == "Level 7."
    assert not any(by_piper(voices.render(text)) for text in ("Old news.", levels[-1], "Now die."))
    assert "Piper stopped" in voices.trouble


def test_piper_is_asked_for_no_more_than_it_may_keep(voices):
    assert len(voices.prepare([f"Level {number}." for number in range(1000)])) == MOST_KEPT


def test_a_sentence_that_is_needed_too_soon_is_not_waited_for_and_piper_lives_on(voices):
    assert voices.prepare(["First.", "Second."]) == ["First.", "Second."]
    assert not by_piper(voices.render("Second."))
    until(lambda: not voices.prepare(["Third."]))
    assert voices.render("Third.").samples.decode("utf-16-le") == "Third."
    assert voices.trouble is None


def test_piper_that_hangs_while_it_works_ahead_is_stopped(voices):
    until(lambda: not voices.prepare(["Now hang."]))
    voices.check()
    assert "too slow" in voices.trouble


@pytest.mark.parametrize(
    ("gigabytes", "settings", "description"),
    [
        (1.8, {}, "Piper (voice, still loading). Its model is installed, and 1.8 GB of memory is enough."),
        (0.9, {}, "espeak-ng. Piper, which is clearer, needs a Pi with 2 GB, and this machine has 0.9."),
        (
            0.9,
            {"engine": "piper"},
            'Piper (voice, still loading). hardware.toml sets voice.engine to "piper".',
        ),
        (0.9, {"model": "voice"}, "Piper (voice, still loading). hardware.toml names its model."),
        (7.8, {"engine": "espeak"}, 'espeak-ng. hardware.toml sets voice.engine to "espeak".'),
    ],
)
def test_the_memory_chooses_the_voice_unless_a_setting_does(
    model, monkeypatch, gigabytes, settings, description
):
    monkeypatch.setenv("TABLESIDE_VOICES", str(model.parent))
    monkeypatch.setattr(os, "sysconf", {"SC_PHYS_PAGES": round(gigabytes * 2**18), "SC_PAGE_SIZE": 4096}.get)
    assert build_voice(VoiceSettings(**settings), SimTime()).description == f"Speaking with {description}"


def test_piper_that_is_not_installed_says_how_to_get_it(model):
    python = model.with_name("python")
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -IS "$@"\n')
    python.chmod(0o755)
    voices = Understudied(Piper(model, python=str(python)), SimSynthesiser())
    until(lambda: voices.check() or voices.trouble)
    assert "Piper is not installed" in voices.trouble


def test_piper_is_chosen_when_it_has_a_model(model, monkeypatch):
    needs.program("espeak-ng")
    monkeypatch.setenv("TABLESIDE_VOICES", str(model.parent))
    assert piper_model(VoiceSettings()) == piper_model(VoiceSettings(model="voice")) == model
    assert isinstance(build_synthesiser(VoiceSettings(engine="espeak")), Espeak)
    model.unlink()
    assert isinstance(build_synthesiser(VoiceSettings()), Espeak)
    assert "has no model" in build_voice(VoiceSettings(), SimTime()).description
    asked_for = build_synthesiser(VoiceSettings(engine="piper"))
    asked_for.check()
    assert "is missing" in asked_for.trouble


def check_speech(synthesiser):
    for call in CALLS:
        sound = synthesiser.render(spoken(call))
        assert 2 < sound.seconds < 10
        assert max(array("h", sound.samples)) > 8000


def test_espeak_says_a_level_change_and_a_showdown():
    needs.program("espeak-ng")
    check_speech(Espeak())


def test_piper_says_a_level_change_and_a_showdown():
    model = piper_model(VoiceSettings())
    if model is None or importlib.util.find_spec("piper") is None:
        pytest.skip("needs the piper extra, and a model in the folder that TABLESIDE_VOICES names")
    piper = build_piper(VoiceSettings())
    try:
        until(lambda: piper.check() or piper.warm)
        check_speech(piper)
    finally:
        piper.close()


def test_a_usb_speaker_comes_before_the_tv_and_the_tv_before_the_jack(tmp_path):
    (tmp_path / "cards").write_text(
        " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n"
        "                      bcm2835 Headphones\n"
        " 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n"
        " 3 [UACDemoV10     ]: USB-Audio - UACDemoV1.0\n"
    )
    assert sound_cards(tmp_path / "cards") == ["UACDemoV10", "vc4hdmi0", "Headphones"]
