"""Finding frames in a stream that may also hold noise, half frames and other people's chatter."""

import re
from collections.abc import Callable
from dataclasses import dataclass

Cut = tuple[bytes | None, int]
"""A frame's payload and where the frame ends, or one of the two answers below."""

NOT_A_FRAME: Cut = (None, 0)
UNFINISHED: Cut = (None, 1)


@dataclass(frozen=True)
class Framing:
    start: re.Pattern[bytes]
    """Where a frame might begin."""
    cut: Callable[[bytes, int], Cut]
    """Judges one such place. It must stop saying UNFINISHED within the longest frame: that bounds memory."""


class Parser:
    """Bytes in, payloads out. Noise that looks like the start of a frame never hides a good one."""

    def __init__(self, framing: Framing) -> None:
        self._find = framing.start.search
        self._cut = framing.cut
        self.held = b""

    def feed(self, data: bytes) -> list[bytes]:
        data = self.held + data
        payloads = []
        at, keep = 0, len(data)
        while found := self._find(data, at):
            start = found.start()
            payload, end = cut = self._cut(data, start)
            if payload is not None:
                payloads.append(payload)
                at, keep = end, len(data)
                continue
            if cut is UNFINISHED and start < keep:
                keep = start
            at = start + 1
        self.held = data[keep:]
        return payloads
