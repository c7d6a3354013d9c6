"""What opening a port does to a reader: boards that restart, that need DTR, and that DTR holds in reset."""

import fcntl
import os
import queue
import struct
import termios
import time
from dataclasses import replace
from itertools import product

import pytest

from drivers.device import Worker
from drivers.readers.families import FAMILIES
from drivers.readers.port import SerialPort
from drivers.readers.scanner import Scanner
from drivers.readers.spec import Antenna, ReaderSpec
from drivers.sim.boards import PEPPER_C1, PICO, UNO, WIRED_TO_RESET, Board
from drivers.sim.pty import PtyReader
from drivers.sim.table import EmulatedTable, wire_up
from drivers.time import SystemTime
from kiosk.station.menu.setup.search import Search
from tests.drivers.readers.test_scanner import Rig

SLOW = Board(boots_in=2.8)
READERS = [
    *product(FAMILIES, [PEPPER_C1, SLOW, WIRED_TO_RESET]),
    *product(["jsonl"], [PICO, UNO, replace(SLOW, needs_dtr=True)]),
]


def built_on(board, table):
    for wire in table.wires.values():
        wire.board = board
    return table


def search(table):
    """What set-up finds, and the seconds that it takes."""
    looking, took = Search(lambda: table.wires, table.open_port), 0
    while (now := looking.deadline()) is not None:
        looking.step(took := now)
    assert not any(wire.is_open for wire in table.wires.values())
    return [(spec.protocol, spec.address) for spec in looking.found], took


@pytest.mark.parametrize(("protocol", "board"), READERS)
def test_set_up_finds_a_reader_on_any_board(protocol, board):
    table = built_on(board, EmulatedTable(wire_up(protocol, ["seat"])))
    assert search(table)[0] == [(protocol, table.specs[0].address)]


@pytest.mark.parametrize(("protocol", "addresses"), [("eccel", [0x80, 0x81, 0x8F]), ("feig", [0, 1, 11])])
def test_set_up_finds_all_of_a_bus_that_is_deaf_at_first(protocol, addresses):
    specs = [ReaderSpec(protocol, "bus", (Antenna(f"at {n}"),), address=n) for n in addresses]
    assert search(built_on(PEPPER_C1, EmulatedTable(specs)))[0] == [(protocol, n) for n in addresses]


def test_set_up_waits_for_a_dozen_ports_together_and_only_until_they_answer():
    specs = [ReaderSpec("eccel", f"port {n}", (Antenna(f"seat {n}"),)) for n in range(12)]
    table = EmulatedTable(specs)
    found, took = search(table)
    assert len(found) == 12
    assert took < 1
    for place in table.places:
        table.hang(place)
    found, took = search(table)
    assert not found
    assert took < 20  # as the wall promises


def test_set_up_sends_a_pico_nothing_but_text(monkeypatch):
    table, sent = EmulatedTable(wire_up("jsonl", ["seat"])), []
    wire = table.wires["emulated-1"]
    write = wire.write
    monkeypatch.setattr(wire, "write", lambda data, now: (sent.append(data), write(data, now)))
    assert search(table)[0] == [("jsonl", None)]
    assert all(data.decode().strip().isprintable() for data in sent)


@pytest.mark.parametrize(("protocol", "board"), READERS)
def test_a_reader_on_any_board_starts_and_returns_with_no_false_alarm(protocol, board):
    rig = Rig(protocol, ["seat"])
    built_on(board, rig.table)
    tags = rig.lay("seat", 1)
    rig.wait(5)
    assert set(rig.read("seat")) == {tags}
    rig.table.unplug("seat")
    rig.wait(2)
    assert rig.read("seat")[-1] is None
    rig.table.plug_in("seat")
    rig.wait(6)
    assert set(rig.read("seat")) == {tags}


@pytest.mark.parametrize("board", [PICO, UNO, WIRED_TO_RESET])
def test_dtr_is_left_alone_once_a_board_has_answered(board):
    rig = Rig("jsonl", ["seat"])
    wire = built_on(board, rig.table).wires["emulated-1"]
    rig.wait(5)
    working = wire.dtr
    rig.table.hang("seat")
    for _ in range(15):
        rig.wait(1)
        assert wire.dtr == working
    assert not rig.health("seat").online


@pytest.mark.parametrize("protocol", ["pn532", "eccel", "feig"])
def test_dtr_stays_low_for_the_other_families_even_when_they_are_silent(protocol):
    rig = Rig(protocol, ["seat"])
    rig.table.hang("seat")
    for _ in range(8):
        rig.wait(1)
        assert [wire.dtr for wire in rig.table.wires.values()] == [False]
    assert "does not answer" in rig.health("seat").problem


def test_the_emulators_are_as_awkward_as_the_boards():
    pico = EmulatedTable(wire_up("jsonl", ["seat"])).open_port("emulated-1", 115200, "N")
    pico.write(b'{"id":1,"hello":1}\n', 0)
    assert pico.read(1) == b""
    pico.set_dtr_and_rts(1, raised=True)
    pico.write(b'{"id":2,"hello":1}\n', 1)
    assert b'"id":2' in pico.read(2)

    pepper = EmulatedTable(wire_up("eccel", ["seat"])).open_port("emulated-1", 115200, "N")
    request = next(FAMILIES["eccel"]().start()).request
    for now, answers in [(5, False), (5.25, False), (5.35, True)]:
        pepper.write(request, now)
        assert bool(pepper.read(now + 0.04)) == answers


@pytest.fixture
def modem_lines(monkeypatch):
    """Gives pseudo-terminals DTR and RTS, raised as Linux leaves them. Listeners hear (dtr, rts) at each change."""
    listeners, state, ioctl = [], {termios.TIOCM_DTR: True, termios.TIOCM_RTS: True}, fcntl.ioctl

    def with_lines(descriptor, request, *rest):
        if request not in (termios.TIOCMBIS, termios.TIOCMBIC):
            return ioctl(descriptor, request, *rest)
        (line,), raised = struct.unpack("I", rest[0]), request == termios.TIOCMBIS
        if state[line] != raised:
            state[line] = raised
            for listener in listeners:
                listener(tuple(state.values()))
        return 0

    monkeypatch.setattr(fcntl, "ioctl", with_lines)
    return listeners


def test_a_real_port_never_has_rts_without_dtr_which_resets_an_esp32(modem_lines):
    states, (ours, theirs) = [], os.openpty()
    modem_lines.append(states.append)
    port = SerialPort(os.ttyname(theirs), 115200, "N")
    assert states == [(True, False), (False, False)]
    port.set_dtr_and_rts(0, raised=True)
    assert states[2:] == [(True, False), (True, True)]
    port.close()
    os.close(ours)
    os.close(theirs)


def test_a_pico_is_read_through_pyserial(modem_lines, tmp_path):
    table, scans = EmulatedTable(wire_up("jsonl", ["seat"])), queue.Queue()
    table.lay("seat", ["e004015012345678"])
    wire = table.wires["emulated-1"]
    wire.dtr = False
    modem_lines.append(lambda lines: wire.set_dtr_and_rts(time.monotonic(), raised=lines[0]))
    with PtyReader(wire, tmp_path / "pico") as pty:
        scanner = Scanner([replace(table.specs[0], port=str(pty.path))], scans.put)
        worker = Worker("readers", scanner, SystemTime())
        worker.start()
        try:
            assert scans.get(timeout=20).tags == ("e004015012345678",)
        finally:
            worker.stop()
            scanner.close()
