"""Pictures and recordings as people have them, and ways to look at what the kiosk made of them."""

import base64
from io import BytesIO

import av
import numpy as np
from PIL import ExifTags, Image

from drivers.speaker import RATE, Sound
from kiosk.files.media.pictures import fit_picture
from kiosk.files.media.sounds import fit_sound
from kiosk.hardware.voice.chimes import CHIMES, chime_sound

RED, GREEN, BLUE, WHITE = (220, 30, 30), (30, 200, 30), (30, 30, 220), (240, 240, 240)
CORNERS = [RED, GREEN, BLUE, WHITE]
PITCHES = {"level": 300, "break": 400, "last_minute": 500}


def quarters(width=120, height=80):
    """Red and green over blue and white."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata(CORNERS)
    return picture.resize((width, height), Image.Resampling.NEAREST)


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def plain(colour):
    return saved(Image.new("RGB", (32, 18), colour))


def camera_notes(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Make] = "Phone of Ann"
    exif[ExifTags.IFD.GPSInfo] = {
        ExifTags.GPS.GPSLatitudeRef: "N",
        ExifTags.GPS.GPSLatitude: (51.0, 30.0, 2.0),
    }
    return exif


def phone_photo():
    """Twelve megapixels, taken upright, and so stored on its side."""
    on_its_side = quarters(3024, 4032).transpose(Image.Transpose.ROTATE_90)
    return saved(on_its_side, "JPEG", exif=camera_notes(6))


def corners(data):
    """The colour in the middle of each quarter, as the nearest of the four if it is close to one."""
    picture = Image.open(BytesIO(data)).convert("RGB")
    seen = [
        picture.getpixel((picture.width * x // 4, picture.height * y // 4)) for y in (1, 3) for x in (1, 3)
    ]
    return [
        next((near for near in CORNERS if np.abs(np.subtract(near, each)).max() < 16), each) for each in seen
    ]


def tone(pitch=440, seconds=1.0, rate=44_100, loudness=0.5):
    return loudness * np.sin(2 * np.pi * pitch * np.arange(round(seconds * rate)) / rate)


def recorded(samples, container="wav", codec="pcm_s16le", rate=44_100, layout="stereo"):
    file = BytesIO()
    with av.open(file, "w", container) as recording:
        stream = recording.add_stream(codec, rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(np.asarray([samples], np.float32), "flt", "mono")
        frame.rate, frame.pts = rate, 0
        recording.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def samples_of(sound: Sound):
    return np.frombuffer(sound.samples, "<i2") / 32767


def pitch_of(sound: Sound):
    """To the nearest ten cycles."""
    return round(np.abs(np.fft.rfft(samples_of(sound))).argmax() / sound.seconds, -1)


def text(data):
    return base64.b64encode(data).decode()


def fit_in_this_process(monkeypatch):
    """For tests of what becomes of a file afterwards, which need not each wait for a process to start."""

    def fit(file, name, side):
        file.seek(0)
        return fit_picture(file, side) if side else fit_sound(file)

    monkeypatch.setattr("kiosk.files.media.fitting.fit", fit)


def dress(evening):
    """A venue with one of everything. It gives the summary's `look`."""
    evening.do("set_look", theme="felt", hidden=["prize_pool"], large_logo=True)
    evening.do("set_logo", base64=text(plain("gold")), name="crown.png")
    evening.do("set_background", base64=text(saved(quarters(), "JPEG")), name="bar.jpg")
    for colour in ("red", "green", "blue"):
        evening.do("add_slide", base64=text(plain(colour)), name=f"{colour}.png")
    for occasion, pitch in PITCHES.items():
        evening.do("set_sound", occasion=occasion, base64=text(recorded(tone(pitch))), name=f"{occasion}.wav")
    return evening.view["look"]


def files_in(folder):
    return {path.name: path.read_bytes() for path in (folder / "media").glob("*")}


def played(station):
    """What has reached its speaker since this was last asked: sentences, "chime", or a venue's occasion."""
    speaker = station.devices.voice._speaker
    sentences, chimes = iter(speaker.heard), [chime_sound(name) for name in CHIMES]
    occasions = {pitch: occasion for occasion, pitch in PITCHES.items()}
    sounds = [sound for sound, _ in speaker.played]
    speaker.played.clear()
    return [
        "chime" if sound in chimes else occasions[pitch_of(sound)] if sound.rate == RATE else next(sentences)
        for sound in sounds
    ]
