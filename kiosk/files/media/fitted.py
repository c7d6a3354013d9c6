"""What a picture or a sound is made into, and the limits on what it is made from. docs/venue.md states them."""

from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.files.text import MEGABYTE

MOST_BYTES = 50 * MEGABYTE
MOST_MEGAPIXELS = 65
LONGEST_SIDE = 30_000
# The spoken call waits for the sound.
LONGEST_SOUND = 6


class Fitted(Frozen):
    data: bytes
    media_type: str
    # What was left out, for whoever sent it.
    note: str = ""


class Unfit(Exception):
    """The message follows the file's name: "is empty. Choose another." """


def too_large(name: str) -> Refusal:
    return Refusal(f"{name} is over {MOST_BYTES // MEGABYTE} MB. Choose a smaller file.")
