"""Over real pseudo-terminals: other people's drivers on our emulators, and pyserial under our scanner."""

import os
import queue
from dataclasses import replace

import pytest

from drivers.device import Worker
from drivers.readers.families import FAMILIES
from drivers.readers.port import PortError, SerialPort
from drivers.readers.scanner import Scanner
from drivers.sim.pty import PtyReader
from drivers.sim.table import EmulatedTable, wire_up
from drivers.time import SystemTime
from tests.support import needs

ULTRALIGHTS = ("040e3bd2286b85", "040f43d2286b85")
ICODES = ("e004015012345678", "e00401509abcdef0")


def on_a_pty(protocol, places, folder):
    table = EmulatedTable(wire_up(protocol, places))
    return table, PtyReader(table.wires[table.specs[0].port], folder / "reader")


def test_nfcpy_lists_tags_from_the_emulated_pn532(tmp_path):
    nfc = needs.module("nfc")
    table, pty = on_a_pty("pn532", ["seat"], tmp_path)

    class PatientTty(nfc.clf.transport.TTY):
        """nfcpy allows a tenth of a second, and a busy machine can keep the emulator's thread waiting longer."""

        def read(self, timeout):
            return super().read(5000)

    with pty:
        frontend = nfc.ContactlessFrontend()
        frontend.device = needs.module("nfc.clf.pn532").init(PatientTty(str(pty.path)))
        assert frontend.device.chipset_name == "PN532v1.6"
        assert frontend.sense(nfc.clf.RemoteTarget("106A")) is None
        for tag in (*ULTRALIGHTS, "6e8ae2b0"):
            table.lay("seat", [tag])
            assert frontend.sense(nfc.clf.RemoteTarget("106A")).sdd_res.hex() == tag
        frontend.close()


def test_the_makers_client_reads_tags_from_the_emulated_pepper_c1(tmp_path):
    pepper = needs.module("pepper_c1")
    table, pty = on_a_pty("eccel", ["one", "two", "three"], tmp_path)
    table.lay("two", ULTRALIGHTS)
    table.lay("three", ICODES)
    with pty, pepper.PepperC1(pepper.UARTTransport(str(pty.path), timeout=0.01)) as reader:
        reader.set_polling(False)
        assert "emulated" in reader.get_version()
        assert reader.get_tag_count() == 0
        reader.set_active_antenna(2)
        assert tuple(reader.get_uid(n)[2:].hex() for n in range(reader.get_tag_count())) == ULTRALIGHTS
        reader.set_active_antenna(3)
        assert reader.icode_inventory_start()[7::-1].hex() == ICODES[0]
        with pytest.raises(pepper.CommandError):
            reader.get_uid(4)


@pytest.mark.parametrize("protocol", FAMILIES)
def test_a_reader_is_unplugged_and_returns(protocol, tmp_path, monkeypatch):
    monkeypatch.setattr("drivers.readers.scanner.RETRY", 0.05)
    table, pty = on_a_pty(protocol, ["seat"], tmp_path)
    tags = ULTRALIGHTS if protocol == "pn532" else ICODES
    table.lay("seat", tags)
    scans = queue.Queue()
    # A pseudo-terminal takes no parity.
    scanner = Scanner([replace(table.specs[0], port=str(pty.path), parity="N")], scans.put)
    worker = Worker("readers", scanner, SystemTime())

    def comes(wanted):
        return any(scans.get(timeout=10).tags == wanted for _ in range(100))

    worker.start()
    try:
        for _ in range(2):
            with pty:
                assert comes(tags)
            assert comes(None)
            assert str(pty.path) in scanner.health()[0].problem
    finally:
        worker.stop()
        scanner.close()


def test_a_port_that_cannot_be_used_says_why(tmp_path):
    def problem(path):
        with pytest.raises(PortError) as error:
            SerialPort(str(path), 115200, "N")
        return str(error.value)

    (tmp_path / "file").touch()
    assert "is not there" in problem(tmp_path / "nothing")
    assert "does not work as a serial port" in problem(tmp_path / "file")
    with on_a_pty("pn532", ["seat"], tmp_path)[1] as pty:
        first = SerialPort(str(pty.path), 115200, "N")
        assert "is in use" in problem(pty.path)
        first.close()


def test_a_forbidden_port_names_the_group_to_join(monkeypatch):
    def forbid(*_):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch, pytest.raises(PortError, match="dialout"):  # noqa: PT012
        patch.setattr(os, "open", forbid)
        SerialPort("reader", 115200, "N")


def test_a_port_that_takes_nothing_never_blocks():
    ours, theirs = os.openpty()
    port = SerialPort(os.ttyname(theirs), 115200, "N")
    for _ in range(200):
        port.write(bytes(1000), 0)
    assert port.read(0) == b""
    port.close()
    os.close(ours)
    os.close(theirs)
