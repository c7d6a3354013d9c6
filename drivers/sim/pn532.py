"""A PN532, byte for byte, with its awkward habits: it starts asleep, waits for a tag for ever unless told
otherwise, and cannot see a halted tag again until the field has dropped.

Its timings are those of the log in https://github.com/nfcpy/nfcpy/issues/131.
"""

import math
from functools import lru_cache

from drivers.readers import pn532
from drivers.readers.spec import Tag
from drivers.sim.wire import Chip, Replies

_ACK_TIME, _QUICK, _FIELD_TIME, _HALT_TIME, _TAG_TIME, _NO_TAG_TIME = 0.001, 0.002, 0.006, 0.004, 0.019, 0.012
_FOR_EVER = 0xFF
_FIFO_DATA, _REQA = 0x6339, 0x26
_ERROR = pn532.frame(pn532.ERROR_PAYLOAD)


@lru_cache(maxsize=512)
def _reply(command: int, data: bytes) -> bytes:
    return pn532.frame(bytes((0xD5, command + 1)) + data)


class Pn532Chip(Chip):
    framing = pn532.FRAMING

    def reset(self) -> None:
        self._asleep = True
        self._retries = _FOR_EVER
        self._registers = {0x6303: 0x80, _FIFO_DATA: _REQA}
        self._last_reply = b""
        self._waiting_for = 0
        self._deaf_once = False
        self._powered: list[Tag] | None = None
        self._lying: tuple[Tag, ...] = ()
        self._selected: list[Tag] = []
        self._halted: set[Tag] = set()

    def answer(self, payload: bytes, raw: bytes, now: float) -> Replies:
        if payload == pn532.ACK_PAYLOAD:
            # After a command is aborted, a real chip was seen to ignore the next one.
            self._deaf_once, self._waiting_for = bool(self._waiting_for), 0
            return []
        if payload == pn532.NACK_PAYLOAD:
            return [(_QUICK, self._last_reply)] if self._last_reply else []
        if self._deaf_once or (self._asleep and not raw.startswith((b"\x55", bytes(8)))):
            self._deaf_once = False
            return []
        self._waiting_for = 0
        known = len(payload) > 1 and payload[0] == 0xD4
        seconds, data = self._run(payload[1], payload[2:], now) if known else (_QUICK, None)
        if self._waiting_for:
            return [(_ACK_TIME, pn532.ACK)]
        self._last_reply = _ERROR if data is None else _reply(payload[1], data)
        return [(_ACK_TIME, pn532.ACK), (seconds, self._last_reply)]

    def unprompted(self, now: float) -> bytes:
        if self._waiting_for and (listed := self._list(self._waiting_for, now))[0]:
            self._waiting_for = 0
            self._last_reply = _reply(0x4A, listed)
            return self._last_reply
        return b""

    def _run(self, command: int, data: bytes, now: float) -> tuple[float, bytes | None]:
        match command, *data:
            case 0x4A, 1 | 2 as most, kind, *_:  # InListPassiveTarget
                listed = self._list(most, now) if kind == 0 else b"\x00"
                if not listed[0] and kind == 0 and self._retries == _FOR_EVER:
                    self._waiting_for = most
                return listed[0] * _TAG_TIME or _NO_TAG_TIME, listed
            case 0x44 | 0x52, _:  # InDeselect, InRelease
                restless = self.weather.faults.restless
                self._halted.update([tag for tag in self._selected if not self.weather.strikes(restless)])
                self._selected = []
                return _HALT_TIME, b"\x00"
            case 0x32, 0x01, switch:  # RFConfiguration: the field
                if not switch & 1:
                    self._powered, self._selected, self._halted = None, [], set()
                self.coils[1].live_until = math.inf if switch & 1 else now
                return _FIELD_TIME, b""
            case 0x32, 0x05, _, _, retries:
                self._retries = retries
            case 0x14, 0x01, *_:  # SAMConfiguration: normal mode
                self._asleep = False
            case (0x02,):  # GetFirmwareVersion
                return _QUICK, bytes.fromhex("32010607")
            case 0x00, 0x00, *_:  # Diagnose: echo
                return _QUICK, data
            case 0x06, *_:  # ReadRegister
                addresses = (int.from_bytes(data[at : at + 2], "big") for at in range(0, len(data), 2))
                return _QUICK, bytes(self._registers.get(address, 0) for address in addresses)
            case 0x08, *_:  # WriteRegister
                for at in range(0, len(data) - 2, 3):
                    self._registers[int.from_bytes(data[at : at + 2], "big")] = data[at + 2]
            case 0x16, *_:  # PowerDown
                self.restart(-math.inf)
                return _QUICK, b"\x00"
            case 0x40 | 0x42, *_:  # Data for a tag, which here has none to give: a timeout.
                return _NO_TAG_TIME, b"\x01"
            case (
                0x10 | 0x12 | 0x32,
                _,
                *_,
            ):  # Baud rate, parameters and other RF settings change nothing here.
                pass
            case _:
                return _QUICK, None
        return _QUICK, b""

    def _list(self, most: int, now: float) -> bytes:
        coil = self.coils[1]
        if self._powered is None or self._lying is not coil.tags:
            # It speaks ISO 14443A only, so an eight-byte ISO 15693 tag is not there for it.
            self._powered = [tag for tag in coil.answers(now) if len(tag) != 16]
            self._lying, coil.live_until = coil.tags, math.inf
            self._halted.intersection_update(self._powered)
        # A tag that is still selected ignores one request, so a naive host sees it every second time.
        ready = [tag for tag in self._powered if tag not in self._halted and tag not in self._selected]
        self._selected = ready[:most]
        listed = bytes((len(self._selected),))
        for number, tag in enumerate(self._selected, 1):
            kind = b"\x00\x04\x08" if len(tag) == 8 else b"\x00\x44\x00"
            listed += bytes((number, *kind, len(tag) // 2)) + bytes.fromhex(tag)
        return listed
