import re
from dataclasses import replace

import pytest

from drivers.readers.families import mistakes
from drivers.readers.spec import Antenna, ReaderSpec
from engine.refusal import Refusal
from kiosk.hardware.settings import (
    STANDARD_BUTTONS,
    Hardware,
    Output,
    load_hardware,
    parse_hardware,
    save_hardware,
)
from tests.support import needs

TABLE = """
# The box by the dealer.
[buttons]
pause = 17  # the big red one
next = 27
back = 22

[buzzer]
pin = 23
active_low = true

[voice]
speed = 90

[[readers]]
protocol =\xa0"PN532"
port = "/dev/a"
antennas = [{ place = "Seat 1" }]

[[readers]]
protocol = "eccel"
port = "/dev/b"
antennas = [
    { place = "seat 2", channel = 1 },
    { place = "board", channel = 2 },
]
"""
EVERYTHING = {"pause", "next", "back", "buzzer", "seat 1", "seat 2", "board"}


def working(hardware):
    places = {place for reader in hardware.readers for place in reader.places}
    return {*hardware.buttons, *places, *(["buzzer"] if hardware.buzzer.pin else [])}


def test_with_no_file_the_buttons_are_on_their_standard_pins(tmp_path):
    assert load_hardware(tmp_path / "hardware.toml") == Hardware(buttons=STANDARD_BUTTONS)
    assert "no such file" in load_hardware(tmp_path / "typo.toml", required=True).faults[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "hardware.toml").write_text(TABLE, encoding=encoding, newline="\r\n")
    hardware = load_hardware(tmp_path / "hardware.toml")
    assert (working(hardware), hardware.faults, hardware.voice.speed) == (EVERYTHING, (), 90)
    assert mistakes(hardware.readers) == {}


@pytest.mark.parametrize(
    ("right", "wrong", "message", "lost"),
    [
        ("next = 27", "next = 17", "pause button and the next button share GPIO 17", {"pause", "next"}),
        ("pin = 23", "pin = 22", "back button and the buzzer share GPIO 22", {"back", "buzzer"}),
        ("next = 27", "nxet = 27", "Did you mean next?", {"next"}),
        ("next = 27", "next = 37", "Header pin 37 is GPIO 26", {"next"}),
        ("next = 27", "next = true", "GPIO (BCM) number", {"next"}),
        ("next = 27", "next 27", "line 5", {"next"}),
        ("active_low", "activelow", "Did you mean active_low?", {"buzzer"}),
        ("speed = 90", "speed = 0", "from 50 to 200", set()),
        ("[voice]", "[voices]", "Did you mean voice?", set()),
        ("[voice]", "[voice", "not valid TOML", set()),
        ("Seat 1", "seat 12", "Seats run from 1 to 11", {"seat 1"}),
        ('"board"', '"bord"', "Did you mean board?", {"board"}),
        ('"board"', '"stripe"', "Did you mean strip?", {"board"}),
        ('port = "/dev/a"', "", "reader 1: port is missing", {"seat 1"}),
        ("channel = 2", 'channel = 2"', "not valid TOML", {"seat 2", "board"}),
    ],
)
def test_a_fault_is_named_and_costs_only_its_own_device(right, wrong, message, lost):
    hardware = parse_hardware(TABLE.replace(right, wrong))
    (fault,) = hardware.faults
    assert fault.startswith("hardware.toml")
    assert message in fault
    assert working(hardware) == EVERYTHING - lost


@pytest.mark.parametrize("word", ["show", "Strip"])
def test_the_strip_goes_by_either_name(word):
    hardware = parse_hardware(TABLE.replace('"board"', f'"{word}"'))
    assert (working(hardware), hardware.faults) == (EVERYTHING - {"board"} | {"show"}, ())


def test_no_cut_or_nonsense_stops_the_kiosk():
    nonsense = [
        "buttons = 3",
        "readers = 1",
        "readers = [1]",
        "[voice]\nspeed = 1979-05-27",
        "a = " + "[" * 5000,
    ]
    assert all(parse_hardware(text).faults for text in nonsense)
    assert all(
        working(parse_hardware(TABLE[:cut])) <= EVERYTHING for cut in range(TABLE.index("pause"), len(TABLE))
    )


def test_saving_keeps_the_comments_and_reads_back_the_same(tmp_path):
    path = tmp_path / "hardware.toml"
    path.write_text(TABLE)
    bus = ReaderSpec("feig", "/dev/c", (Antenna("muck", group="middle"),), address=0)
    before = load_hardware(path)
    after = replace(before, buttons={"pause": 17, "out": 5}, lamp=Output(24), readers=(*before.readers, bus))
    for hardware in (after, replace(after, buttons={}, readers=(), buzzer=Output())):
        save_hardware(path, hardware)
        assert load_hardware(path) == hardware
        assert ("the big red one" in path.read_text()) == bool(hardware.buttons)


def test_a_faulty_file_is_kept_when_it_is_replaced(tmp_path):
    path = tmp_path / "hardware.toml"
    path.write_text("[buttons\n")
    save_hardware(path, Hardware())
    assert (load_hardware(path), (tmp_path / "hardware.toml.old").read_text()) == (Hardware(), "[buttons\n")
    with pytest.raises(Refusal, match="cannot be written"):
        save_hardware(path / "hardware.toml", Hardware())


def test_the_guide_is_true_of_the_code():
    from drivers.gpio import HEADER

    guide = (needs.ROOT / "hardware.md").read_text()
    examples = [parse_hardware(text) for text in re.findall(r"```toml\n(.*?)```", guide, re.DOTALL)]
    assert examples
    assert [(example.faults, mistakes(example.readers)) for example in examples] == [((), {})] * len(examples)
    for name, pin in STANDARD_BUTTONS.items():
        assert f"| `{name}` | {pin} | {HEADER[pin]} |" in guide
