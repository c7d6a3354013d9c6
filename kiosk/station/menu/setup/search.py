"""Greeting every serial port at once, to find the readers."""

from collections.abc import Callable, Iterable

from drivers.readers.port import OpenPort
from drivers.readers.probe import Probe
from drivers.readers.spec import ReaderSpec


class Search:
    """A Device. It lists the ports at its first step, since that reads the disk."""

    def __init__(self, list_ports: Callable[[], Iterable[str]], open_port: OpenPort) -> None:
        self._list_ports = list_ports
        self._open_port = open_port
        self._probes: list[Probe] | None = None

    @property
    def progress(self) -> float:
        if not self._probes:
            return 0.0 if self._probes is None else 1.0
        return sum(probe.done for probe in self._probes) / len(self._probes)

    @property
    def found(self) -> tuple[ReaderSpec, ...]:
        return tuple(reader for probe in self._probes or () for reader in probe.found)

    @property
    def problems(self) -> list[str]:
        return [probe.problem for probe in self._probes or () if probe.problem]

    def step(self, now: float) -> None:
        if self._probes is None:
            self._probes = [Probe(port, self._open_port) for port in self._list_ports()]
        for probe in self._probes:
            probe.step(now)

    def deadline(self) -> float | None:
        if self._probes is None:
            return 0.0
        return min((due for probe in self._probes if (due := probe.deadline()) is not None), default=None)

    def close(self) -> None:
        for probe in self._probes or ():
            probe.close()
