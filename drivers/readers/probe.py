"""Finding out what is plugged into a port, by greeting it in each protocol."""

from collections.abc import Generator
from typing import Any

from drivers.readers.families import FAMILIES
from drivers.readers.port import OpenPort, PortError, SerialPort
from drivers.readers.spec import Antenna, ReaderSpec
from drivers.readers.talk import BadReply, Line, NoReply, Talk

BUS_ADDRESSES = range(32)
_ECCEL_ADDRESSES = range(0x80, 0x90)

# The protocol, a parity other than its usual one, and the addresses to try. The quickest come first.
_GREETINGS: list[tuple[str, str | None, range | None]] = [
    ("pn532", None, None),
    ("eccel", None, None),
    ("jsonl", None, None),
    ("feig", None, BUS_ADDRESSES),
    ("feig", "N", BUS_ADDRESSES),
    ("eccel", None, _ECCEL_ADDRESSES),
]

Steps = Generator[float, None, Any]


class Probe:
    """A Device that works until `done`. Then `found` holds the readers, or `problem` says why there are none.

    Every antenna that is found has a place of its own, named after its socket, so the specs can be scanned
    as they are to learn which lies where.
    """

    def __init__(self, port: str, open_port: OpenPort = SerialPort) -> None:
        self.port = port
        self.done = False
        self.found: tuple[ReaderSpec, ...] = ()
        self.problem = ""
        self._open_port = open_port
        self._now = self._due = 0.0
        self._heard = False
        self._steps = self._try_each()

    def step(self, now: float) -> None:
        if not self.done and now >= self._due:
            self._now = now
            try:
                self._due = next(self._steps)
            except StopIteration:
                self.done = True

    def deadline(self) -> float | None:
        return None if self.done else self._due

    def close(self) -> None:
        """Give up early, and free the port."""
        self._steps.close()
        self.done = True

    def _try_each(self) -> Steps:
        errors = []
        for protocol, parity, addresses in _GREETINGS:
            try:
                yield from self._greet(protocol, parity, addresses)
            except PortError as error:
                errors.append(str(error))  # Perhaps only this parity is refused.
            if self.found:
                return
        if len(errors) == len(_GREETINGS):
            self.problem = errors[0]
        elif self._heard:
            self.problem = (
                f"The device on {self.port} is not a reader that Tableside knows, or has another baud rate."
            )
        else:
            self.problem = (
                f"Nothing answers on {self.port}. Check the reader's power, and that TX goes to RX."
            )

    def _greet(self, protocol: str, parity: str | None, addresses: range | None) -> Steps:
        family = FAMILIES[protocol]
        line = Line(self._open_port(self.port, family.baud, parity or family.parity), family)
        try:
            for address in addresses or [None]:
                driver = family(address)

                def greeting(start: Talk[None], count: Talk[int]) -> Talk[int]:
                    yield from start
                    return (yield from count)

                line.begin(greeting(driver.start(), driver.count_antennas()), self._now)
                try:
                    while not line.step(self._now):
                        yield line.due
                except (NoReply, BadReply):
                    self._heard |= line.heard
                    continue
                name = ReaderSpec(protocol, self.port, (), address=address).name
                antennas = tuple(Antenna(f"{name} antenna {n}", n) for n in range(1, line.result + 1))
                self.found += (ReaderSpec(protocol, self.port, antennas, address=address, parity=parity),)
        finally:
            line.port.close()
