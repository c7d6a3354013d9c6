"""One suite for every family: the real scanner and driver, over bytes, against the emulated reader."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from drivers.readers import pn532
from drivers.readers.families import FAMILIES, mistakes
from drivers.readers.frames import Parser
from drivers.readers.probe import Probe
from drivers.readers.scanner import STILL, Scanner
from drivers.readers.spec import Antenna, ReaderSpec
from drivers.sim.air import AWKWARD, CALM, Faults
from drivers.sim.table import BatchedScanner, EmulatedTable, wire_up

PLACES = ("left", "middle", "right")
every_family = pytest.mark.parametrize("protocol", FAMILIES)


class Rig:
    def __init__(self, protocol, antennas=PLACES, faults=CALM, host=None):
        self.protocol, self.now, self.scans = protocol, 0.0, []
        self.table = EmulatedTable(wire_up(protocol, antennas), faults, seed=1)
        self.scanner = Scanner(host or self.table.specs, self.scans.append, self.table.open_port)

    def lay(self, place, *numbers):
        tags = tuple(("04%012x" if self.protocol == "pn532" else "e004%012x") % (1 << n) for n in numbers)
        self.table.lay(place, tags)
        return tags

    def wait(self, seconds):
        self.scans.clear()
        end = self.now + seconds
        while self.now < end:
            self.scanner.step(self.now)
            self.now = min(end, max(self.now, self.scanner.deadline() or end))

    def read(self, place):
        return [scan.tags for scan in self.scans if scan.place == place]

    def health(self, place):
        return next(health for health in self.scanner.health() if place in health.reader.places)


@every_family
@pytest.mark.parametrize("count", [0, 1, 2, 5, 6])
def test_every_scan_lists_every_tag_and_only_on_its_own_antenna(protocol, count):
    rig = Rig(protocol)
    tags = rig.lay("middle", *range(count))
    rig.wait(2)
    assert set(rig.read("middle")) == {tags}
    assert set(rig.read("left")) == set(rig.read("right")) == {()}
    assert len(rig.read("middle")) >= 4


@every_family
def test_a_scan_that_sees_five_tags_seldom_misses_the_sixth(protocol):
    rig = Rig(protocol, faults=Faults(missed=0.2))
    rig.lay("middle", *range(6))
    rig.wait(100)
    counts = [len(tags) for tags in rig.read("middle")]
    assert counts.count(5) < 0.02 * counts.count(6)


@every_family
def test_a_jump_of_hours_at_any_instant_loses_no_reader_and_no_tag(protocol):
    rig = Rig(protocol)
    tags = rig.lay("left", 1, 2)
    for _ in range(40):
        rig.wait(0.037)
        assert set(rig.read("left")) <= {tags}
        rig.now += 7200
    assert (rig.health("left").online, rig.health("left").failures) == (True, 0)


@every_family
@pytest.mark.parametrize("mishap", ["unplug", "hang"])
def test_a_lost_reader_is_reported_and_picked_up_again(protocol, mishap):
    rig = Rig(protocol)
    tags = rig.lay("left", 1, 2)
    rig.wait(1.03)
    getattr(rig.table, mishap)("left")
    rig.wait(8)
    assert rig.read("left")[-1] is None
    assert not rig.health("left").online
    assert rig.health("left").problem.startswith("Left")
    assert ("not there" if mishap == "unplug" else "does not answer") in rig.health("left").problem
    rig.table.plug_in("left")
    rig.wait(5)
    assert rig.read("left")[-1] == tags
    assert (rig.health("left").online, rig.health("left").problem) == (True, "")


def test_a_dead_reader_on_a_bus_leaves_the_others_working():
    rig = Rig("feig")
    tags = rig.lay("right", 1)
    rig.table.hang("left")
    rig.wait(10)
    assert rig.read("right").count(tags) >= 10 / STILL
    assert [health.online for health in rig.scanner.health()] == [False, True, True]


@every_family
@pytest.mark.parametrize("fault", ["noise", "lost", "late", "brown_out", "restless"])
def test_a_bad_line_never_puts_a_tag_on_the_wrong_antenna(protocol, fault):
    rig = Rig(protocol, faults=Faults(**{fault: 0.01 if fault == "brown_out" else 0.04}))
    lying = {"left": rig.lay("left", 1, 2), "middle": rig.lay("middle", 3), "right": rig.lay("right", 4, 5)}
    rig.wait(20)
    for place, tags in lying.items():
        elsewhere = {tag for other in lying.values() for tag in other} - set(tags)
        assert not any(elsewhere.intersection(read or ()) for read in rig.read(place))
        assert rig.read(place).count(tags) > 25


@every_family
def test_neighbours_take_turns(protocol):
    antennas = [Antenna(f"board {n}", group="middle") for n in range(10)]
    rig = Rig(protocol, antennas)
    rig.wait(5)
    assert sum(coil.jammed for coil in rig.table.coils) == 0
    assert min(Counter(scan.place for scan in rig.scans).values()) >= 4


def test_neighbours_that_do_not_take_turns_jam_each_other():
    rig = Rig("pn532", [Antenna(place, group="middle") for place in PLACES], host=wire_up("pn532", PLACES))
    rig.wait(2)
    assert sum(coil.jammed for coil in rig.table.coils) > 0


def test_ports_are_scanned_side_by_side():
    rig = Rig("pn532", [f"seat {n}" for n in range(1, 12)])
    for n in range(1, 12):
        rig.lay(f"seat {n}", n, n + 20)
    rig.wait(3)
    assert [round(health.scans_per_second) for health in rig.scanner.health()] == [5] * 11


@every_family
def test_a_hurried_place_goes_first_and_starves_no_other(protocol):
    rig = Rig(protocol, [Antenna(f"place {n}", group="all") for n in range(12)])
    rig.scanner.hurry(["place 9"])
    rig.wait(10)
    scans = Counter(scan.place for scan in rig.scans)
    assert scans["place 9"] > 60
    assert len(scans) == 12
    assert min(scans.values()) >= 4


@every_family
def test_health_counts_misses_and_names_no_tag(protocol, caplog):
    rig = Rig(protocol, ["left"], Faults(missed=0.2))
    (tag,) = rig.lay("left", 9)
    rig.wait(40)
    assert 0.1 < rig.health("left").misses < 0.3
    rig.table.weather.faults = replace(AWKWARD, lost=0.5)
    rig.wait(20)
    assert tag not in repr(rig.scanner.health()) + repr(rig.scans) + caplog.text


@every_family
def test_a_wrong_baud_rate_is_named(protocol):
    rig = Rig(protocol, ["left"], host=[replace(wire_up(protocol, ["left"])[0], baud=9600)])
    rig.wait(10)
    assert "baud rate" in rig.health("left").problem
    assert set(rig.read("left")) == {None}


@every_family
def test_another_family_on_the_port_is_never_taken_for_this_one(protocol):
    for other in FAMILIES.keys() - {protocol}:
        rig = Rig(other, ["left"])
        rig.lay("left", 1)
        spec = ReaderSpec(protocol, rig.table.specs[0].port, (Antenna("left"),))
        rig.scanner = Scanner([spec], rig.scans.append, rig.table.open_port)
        rig.wait(10)
        assert set(rig.read("left")) == {None}
        assert spec.port in rig.health("left").problem


def test_a_pn532_cannot_see_an_iso_15693_deck():
    rig = Rig("pn532")
    rig.table.lay("left", ["e004015012345678"])
    rig.wait(1)
    assert set(rig.read("left")) == {()}


def test_a_tag_that_never_halts_still_lets_the_scan_end():
    rig = Rig("pn532", faults=Faults(restless=1))
    tags = rig.lay("left", 1)
    rig.wait(1)
    assert set(rig.read("left")) == {tags}


def test_an_rs485_adapter_that_hears_itself_does_no_harm():
    rig = Rig("feig")
    rig.table.wires["emulated-bus"].echoes = True
    tags = rig.lay("left", 1, 2)
    rig.wait(3)
    assert set(rig.read("left")) == {tags}


def test_a_missing_antenna_on_a_multiplexer_is_named_and_the_rest_work():
    (spec,) = wire_up("jsonl", PLACES)
    rig = Rig("jsonl", host=[replace(spec, antennas=(*spec.antennas, Antenna("fourth", 7)))])
    tags = rig.lay("left", 1)
    rig.wait(5)
    assert (rig.read("left")[-1], rig.read("fourth")[-1]) == (tags, None)
    assert "antenna 7" in rig.health("left").problem


def test_the_emulated_pn532_sleeps_waits_for_ever_and_leaves_tags_halted():
    rig = Rig("pn532", ["left"])
    wire, parser = rig.table.wires["emulated-1"], Parser(pn532.FRAMING)

    def ask(command, before=b""):
        wire.write(before + pn532.frame(bytes.fromhex("d4" + command)), rig.now)
        rig.now += 1
        return [payload.hex() for payload in parser.feed(wire.read(rig.now))]

    assert ask("02") == []
    assert ask("1401", before=pn532.WAKE_UP) == ["", "d515"]
    assert ask("4a0100") == [""]
    (tag,) = rig.lay("left", 1)
    assert [pn532.targets(reply) for reply in parser.feed(wire.read(rig.now))] == [[tag]]
    ask("3205000102"), ask("4400")
    assert ask("4a0100") == ["", "d54b00"]
    ask("320100")
    assert ask("4a0100")[1].endswith(tag)
    assert ask("4a0100") == ["", "d54b00"]
    assert ask("99") == ["", "7f"]


@pytest.mark.parametrize(
    ("specs", "words"),
    [
        ([ReaderSpec("eccel", "a", (Antenna("seat 1", 2), Antenna("seat 2", 2)))], "seat 1 and seat 2 share"),
        ([ReaderSpec("pn532", "a", (Antenna(f"seat {n}"),)) for n in (1, 2)], "seat 1 and seat 2 share"),
        (
            [ReaderSpec("feig", "a", (Antenna(f"seat {n}"),), address=3) for n in (1, 2)],
            "own port or address",
        ),
        ([ReaderSpec("pn532", "a", (Antenna("seat 1", 2),))], "only channel 1"),
        ([ReaderSpec("pn532", "a", (Antenna("seat 1"),), address=1)], "no address"),
        ([ReaderSpec("rc522", "a", (Antenna("seat 1"),))], "Choose from pn532"),
    ],
)
def test_an_impossible_reader_is_named_and_left_off(specs, words):
    assert words in mistakes(specs)[0]
    rig = Rig("pn532", ["left"], host=[*specs, *wire_up("pn532", ["left"])])
    rig.wait(1)
    assert words in rig.health("seat 1").problem
    assert rig.read("seat 1") == [None]
    assert rig.health("left").online


def probe(table, port):
    probe = Probe(port, table.open_port)
    while (now := probe.deadline()) is not None:
        probe.step(now)
    return probe


@pytest.mark.parametrize(
    ("protocol", "readers", "antennas"), [("pn532", 1, 1), ("eccel", 1, 8), ("feig", 3, 1), ("jsonl", 1, 3)]
)
def test_a_probe_finds_the_protocol_and_the_antennas(protocol, readers, antennas):
    table = EmulatedTable(wire_up(protocol, PLACES))
    found = probe(table, table.specs[0].port).found
    assert [(spec.protocol, len(spec.antennas)) for spec in found] == [(protocol, antennas)] * readers
    assert not mistakes(found)
    assert not table.wires[table.specs[0].port].is_open


def test_a_probe_says_why_it_found_nothing():
    table = EmulatedTable([ReaderSpec("pn532", "fast", (Antenna("a"),), 230400), *wire_up("pn532", ["b"])])
    table.hang("b")
    assert "not there" in probe(table, "nowhere").problem
    assert "another baud rate" in probe(table, "fast").problem
    assert "Nothing answers" in probe(table, "emulated-1").problem


def test_on_simulated_time_the_scanner_rests_until_something_moves():
    table, scans = EmulatedTable(wire_up("pn532", PLACES)), []
    scanner = BatchedScanner(table, scans.append)
    while (now := scanner.deadline()) is not None:
        scanner.step(now)
        assert now < 5
    scanner.step(9000)
    table.lay("left", ["040e3bd2286b85"])
    while (now := scanner.deadline()) is not None:
        scanner.step(now)
    assert 9000 < next(scan.at for scan in scans if scan.tags) < 9000.5
    assert all(health.online and not health.failures for health in scanner.health())


def test_many_hurried_places_on_one_bus_starve_no_other():
    rig = Rig("feig", [f"place {n}" for n in range(12)])
    rig.scanner.hurry([f"place {n}" for n in range(7)])
    rig.wait(20)
    times = [scan.at for scan in rig.scans if scan.place == "place 11"]
    assert max(later - earlier for earlier, later in pairwise([0, *times, 20])) < 3


def test_a_field_left_on_by_a_broken_scan_is_switched_off_before_a_neighbour_is_scanned():
    rig = Rig("feig", [Antenna(place, group="middle") for place in PLACES], Faults(lost=0.02))
    rig.scanner.hurry(["left"])
    rig.wait(60)
    assert sum(health.failures for health in rig.scanner.health()[1:]) > 0
    assert sum(coil.jammed for coil in rig.table.coils) == 0
