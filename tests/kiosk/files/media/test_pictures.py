"""The pictures that people really have."""

import struct
import zlib
from io import BytesIO

import numpy as np
import pillow_heif
import pygame
import pytest
from PIL import Image, ImageCms, PngImagePlugin

from kiosk.files.media.fitted import Unfit
from kiosk.files.media.pictures import MOST_KEPT_BYTES, fit_picture
from tests.support.media import CORNERS, camera_notes, corners, phone_photo, quarters, saved

Turn = Image.Transpose
# How a camera stores an upright scene, for each value of its orientation tag.
STORED = {
    1: None,
    2: Turn.FLIP_LEFT_RIGHT,
    3: Turn.ROTATE_180,
    4: Turn.FLIP_TOP_BOTTOM,
    5: Turn.TRANSPOSE,
    6: Turn.ROTATE_90,
    7: Turn.TRANSVERSE,
    8: Turn.ROTATE_270,
}


def fitted(data, side=1920):
    made = fit_picture(BytesIO(data), side)
    assert pygame.image.load(BytesIO(made.data)).size == opened(made).size
    assert opened(made).get_format_mimetype() == made.media_type
    return made


def opened(made):
    return Image.open(BytesIO(made.data))


def encoded(picture, kind, **options):
    if kind != "HEIC":
        return saved(picture, kind, **options)
    file = BytesIO()
    pillow_heif.from_pillow(picture).save(file, **options)
    return file.getvalue()


def noise(mode, width, height):
    return Image.frombytes(mode, (width, height), np.random.default_rng(1).bytes(width * height * len(mode)))


def test_a_phones_photo_is_scaled_and_stood_upright():
    made = fitted(phone_photo())
    assert (opened(made).size, corners(made.data)) == ((1440, 1920), CORNERS)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "HEIC"])
def test_however_the_phone_was_held_it_is_upright_and_does_not_say_where(kind):
    for orientation, turn in STORED.items():
        stored = quarters() if turn is None else quarters().transpose(turn)
        made = fitted(encoded(stored, kind, exif=camera_notes(orientation).tobytes()))
        assert (opened(made).size, corners(made.data)) == ((120, 80), CORNERS), orientation
        assert not opened(made).getexif()
        assert b"Phone of Ann" not in made.data


def test_a_place_that_is_given_in_other_ways_is_dropped_too():
    words = PngImagePlugin.PngInfo()
    words.add_text("Location", "12 Crown Street")
    for data in (
        saved(quarters(), pnginfo=words),
        saved(quarters(), "JPEG", xmp=b"<x>12 Crown Street</x>"),
        saved(quarters(), "JPEG", comment="12 Crown Street"),
    ):
        assert b"Crown Street" in data
        assert b"Crown Street" not in fitted(data).data


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGB", "JPEG", {"progressive": True}),
        ("CMYK", "JPEG", {}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (60, 40))]}),
        ("RGB", "JPEG", {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()}),
        ("RGB", "JPEG", {"icc_profile": b"not a profile"}),
        ("RGB", "JPEG", {"exif": b"Exif\0\0garbled by an editor"}),
        ("RGB", "WEBP", {"exif": b"Exif\0\0garbled by an editor"}),
        ("P", "PNG", {}),
        ("RGBA", "PNG", {}),
        ("RGB", "WEBP", {}),
        ("RGB", "AVIF", {}),
        ("P", "GIF", {}),
        ("RGB", "BMP", {}),
        ("CMYK", "TIFF", {}),
    ],
)
def test_each_kind_keeps_its_colours_whether_or_not_it_is_scaled(mode, kind, options):
    data = saved(quarters().convert(mode, palette=Image.Palette.ADAPTIVE), kind, **options)
    for side, size in ((1920, (120, 80)), (60, (60, 40))):
        made = fitted(data, side)
        assert (opened(made).size, corners(made.data), made.note) == (size, CORNERS, "")


@pytest.mark.parametrize(
    ("mode", "grey", "kind"), [("L", 100, "JPEG"), ("LA", (100, 255), "PNG"), ("I;16", 100 * 257, "PNG")]
)
def test_grey_stays_that_grey(mode, grey, kind):
    assert corners(fitted(saved(Image.new(mode, (80, 80), grey), kind), 40).data) == [(100, 100, 100)] * 4


@pytest.mark.parametrize(("mode", "kind"), [("RGBA", "PNG"), ("P", "PNG"), ("RGBA", "GIF"), ("RGBA", "WEBP")])
def test_a_logo_can_still_be_seen_through(mode, kind):
    logo = Image.new("RGBA", (200, 200))
    logo.paste(quarters(100, 100), (50, 50))
    shown = opened(fitted(saved(logo.convert(mode), kind), 100)).convert("RGBA")
    assert [shown.getpixel(at)[3] for at in ((5, 5), (40, 40))] == [0, 255]


def test_a_moving_picture_gives_its_first_frame_and_says_so():
    made = fitted(saved(quarters(), "GIF", save_all=True, append_images=[Image.new("RGB", (120, 80))]))
    assert corners(made.data) == CORNERS
    assert "first frame" in made.note


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_the_busiest_picture_is_still_kept_small(mode):
    made = fitted(saved(noise(mode, 1100, 800), compress_level=0))
    assert len(made.data) <= MOST_KEPT_BYTES
    assert opened(made).width > 800
    assert opened(made).has_transparency_data == (mode == "RGBA")


def test_a_thin_banner_keeps_a_row_of_pixels():
    assert opened(fitted(saved(quarters(9000, 2), "JPEG"))).size == (1920, 1)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "HEIC", "AVIF", "BMP"])
def test_one_that_was_cut_off_is_refused(kind):
    whole = encoded(noise("RGB", 64, 64), kind)
    for length in (20, len(whole) // 2, len(whole) * 9 // 10):
        with pytest.raises(Unfit, match="damaged"):
            fitted(whole[:length])


def test_a_small_png_is_not_kept_as_it_is_with_a_bad_checksum_or_no_end():
    whole = saved(quarters())
    assert fitted(whole).data == whole
    for data in (whole[:-12], whole[:-16] + bytes(4) + whole[-12:]):
        with pytest.raises(Unfit, match="damaged"):
            fitted(data)


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (saved(quarters(), "PDF"), "is a PDF, .* screenshot"),
        (
            b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>',
            "is an SVG .* Save it as a PNG",
        ),
        (saved(quarters(), "EPS"), "is not a picture"),
        (b"Name,Place\nAnn,1\n", "is not a picture"),
    ],
    ids=["pdf", "svg", "eps", "csv"],
)
def test_what_is_no_picture_is_told_what_it_is(data, why):
    with pytest.raises(Unfit, match=why):
        fitted(data)


def test_a_tiny_file_of_a_huge_picture_is_refused_from_its_header():
    small = saved(quarters())
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + small[24:29]
    with pytest.raises(Unfit, match=r"20,000 by 20,000 pixels.* 65 megapixels"):
        fitted(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])
