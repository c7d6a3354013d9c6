"""FEIG's ISO Host protocol. Each reader has one antenna and an address, and many can share an RS-485 bus.

A standard frame is `LEN payload CRC`, an advanced one `02 LEN LEN payload CRC`. A payload is the address,
the command, a status (in replies) and data. We send advanced frames, and read both.
"""

import binascii
import re

from drivers.readers.frames import NOT_A_FRAME, UNFINISHED, Cut, Framing
from drivers.readers.spec import Tag, tag_of
from drivers.readers.talk import SEARCH, Ask, BadReply, Driver, Talk

ANY_READER = 0xFF
VERSION, RF_RESET, RF_SWITCH, ISO = 0x65, 0x69, 0x6A, 0xB0
OK, NO_TAG, BAD_RF_DATA, RF_ERROR, RF_WARNING, MORE, ISO_ERROR = 0x00, 0x01, 0x02, 0x83, 0x84, 0x94, 0x95
ISO_15693, ISO_14443A = 0x03, 0x04

_LONGEST = 512
_MOST_PAGES = 4
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def crc(data: bytes) -> bytes:
    """CRC-16/MCRF4XX, low byte first. It is the CCITT CRC seen in a mirror, so binascii can do the work."""
    return binascii.crc_hqx(data.translate(_MIRRORED), 0xFFFF).to_bytes(2, "big").translate(_MIRRORED)


def frame(payload: bytes, *, advanced: bool = True) -> bytes:
    head = b"\x02" + (len(payload) + 5).to_bytes(2, "big") if advanced else bytes((len(payload) + 3,))
    return head + payload + crc(head + payload)


def _cut(data: bytes, at: int) -> Cut:
    size, body = data[at], at + 1
    if size == 0x02:
        if len(data) < at + 3:
            return UNFINISHED
        size, body = data[at + 1] << 8 | data[at + 2], at + 3
        if not 7 <= size <= _LONGEST:
            return NOT_A_FRAME
    end = at + size
    if len(data) < end:
        return UNFINISHED
    return (data[body : end - 2], end) if crc(data[at : end - 2]) == data[end - 2 : end] else NOT_A_FRAME


FRAMING = Framing(re.compile(rb"[\x02\x05-\xff]"), _cut)


def inventory(data: bytes) -> list[Tag]:
    """The tags in the data of an inventory reply. Every byte must be accounted for."""
    tags, at = [], 1
    while at + 2 < len(data):
        if data[at] == ISO_15693:
            start, at = at + 2, at + 10
        elif data[at] == ISO_14443A:
            start, at = at + 3, at + (13 if data[at + 1] & 0x04 else 10)
        else:
            break
        tags.append(tag_of(data[start:at]))
    if at != len(data) or len(tags) != data[0]:
        raise BadReply("sent a list of tags that makes no sense")
    return tags


class Feig(Driver):
    title = "FEIG"
    framing = FRAMING
    baud = 38400
    parity = "E"
    silence = 0.005
    addresses = range(255)

    def start(self) -> Talk[None]:
        yield self._ask(VERSION)
        yield self._ask(RF_SWITCH, 0)

    def scan(self, channel: int) -> Talk[list[Tag]]:
        """A tag that has been listed stays quiet until the field drops, as it does between scans."""
        tags: list[Tag] = []
        yield self._ask(RF_SWITCH, 1)
        for page in range(_MOST_PAGES):
            # Asked only once: the tags of a lost reply would keep quiet, and seem to have gone.
            reply = yield self._ask(ISO, 0x01, 0x80 if page else 0x00, patience=0.2, tries=1)
            status, data = reply[2], reply[3:]
            if status not in (OK, NO_TAG, BAD_RF_DATA, RF_ERROR, MORE, ISO_ERROR):
                hint = " (check its antenna)" if status == RF_WARNING else ""
                raise BadReply(f"reports status {status:02X}{hint}")
            if data and status in (OK, RF_ERROR, MORE):
                tags += inventory(data)
            if status != MORE:
                break
        yield self._ask(RF_SWITCH, 0)
        return list(dict.fromkeys(tags))

    def _ask(self, *request: int, patience: float = 0.06, tries: int = 2) -> Ask:
        address = ANY_READER if self.address is None else self.address
        payload = bytes((address, *request))
        # Some RS-485 adapters hear themselves. "Field off" and its reply are the same bytes, so it passes.
        echo = None if request == (RF_SWITCH, 0) else payload

        def answers(heard: bytes) -> bool:
            return (
                len(heard) > 2
                and heard[1] == request[0]
                and address in (heard[0], ANY_READER)
                and heard != echo
            )

        return Ask(frame(payload), answers, patience, tries, SEARCH if request[0] == ISO else 0.0)
