"""NXP PN532 over its serial link (HSU). It has one antenna, and reads ISO 14443A tags.

A frame is `00 00 FF LEN LCS payload DCS 00`. A payload starts D4 towards the chip and D5 from it.
"""

import re

from drivers.readers.frames import NOT_A_FRAME, UNFINISHED, Cut, Framing
from drivers.readers.spec import Tag
from drivers.readers.talk import Ask, BadReply, Driver, Talk

ACK = bytes.fromhex("0000ff00ff00")
NACK = bytes.fromhex("0000ffff0000")
ACK_PAYLOAD, NACK_PAYLOAD, ERROR_PAYLOAD = b"", b"\xff", b"\x7f"
WAKE_UP = b"\x55\x55" + bytes(14)

_LONGEST = 265
_MOST_TAGS = 8


def frame(payload: bytes) -> bytes:
    size = len(payload)
    if size < 256:
        head = bytes((0, 0, 0xFF, size, -size & 0xFF))
    else:
        head = bytes((0, 0, 0xFF, 0xFF, 0xFF, size >> 8, size & 0xFF, -((size >> 8) + size) & 0xFF))
    return head + payload + bytes((-sum(payload) & 0xFF, 0))


def _cut(data: bytes, at: int) -> Cut:
    body = at + 4
    if len(data) < body:
        return UNFINISHED
    size, check = data[at + 2], data[at + 3]
    if size == 0:
        return (ACK_PAYLOAD, body) if check == 0xFF else NOT_A_FRAME
    if size == 0xFF and check == 0:
        return NACK_PAYLOAD, body
    if size == check == 0xFF:
        body += 3
        if len(data) < body:
            return UNFINISHED
        size = data[at + 4] << 8 | data[at + 5]
        if sum(data[at + 4 : body]) & 0xFF or not 0 < size <= _LONGEST:
            return NOT_A_FRAME
    elif (size + check) & 0xFF:
        return NOT_A_FRAME
    end = body + size
    if len(data) <= end:
        return UNFINISHED
    payload = data[body:end]
    if (sum(payload) + data[end]) & 0xFF or payload[0] not in b"\xd4\xd5\x7f":
        return NOT_A_FRAME
    return payload, end + (2 if data[end + 1 :] == b"\x00" else 1)


FRAMING = Framing(re.compile(rb"\x00(?:\xff|\Z)"), _cut)


def targets(payload: bytes) -> list[Tag]:
    """The tags in a reply to InListPassiveTarget. Every byte must be accounted for."""
    tags, at = [], 3
    try:
        for number in range(1, payload[2] + 1):
            sak, size = payload[at + 3], payload[at + 4]
            if payload[at] != number or size not in (4, 7, 10):
                break
            at += 5 + size
            tags.append(payload[at - size : at].hex())
            if sak & 0x20 and at < len(payload) and payload[at : at + 2] != bytes((number + 1, 0)):
                at += payload[at]  # An ATS, from a chip that was told to ask for one.
        if at == len(payload) and len(tags) == payload[2]:
            return tags
    except IndexError:
        pass
    raise BadReply("sent a list of tags that makes no sense")


def _ask(command: str, patience: float = 0.1, tries: int = 2, before: bytes = b"") -> Ask:
    payload = bytes.fromhex("d4" + command)
    reply = bytes((0xD5, payload[1] + 1))
    return Ask(before + frame(payload), lambda heard: heard.startswith(reply), patience, tries)


_ABORT = Ask(ACK, None, 0.01)
_WAKE = _ask("1401", patience=0.15, tries=3, before=WAKE_UP)
_VERSION = _ask("02")
_NO_ATS = _ask("1200")
_FEW_RETRIES = _ask("3205000102")  # Left alone, the chip waits for a tag for ever.
_FIELD_OFF = _ask("320100")
_LIST_ONE = _ask("4a0100")
_HALT = _ask("4400")


class Pn532(Driver):
    title = "PN532"
    framing = FRAMING
    baud = 115200
    silence = 0.001

    def start(self) -> Talk[None]:
        yield _ABORT
        yield _WAKE
        if (yield _VERSION)[2:3] != b"\x32":
            raise BadReply("is another chip than a PN532")
        yield _NO_ATS
        yield _FEW_RETRIES
        yield _FIELD_OFF

    def scan(self, channel: int) -> Talk[list[Tag]]:
        """List one tag and halt it, so that the next can answer. They all wake when the field drops."""
        tags: list[Tag] = []
        for _ in range(_MOST_TAGS):
            found = targets((yield _LIST_ONE))
            if not found or found[0] in tags:  # Some tags will not stay halted.
                break
            tags.append(found[0])
            yield _HALT
        yield _FIELD_OFF
        return tags
