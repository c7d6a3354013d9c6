"""One suite for every back end."""

import random
import sys
from types import SimpleNamespace

import pytest
from gpiozero.pins.local import LocalPiFactory

from drivers.gpio import Gpio, GpioError, back_end, find_chip
from drivers.presses import Presses
from drivers.sim.pins import SimPins
from kiosk.hardware.pins import Pins
from kiosk.hardware.settings import STANDARD_BUTTONS, GpioSettings, Hardware, Output
from tests.support import pin_libraries as chips

PI_3 = {0: "brcm,bcm2835-gpio", 1: "brcm,bcm2835-virtgpio"}
PI_4 = {0: "brcm,bcm2711-gpio", 1: "raspberrypi,firmware-gpio"}
PI_5 = {0: "brcm,brcmstb-gpio", 4: "raspberrypi,rp1-gpio"}
LATER_PI_5 = {11: "brcm,brcmstb-gpio", 15: "raspberrypi,rp1-gpio"}
BUZZER, LAMP = 23, 24
HARDWARE = Hardware(buzzer=Output(BUZZER, active_low=True), lamp=Output(LAMP))
on_real_libraries = pytest.mark.parametrize("panel", ["lgpio", "rpi-gpio"], indirect=True)


def sysfs(folder, makes):
    for number, make in makes.items():
        node = folder / f"gpiochip{number}/of_node"
        node.mkdir(parents=True)
        (node / "compatible").write_text(f"{make}\0")
    return folder


class Panel:
    """Steps the drivers as their thread would: at each deadline, and when woken."""

    def __init__(self, header, gpio, hardware=HARDWARE):
        self.header, self.now, self.steps, self.presses = header, 0.0, 0, []
        self.pins = Pins(hardware, lambda press: self.presses.append((press, self.now)), gpio)

    def wait(self, seconds):
        until = self.now + seconds
        while (due := self.pins.deadline()) is not None and due <= until:
            self.now = max(self.now, due)
            self.pins.step(self.now)
            self.steps += 1
        self.now = until

    def wave(self, button, *seconds, closed=True, **options):
        """Closed for the first time, open for the second, and so on."""
        for span in seconds:
            self.header.set_switch(STANDARD_BUTTONS[button], closed=closed, **options)
            self.wait(span)
            closed = not closed

    def pulses(self, pin, seconds):
        highs = []
        for _ in range(round(seconds * 10)):
            self.wait(0.05)
            highs.append("#" if self.header.is_high(pin) else ".")
            self.wait(0.05)
        return "".join(highs)

    @property
    def seen(self):
        return [f"{press.button} {press.kind}" for press, _ in self.presses]


@pytest.fixture
def header(monkeypatch):
    header = chips.Header()
    monkeypatch.setitem(sys.modules, "lgpio", chips.lgpio(header))
    monkeypatch.setitem(sys.modules, "RPi", SimpleNamespace(GPIO=chips.rpi_gpio(header)))
    monkeypatch.setattr(LocalPiFactory, "_get_revision", lambda self: 0xC03114)
    yield header
    LocalPiFactory.pins.clear()
    for name in ("lgpio", "rpigpio"):
        sys.modules.pop(f"gpiozero.pins.{name}", None)


@pytest.fixture(params=["lgpio", "lgpio by edges", "rpi-gpio", "simulated"])
def panel(request, header, tmp_path):
    if request.param == "simulated":
        pins = SimPins(STANDARD_BUTTONS)
        return Panel(pins, pins.gpio())
    name, by_edges, _ = request.param.partition(" by edges")
    return Panel(header, Gpio(back_end(name, chips=sysfs(tmp_path, PI_4), edges=bool(by_edges))))


def test_each_of_the_nine_taps(panel):
    panel.wait(1)
    for button in STANDARD_BUTTONS:
        panel.wave(button, 0.1, 0.1)
    assert panel.seen == [f"{button} {kind}" for button in STANDARD_BUTTONS for kind in ("down", "tap")]
    assert panel.pins.trouble is None


def test_a_hold_fires_at_one_second_and_repeats_and_is_no_tap(panel):
    panel.wait(1)
    panel.wave("next", 3.5, 2)
    assert panel.seen == ["next down", "next hold", "next repeat", "next repeat"]
    assert [at - 1 for _, at in panel.presses] == pytest.approx([0.012, 1, 2, 3], abs=0.016)


def test_letting_go_just_before_the_second_is_a_tap(panel):
    panel.wait(1)
    panel.wave("pause", 0.98, 2)
    assert panel.seen == ["pause down", "pause tap"]


def test_bouncing_contacts_press_once_and_within_thirty_milliseconds_of_settling(panel):
    rng = random.Random(1)
    panel.wait(1)
    for _ in range(100):
        panel.presses.clear()
        panel.wave("out", *(rng.uniform(0.0001, 0.002) for _ in range(2 * rng.randrange(4))))
        settled = panel.now
        panel.wave("out", rng.uniform(0.04, 0.3))
        panel.wave(
            "out", *(rng.uniform(0.0001, 0.002) for _ in range(2 * rng.randrange(4))), 0.07, closed=False
        )
        assert panel.seen == ["out down", "out tap"]
        assert panel.presses[0][1] - settled < 0.03


def test_glitches_and_mains_hum_press_nothing(panel):
    rng = random.Random(2)
    panel.wait(1)
    for _ in range(200):
        panel.wave("showdown", rng.uniform(0.00001, 0.01), rng.uniform(0.02, 0.1))
    panel.wave("showdown", *[0.01] * 200)
    assert panel.seen == []


def test_a_glitch_does_not_break_a_hold(panel):
    panel.wait(1)
    panel.wave("pause", 0.5, 0.005, 0.49, 0.008, 0.3, 1)
    assert panel.seen == ["pause down", "pause hold"]


@on_real_libraries
def test_a_lost_edge_loses_no_press_and_makes_no_hold(panel):
    panel.wait(1)
    panel.wave("next", 0.1)
    panel.wave("next", 3, closed=False, edge=False)
    panel.wave("back", 0.1, 3, edge=False)
    assert panel.seen == ["next down", "next tap", "back down", "back tap"]


def test_two_buttons_overlap(panel):
    panel.wait(1)
    panel.wave("next", 0.3)
    panel.wave("out", 0.1, 1)
    assert panel.seen == ["next down", "out down", "out tap", "next hold"]


def test_a_stall_turns_no_tap_into_a_hold_and_loses_no_repeat(panel):
    panel.wait(1)
    panel.wave("next", 0.05)
    panel.now += 5
    panel.wave("next", 1, closed=False)
    panel.wave("back", 0.05)
    panel.now += 2.2
    panel.wait(0)
    assert panel.seen == ["next down", "next tap", "back down", "back hold", "back repeat"]


def test_a_button_that_is_down_at_boot_is_named_and_ignored_until_it_comes_up(panel):
    panel.wave("rebuy", 5)
    assert "rebuy button is stuck" in panel.pins.trouble
    assert "GPIO 13 (header pin 33)" in panel.pins.trouble
    panel.wave("pause", 0.1, 0.1)
    panel.wave("rebuy", 0.1, 0.1, 0.1, closed=False)
    assert panel.seen == ["pause down", "pause tap", "rebuy down", "rebuy tap"]
    assert panel.pins.trouble is None


def test_a_button_that_sticks_stops_repeating(panel):
    panel.wait(1)
    panel.wave("next", 60)
    assert "next button is stuck" in panel.pins.trouble
    panel.wave("next", 1, closed=False)
    assert panel.seen == ["next down", "next hold", *["next repeat"] * 29]


def test_idle_pins_are_read_only_as_often_as_the_back_end_needs(panel):
    panel.wait(10)
    used = panel.pins.gpio.back_end
    most = {("simulated", True): 1, ("lgpio", True): 201, ("lgpio", False): 667, ("rpi-gpio", False): 667}
    assert panel.steps <= most[used.name, used.edges]


def test_the_buzzer_beeps_its_pattern_and_the_lamp_blinks_for_a_pause(panel):
    panel.pins.outputs.light("on")
    assert panel.pulses(LAMP, 1) == "#" * 10
    panel.pins.outputs.light("blink")
    assert panel.pulses(LAMP, 2) == "#####.....#####....."
    panel.pins.outputs.buzz("break")
    assert panel.pulses(BUZZER, 2) == "........##........##"  # it sounds when low
    panel.pins.outputs.buzz("level")
    panel.wait(0.1)
    panel.pins.outputs.close()
    assert panel.header.is_high(BUZZER)


@on_real_libraries
def test_gpio_that_is_forbidden_at_first_is_picked_up(panel):
    panel.header.forbidden = True
    panel.wait(1)
    assert panel.pins.trouble.count("Add this user to the gpio group") == 1
    panel.header.forbidden = False
    panel.wait(5)
    panel.wave("pause", 0.1, 0.1)
    assert (panel.pins.trouble, panel.seen) == (None, ["pause down", "pause tap"])


@on_real_libraries
def test_a_busy_pin_costs_only_its_own_button(panel):
    panel.header.busy = {27}
    panel.wait(1)
    panel.wave("pause", 0.1, 0.1)
    assert "GPIO 27 (header pin 13) cannot be used" in panel.pins.trouble
    assert panel.seen == ["pause down", "pause tap"]


@on_real_libraries
def test_a_chip_that_fails_in_mid_press_taps_nothing_and_comes_back(panel):
    panel.wait(1)
    panel.wave("out", 0.1)
    panel.header.broken = True
    panel.wave("out", 12, closed=False)
    assert "the chip has gone" in panel.pins.trouble
    panel.header.broken = False
    panel.wait(6)
    panel.wave("pause", 0.1, 0.1)
    assert (panel.pins.trouble, panel.seen) == (None, ["out down", "pause down", "pause tap"])


@pytest.mark.parametrize(("makes", "chip"), [(PI_3, 0), (PI_4, 0), (PI_5, 4), (LATER_PI_5, 15)])
def test_lgpio_opens_the_chip_behind_the_header(header, tmp_path, makes, chip):
    Panel(header, Gpio(back_end("lgpio", chips=sysfs(tmp_path, makes)))).wait(0)
    assert header.opened == [chip]


def test_a_back_end_that_cannot_work_is_named_and_no_other_is_tried(header, tmp_path, monkeypatch):
    with pytest.raises(GpioError, match="not a Raspberry Pi"):
        find_chip(tmp_path)
    sysfs(tmp_path, PI_5)
    monkeypatch.setitem(sys.modules, "lgpio", SimpleNamespace())
    for name, cure in [("rpi-gpio", "cannot drive a Pi 5"), ("lgpio", "apt install python3-lgpio")]:
        panel = Panel(header, Gpio(back_end(name, chips=tmp_path)))
        panel.wait(0)
        assert cure in panel.pins.trouble
    assert header.opened == []


def test_with_gpio_switched_off_nothing_is_missing():
    pins = Pins(Hardware(gpio=GpioSettings("none"), lamp=Output(LAMP)), print)
    pins.step(0)
    assert (pins.trouble, pins.deadline()) == (None, None)


def test_a_key_repeats_no_faster_than_a_button_and_is_forgotten_with_the_window():
    seen = []
    keys = Presses(lambda press: seen.append(press.kind))
    for tick in range(45):
        keys.down("next", tick / 30)
        keys.step(tick / 30)
    keys.up("next", 1.5)
    keys.down("out", 2)
    keys.forget()
    keys.up("out", 9)
    assert (seen, keys.deadline()) == (["down", "hold", "down"], None)
