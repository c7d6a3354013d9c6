"""Eccel Pepper C1, with or without its eight-antenna multiplexer. It reads ISO 14443A and ISO 15693 tags.

A frame is `F5 LEN ~LEN payload CRC`, low bytes first. On RS-485 models the payload starts with an address.
"""

import binascii
import re

from drivers.readers.frames import NOT_A_FRAME, UNFINISHED, Cut, Framing
from drivers.readers.spec import Tag, tag_of
from drivers.readers.talk import SEARCH, Ask, BadReply, Driver, Talk

OK, EVENT, ERROR = 0x00, 0xFE, 0xFF
PING, COUNT, UID, HALT, POLLING, VERSION, ANTENNA = 0x01, 0x02, 0x03, 0x05, 0x06, 0x0B, 0x0F
ICODE_FIRST, ICODE_NEXT = 0x90, 0x91
ICODE_TYPES = range(0x21, 0x29)
MOST_COUNTED = 5

_LONGEST = 1024
_MOST_LISTED, _LIST_TRIES = 12, 3


def _crc(payload: bytes) -> bytes:
    return binascii.crc_hqx(payload, 0xFFFF).to_bytes(2, "little")


def frame(payload: bytes) -> bytes:
    size = len(payload) + 2
    return b"\xf5" + (size | (size ^ 0xFFFF) << 16).to_bytes(4, "little") + payload + _crc(payload)


def _cut(data: bytes, at: int) -> Cut:
    if len(data) < at + 5:
        return UNFINISHED
    size = data[at + 1] | data[at + 2] << 8
    if size ^ 0xFFFF != data[at + 3] | data[at + 4] << 8 or not 2 < size <= _LONGEST:
        return NOT_A_FRAME
    end = at + 5 + size
    if len(data) < end:
        return UNFINISHED
    payload = data[at + 5 : end - 2]
    return (payload, end) if _crc(payload) == data[end - 2 : end] else NOT_A_FRAME


FRAMING = Framing(re.compile(rb"\xf5"), _cut)


class Eccel(Driver):
    title = "Eccel Pepper C1"
    framing = FRAMING
    baud = 115200
    channels = 8
    addresses = range(256)

    def start(self) -> Talk[None]:
        if (yield from self._call(POLLING, 0, tries=4)) is None:
            raise BadReply("will not stop polling by itself")
        yield from self._call(HALT)

    def count_antennas(self) -> Talk[int]:
        return 1 if (yield from self._call(ANTENNA, self.channels)) is None else self.channels

    def scan(self, channel: int) -> Talk[list[Tag]]:
        # A reader with no multiplexer may refuse even antenna 1.
        if (yield from self._call(ANTENNA, channel)) is None and channel != 1:
            raise BadReply(f"has no antenna {channel}")
        # Asked only once: a silence may be a restart, which goes back to antenna 1.
        count = yield from self._call(COUNT, patience=0.25, tries=1)
        if not count or count[0] > MOST_COUNTED:
            raise BadReply("could not count its tags")
        tags, icode = [], False
        for index in range(count[0]):
            found = yield from self._call(UID, index)
            if not found or len(found) - 2 not in (4, 7, 8, 10):
                raise BadReply("lost a tag that it had counted")
            tags.append(tag_of(found[2:]))
            icode |= found[0] in ICODE_TYPES
        if icode and len(tags) == MOST_COUNTED:
            # A list that comes back empty has missed them all, and would hide a sixth.
            for _ in range(_LIST_TRIES):
                if listed := (yield from self._list_icode()):
                    tags += listed
                    break
        yield from self._call(HALT)
        return list(dict.fromkeys(tags))

    def _list_icode(self) -> Talk[list[Tag]]:
        """The count stops at five, and a sixth matters. This inventory has no such limit."""
        tags: list[Tag] = []
        found = yield from self._call(ICODE_FIRST, 0, patience=0.25, tries=1)
        while found and len(found) == 10 and len(tags) < _MOST_LISTED:
            tags.append(tag_of(found[:8]))
            found = (yield from self._call(ICODE_NEXT, 0)) if found[9] else None
        return tags

    def _call(self, *request: int, patience: float = 0.06, tries: int = 2) -> Talk[bytes | None]:
        """The data of the reply, or None if the reader answered with an error."""
        to = b"" if self.address is None else bytes((self.address,))
        ok, error = to + bytes((OK, request[0])), to + bytes((ERROR, request[0]))
        # Events come only while it polls by itself, so one in mid-scan means that it has restarted.
        replies = (ok, error) if request[0] == POLLING else (ok, error, to + bytes((EVENT,)))
        soonest = SEARCH if request[0] in (COUNT, ICODE_FIRST) else 0.0
        reply = yield Ask(
            frame(to + bytes(request)), lambda heard: heard.startswith(replies), patience, tries, soonest
        )
        if reply[len(to)] == EVENT:
            raise BadReply("keeps restarting")
        return reply[len(ok) :] if reply.startswith(ok) else None
