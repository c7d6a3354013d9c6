"""Any picture as a small PNG or JPEG: upright, in the screen's colours, and with nothing in it but its pixels."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from io import SEEK_END, BytesIO
from typing import IO, Any

import pi_heif
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from engine.units import divide_up
from kiosk.files.media.fitted import LONGEST_SIDE, MOST_MEGAPIXELS, Fitted, Unfit

pi_heif.register_heif_opener()
# Our own limit is asked before any pixel is read, and says what to do.
Image.MAX_IMAGE_PIXELS = None

# Every backup holds each picture.
MOST_KEPT_BYTES = 600_000

_STRIP = 64
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF", "BMP", "TIFF")
_PHOTOS = ("JPEG", "MPO", "AVIF", "HEIF")
# What a file may say beside its pixels, and still be kept as it came.
_HARMLESS = {"aspect", "dpi", "interlace", "progression", "progressive", "srgb", "transparency"}
_SAVE_IT = "Save it as a PNG or JPEG, or take a screenshot of it, and send that."


def fit_picture(file: IO[bytes], side: int) -> Fitted:
    """At most `side` pixels each way. Nothing is enlarged."""
    try:
        picture = Image.open(file, formats=_FORMATS)
        _check_size(*picture.size)
        moves = picture.format in ("GIF", "PNG", "WEBP") and getattr(picture, "is_animated", False)
        is_photo, scale = picture.format in _PHOTOS, min(1, side / max(picture.size))
        # A JPEG can be read at a half or a quarter of its size, for that much less time and memory.
        picture.draft(None, (max(1, round(picture.width * scale)), max(1, round(picture.height * scale))))
        picture.load()
        if scale == 1 and _is_bare(picture) and file.seek(0, SEEK_END) <= MOST_KEPT_BYTES:
            data = _start_of(file, MOST_KEPT_BYTES)
            # The wall's decoder minds a bad checksum or a missing end, which loading has let pass.
            Image.open(BytesIO(data)).verify()
            return Fitted(data, Image.MIME[str(picture.format)])
        shown = _as_shown(picture, side)
    except UnidentifiedImageError:
        raise Unfit(_what_it_is(_start_of(file, 1000))) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise Unfit("is damaged or cut short. Send it again, or choose another PNG or JPEG.") from None
    data, media_type = next(
        each for each in _ever_smaller(shown, is_photo) if len(each[0]) <= MOST_KEPT_BYTES
    )
    return Fitted(data, media_type, "It moves, and only its first frame is shown." if moves else "")


def _check_size(width: int, height: int) -> None:
    if width * height > MOST_MEGAPIXELS * 10**6 or max(width, height) > LONGEST_SIDE:
        raise Unfit(
            f"is {width:,} by {height:,} pixels. Choose a picture of at most {MOST_MEGAPIXELS} megapixels, "
            f"and {LONGEST_SIDE:,} pixels a side."
        )


def _start_of(file: IO[bytes], length: int) -> bytes:
    file.seek(0)
    return file.read(length)


def _what_it_is(start: bytes) -> str:
    if start.startswith(b"%PDF"):
        return f"is a PDF, which the wall cannot show. {_SAVE_IT}"
    if b"<svg" in start:
        return f"is an SVG drawing, which the wall cannot show. {_SAVE_IT}"
    return "is not a picture, or is damaged. Choose a PNG or JPEG, or a WebP, GIF or HEIC."


def _is_bare(picture: Image.Image) -> bool:
    said = {key for key in picture.info if not str(key).startswith("jfif")}
    return (
        picture.format in ("PNG", "JPEG")
        and picture.mode in ("L", "P", "RGB", "RGBA")
        and said <= _HARMLESS
        and not getattr(picture, "private_chunks", None)
        and all(marker == "APP0" for marker, _ in getattr(picture, "applist", ()))
    )


def _as_shown(picture: Image.Image, side: int) -> Image.Image:
    profile, orientation = picture.info.get("icc_profile"), _orientation(picture)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    picture = _reduced(picture, "CMYK" if picture.mode == "CMYK" else mode, max(1, max(picture.size) // side))
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    picture.getexif()[ExifTags.Base.Orientation] = orientation
    picture = ImageOps.exif_transpose(picture)
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode) or picture
    is_opaque = mode == "RGB" or picture.getchannel("A").getextrema()[0] == 255
    picture = picture.convert("RGB" if is_opaque else "RGBA")
    picture.info = {}
    return picture


def _orientation(picture: Image.Image) -> object:
    """Editors garble a camera's notes, which is no reason to refuse its picture."""
    with suppress(SyntaxError, ValueError, struct.error):
        return picture.getexif().get(ExifTags.Base.Orientation)
    return None


def _reduced(picture: Image.Image, mode: str, factor: int) -> Image.Image:
    """A strip at a time, since a Pi has no room for further copies of a huge picture."""
    small = Image.new(mode, (divide_up(picture.width, factor), divide_up(picture.height, factor)))
    for top in range(0, picture.height, _STRIP * factor):
        strip = picture.crop((0, top, picture.width, min(picture.height, top + _STRIP * factor)))
        if strip.mode.startswith("I"):
            # Converting would clip 16 bits to 8, and not scale them.
            strip = strip.convert("I").point(lambda grey: grey / 257).convert("L")
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _ever_smaller(picture: Image.Image, is_photo: bool) -> Iterator[tuple[bytes, str]]:
    """The best first. Lettering stays sharp in a PNG, and only a PNG can be seen through."""
    if not is_photo or picture.mode == "RGBA":
        yield _saved(picture, "PNG")
    while True:
        if picture.mode == "RGBA":
            yield _saved(picture.quantize(), "PNG")
        else:
            yield from (_saved(picture, "JPEG", quality=quality, optimize=True) for quality in (88, 78, 65))
        picture = ImageOps.scale(picture, 0.8, Image.Resampling.LANCZOS)


def _saved(picture: Image.Image, kind: str, **options: Any) -> tuple[bytes, str]:
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue(), Image.MIME[kind]
