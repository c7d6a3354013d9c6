"""The recordings that people really have."""

from io import BytesIO

import numpy as np
import pytest

from drivers.speaker import Sound
from kiosk.files.media.fitted import Unfit
from kiosk.files.media.sounds import fit_sound
from tests.support.media import phone_photo, pitch_of, plain, recorded, samples_of, tone


def fitted(data):
    made = fit_sound(BytesIO(data))
    return Sound.from_wav(made.data), made.note


@pytest.mark.parametrize(
    ("container", "codec", "rate", "layout"),
    [
        ("wav", "pcm_u8", 8000, "mono"),
        ("wav", "pcm_mulaw", 8000, "mono"),
        ("wav", "pcm_s16le", 44_100, "stereo"),
        ("wav", "pcm_s24le", 96_000, "5.1"),
        ("wav", "pcm_f32le", 192_000, "stereo"),
        ("aiff", "pcm_s16be", 44_100, "stereo"),
        ("mp3", "libmp3lame", 44_100, "stereo"),
        ("ogg", "libopus", 48_000, "mono"),
        ("ogg", "flac", 44_100, "stereo"),
        ("webm", "libopus", 48_000, "mono"),
        ("flac", "flac", 48_000, "stereo"),
        ("ipod", "aac", 48_000, "mono"),
        ("ipod", "alac", 44_100, "mono"),
        ("adts", "aac", 44_100, "stereo"),
    ],
)
def test_each_kind_keeps_its_pitch_and_its_length(container, codec, rate, layout):
    sound, note = fitted(recorded(tone(660, 1, rate), container, codec, rate, layout))
    assert (pitch_of(sound), round(sound.seconds, 1), note) == (660, 1.0, "")


def test_a_voice_memo_starts_at_once_and_ends_when_it_does():
    hiss = np.random.default_rng(1).normal(0, 0.0005, 3 * 44_100)
    sound, _ = fitted(recorded(np.concatenate([hiss, tone(), hiss]), "ipod", "aac"))
    assert round(sound.seconds, 1) == 1.0


def test_a_faint_one_and_a_loud_one_come_out_alike():
    faint, loud = (samples_of(fitted(recorded(tone(loudness=each)))[0]) for each in (0.02, 1))
    assert faint.max() == pytest.approx(loud.max(), abs=0.01)
    assert 0.2 < loud.max() <= 0.7


def test_a_whole_song_fades_out_after_its_opening_and_says_so():
    song = np.concatenate([tone(440, 10, 8000), tone(880, 200, 8000)])
    sound, note = fitted(recorded(song, rate=8000, layout="mono"))
    assert (pitch_of(sound), sound.seconds) == (440, 6)
    assert np.abs(samples_of(sound)[-200:]).max() < 0.01
    assert "first 6 seconds" in note


def test_an_mp3_with_rubbish_in_it_or_cut_off_plays_what_it_has():
    whole = recorded(tone(660, 2), "mp3", "libmp3lame")
    half = len(whole) // 2
    for data in (whole[:half], whole[:half] + bytes(700) + whole[half:] + b"APETAGEX" + bytes(300)):
        assert pitch_of(fitted(data)[0]) == 660


def test_a_tag_in_an_old_code_page_is_no_obstacle():
    tagged = recorded(tone(660))
    assert b"Lavf" in tagged
    assert pitch_of(fitted(tagged.replace(b"Lavf", "Café".encode("cp1252")))[0]) == 660


def test_silence_is_refused():
    with pytest.raises(Unfit, match=r"is silent\. Record it again"):
        fitted(recorded(tone(loudness=0)))


def test_what_is_no_sound_is_refused(tmp_path):
    (tmp_path / "other.wav").write_bytes(recorded(tone()))
    memo = recorded(tone(), "ipod", "aac")
    playlist = f"ffconcat version 1.0\nfile {tmp_path / 'other.wav'}\n".encode()
    for data in (
        plain("red"),
        phone_photo(),
        b"Ann,1\n",
        memo[: len(memo) // 2],
        recorded(tone())[:44],
        playlist,
    ):
        with pytest.raises(Unfit, match="is not a sound, or is damaged"):
            fitted(data)
