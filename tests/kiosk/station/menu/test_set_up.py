import re

import pytest

from drivers.ports import serial_ports
from drivers.presses import Press
from drivers.readers.spec import Antenna, ReaderSpec
from drivers.sim.air import Faults
from drivers.sim.table import wire_up
from kiosk.hardware.doctor.report import check_devices
from kiosk.hardware.settings import STANDARD_BUTTONS, Hardware, Output, save_hardware
from tests.support.venue import Venue

MIXED = (
    ReaderSpec("eccel", "/usb/1", (Antenna("seat 2", 7), Antenna("board", 2), Antenna("seat 1", 4))),
    ReaderSpec("pn532", "/usb/2", (Antenna("seat 4"),)),
    ReaderSpec("pn532", "/usb/3", (Antenna("muck"),)),
)


def wiring(readers):
    return {(each.protocol, each.port, at.channel, at.place) for each in readers for at in each.antennas}


def show_card(venue, place, asked=None):
    venue.wait_for(f"Put a card on {asked or place}")
    venue.table.clear()
    venue.lay(place, "As")
    for _ in range(80):
        venue.wait(0.25)
        if venue.menu.title != f"Put a card on {asked or place}":
            return
    raise AssertionError(venue.menu)


def find_readers(venue):
    venue.go_to("Set up", "Card readers")
    while venue.menu.title == "Looking for readers":
        venue.wait(1)


def test_buttons_on_any_pins_are_learnt_and_work_at_once_and_after_a_restart(tmp_path):
    venue = Venue(tmp_path)
    venue.go_to("Set up", "Buttons")
    venue.pins.wiring = {"pause": 4, "next": 21, "back": 17, "entry": 25}
    for button in ("pause", "next", "back"):
        assert venue.menu.title == f"Press the {button} button"
        venue.press(button)
    assert venue.menu.lines == ("The back button is on GPIO 17 (header pin 11).",)
    venue.pick("Skip: there is no out button")
    venue.press("entry")
    venue.press("entry")
    assert venue.refusals == ["That is already the entry button."]
    venue.pick("Save: there are no more")
    assert (venue.wall.state, venue.view["entries"]) == ("ready", 0)
    venue.press("entry")
    venue.restart(power_cut=True)
    venue.press("entry")
    assert (venue.saved.buttons, venue.view["entries"]) == (venue.pins.wiring, 2)


@pytest.mark.parametrize("leave", ["hold", "walk away", "key"])
def test_a_set_up_that_is_left_gives_the_buttons_back(tmp_path, leave):
    venue = Venue(tmp_path)
    venue.go_to("Set up", "Buttons")
    venue.press("pause")
    if leave == "key":
        venue.station.press(Press("pause", "hold"))
    else:
        venue.hold("pause", 2) if leave == "hold" else venue.wait(minutes=5.1)
    venue.wait(1)
    venue.press("entry")
    assert (venue.menu, venue.view["entries"], venue.saved.buttons) == (None, 1, STANDARD_BUTTONS)
    assert not any("stuck" in caption for caption in venue.said)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_mixed_table_is_learnt_through_missed_scans_and_crosstalk(tmp_path, seed):
    venue = Venue(tmp_path, MIXED, faults=Faults(missed=0.2, crosstalk=0.1), seed=seed)
    venue.lay("seat 4", "2c")
    find_readers(venue)
    assert venue.menu.title == "Found 3 readers"
    venue.pick("Go on")
    venue.wait(5)
    assert venue.menu.title == "Take every card off the table"
    venue.table.clear()
    show_card(venue, "seat 1")
    show_card(venue, "seat 2")
    venue.wait(3)  # the card that is still on seat 2 is not taken for seat 3
    venue.pick("Skip seat 3")
    show_card(venue, "seat 4")
    venue.pick("There are no more seats")
    show_card(venue, "board", "the board")
    venue.pick("The board has no more")
    show_card(venue, "muck", "the muck")
    venue.pick("The strip has no antenna")
    assert venue.menu.lines == ("Seats: 1, 2, 4. Board antennas: 1. Muck: 1.",)
    venue.pick("Save")
    venue.wait(2)
    assert wiring(venue.saved.readers) == wiring(MIXED)
    assert [health.online for health in venue.station.devices.readers.health()] == [True] * 3


def test_a_card_on_the_wrong_seat_can_be_taken_back_and_the_boards_antennas_take_turns(tmp_path):
    venue = Venue(tmp_path, wire_up("pn532", ["seat 1", "board", "muck"]))
    find_readers(venue)
    venue.pick("Go on")
    show_card(venue, "board", "seat 1")
    venue.pick("Do seat 1 again")
    venue.table.clear()
    show_card(venue, "seat 1")
    venue.pick("There are no more seats")
    show_card(venue, "board", "the board")
    show_card(venue, "muck", "another antenna of the board")
    assert "A showdown needs two seats and the board." in venue.menu.lines
    venue.pick("Save")
    antennas = [reader.antennas[0] for reader in venue.saved.readers]
    assert antennas == [Antenna("seat 1"), Antenna("board", group="board"), Antenna("board", group="board")]


def test_a_strip_of_several_antennas_is_learnt_and_is_never_called_the_show(tmp_path):
    venue = Venue(tmp_path, wire_up("pn532", ["seat 1", "seat 2", "board", "left", "right"]))
    find_readers(venue)
    venue.pick("Go on")
    show_card(venue, "seat 1")
    show_card(venue, "seat 2")
    venue.pick("There are no more seats")
    show_card(venue, "board", "the board")
    venue.pick("The board has no more")
    venue.pick("The muck has no antenna")
    show_card(venue, "left", "the strip")
    assert venue.menu.items == ("The strip has no more", "Do the strip again", "Cancel")
    show_card(venue, "right", "another antenna of the strip")
    assert venue.menu.lines[1] == "Strip antennas: 2. The strip works best with a muck antenna."
    venue.pick("Save")
    assert [reader.antennas[0] for reader in venue.saved.readers[3:]] == [Antenna("show", group="show")] * 2

    venue.table.unplug("left")
    venue.wait(10)
    assert venue.station.devices.troubles()["readers"].startswith("Strip: ")
    broken, sound = (each for each in check_devices(venue.station.devices) if each.name == "Reader: strip")
    assert broken.detail.startswith("Strip: ")
    assert not re.search(r"\b[Ss]how\b", " ".join([*venue.said, broken.detail, sound.detail]))


def test_two_cards_at_once_are_not_guessed_between(tmp_path):
    venue = Venue(tmp_path, wire_up("pn532", ["seat 1", "seat 2"]))
    find_readers(venue)
    venue.pick("Go on")
    venue.wait_for("Put a card on seat 1")
    venue.lay("seat 1", "As")
    venue.lay("seat 2", "Kd")
    venue.wait(5)
    assert venue.menu.title == "Put a card on seat 1"
    assert "More than one antenna" in venue.menu.lines[0]


def test_cancelling_brings_back_the_readers_that_were_set_up(tmp_path):
    specs = wire_up("pn532", ["seat 1", "seat 2"])
    save_hardware(tmp_path / "hardware.toml", Hardware(readers=specs))
    venue = Venue(tmp_path, specs)
    find_readers(venue)
    venue.pick("Go on")
    venue.pick("Cancel")
    venue.wait(2)
    assert [(each.reader, each.online) for each in venue.station.devices.readers.health()] == [
        (spec, True) for spec in specs
    ]


def test_a_port_that_does_not_answer_is_named(tmp_path):
    venue = Venue(tmp_path, MIXED[1:2])
    venue.table.hang("seat 4")
    find_readers(venue)
    assert venue.menu.title == "No reader was found"
    assert "Nothing answers on /usb/2" in venue.menu.lines[0]
    venue.table.plug_in("seat 4")
    venue.pick("Look again")
    venue.wait_for("Found one reader")


def test_a_buzzer_beeps_as_it_is_chosen(tmp_path):
    venue = Venue(tmp_path)
    venue.go_to("Set up", "Buzzer")
    venue.pick("GPIO 23 (header pin 16)")
    assert (venue.pins.is_high(23), venue.saved.buzzer) == (True, Output(23))
    venue.wait(1)
    venue.pick("Done")
    assert (venue.pins.is_high(23), venue.menu.title) == (False, "Set up")


def test_a_set_up_that_cannot_be_saved_says_so_and_works_meanwhile(tmp_path):
    venue = Venue(tmp_path)
    (tmp_path / "hardware.toml.new").mkdir()
    venue.go_to("Set up", "Voice", "Chimes only")
    assert "but not saved" in venue.refusals[0]
    assert venue.station.devices.hardware.voice.engine == "none"


def test_identical_adapters_are_each_known_once_by_their_socket(tmp_path):
    (tmp_path / "serial/by-path").mkdir(parents=True)
    for number, socket in enumerate(["1.2", "1.1"]):
        (tmp_path / f"ttyUSB{number}").touch()
        for kind in ("usb", "usbv2"):
            (tmp_path / f"serial/by-path/xhci-{kind}-0:{socket}").symlink_to(f"../../ttyUSB{number}")
    assert serial_ports(tmp_path) == [f"{tmp_path}/serial/by-path/xhci-usb-0:{at}" for at in ("1.1", "1.2")]
