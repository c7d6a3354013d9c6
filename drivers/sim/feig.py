"""A FEIG reader on an RS-485 bus. A tag that it has listed keeps quiet until the field drops.

The manuals give no inventory times, so these are estimates from the speed of ISO 15693 on the air.
"""

import math

from drivers.readers import feig
from drivers.readers.spec import Tag
from drivers.sim.wire import Chip, Replies

_QUICK, _RESET_TIME, _SEARCH_TIME, _TAG_TIME = 0.002, 0.015, 0.025, 0.008
_PAGE = 16
_UNKNOWN_COMMAND = 0x80


def _record(tag: Tag) -> bytes:
    uid = bytes.fromhex(tag)
    if len(uid) == 8:
        return bytes((feig.ISO_15693, 0)) + uid
    return bytes((feig.ISO_14443A, 0x04 if len(uid) == 10 else 0, 0)) + uid.rjust(7, b"\x00")


class FeigChip(Chip):
    framing = feig.FRAMING
    boot_time = 0.3
    silence = 0.005

    def reset(self) -> None:
        self._field_on = True
        self._quiet: set[Tag] = set()
        self._unsent: list[Tag] = []

    def hears(self, payload: bytes) -> bool:
        return payload[0] in (self.address or 0, feig.ANY_READER)

    def answer(self, payload: bytes, raw: bytes, now: float) -> Replies:
        seconds, status, data = _QUICK, feig.OK, b""
        match tuple(payload[1:]):
            case feig.RF_SWITCH, on:
                self._field_on = bool(on)
                self.coils[1].live_until = math.inf if on else now
                if not on:
                    self._quiet.clear()
            case feig.ISO, 0x01, mode:
                if not mode & 0x80:
                    heard = self.coils[1].answers(now) if self._field_on else []
                    self._unsent = [tag for tag in heard if tag not in self._quiet]
                    self._quiet.update(heard)
                    seconds = _SEARCH_TIME + _TAG_TIME * len(self._unsent)
                page, self._unsent = self._unsent[:_PAGE], self._unsent[_PAGE:]
                status = feig.MORE if self._unsent else feig.OK if page else feig.NO_TAG
                if page:
                    data = bytes((len(page),)) + b"".join(map(_record, page))
            case (feig.RF_RESET,):
                seconds = _RESET_TIME
                self._quiet.clear()
            case (feig.VERSION,):
                data = bytes.fromhex("03030044530d30")
            case _:
                status = _UNKNOWN_COMMAND
        reply = bytes((self.address or 0, payload[1], status)) + data
        return [(seconds, feig.frame(reply, advanced=raw[0] == 0x02))]
