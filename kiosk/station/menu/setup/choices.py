"""The settings that are picked from a list. Each takes effect as it is picked, so it can be seen or heard."""

from collections.abc import Callable, Mapping
from typing import Any

from drivers.gpio import HEADER, pin_name
from drivers.speaker import sound_cards
from engine.frozen import replace
from kiosk.common.layouts import LAYOUTS
from kiosk.hardware.settings import Hardware, Output
from kiosk.station.menu.menu import Item, ListPage
from kiosk.station.menu.setup.guide import SetUp

_USUAL_PINS = {"buzzer": 23, "lamp": 24}


def choose(
    setup: SetUp,
    title: str,
    section: str,
    options: Mapping[str, Mapping[str, Any]],
    then: Callable[[], object] = lambda: None,
    about: Mapping[str, str] | None = None,
) -> None:
    """Each option is a label, and the settings that it gives to one section of the file."""

    def changed(label: str) -> Hardware:
        hardware = setup.devices.hardware
        return replace(hardware, **{section: replace(getattr(hardware, section), **options[label])})

    def item(label: str) -> Item:
        def pick() -> None:
            setup.adopt(changed(label), f"{title}: {label}.")
            then()

        return Item(label, pick, about[label] if about else "")

    now = next((at for at, label in enumerate(options) if changed(label) == setup.devices.hardware), 0)
    setup.menu.open(ListPage(title, [*map(item, options), Item("Done", setup.menu.back)], selected=now))


def choose_output(setup: SetUp, name: str) -> None:
    hardware = setup.devices.hardware
    other: Output = hardware.lamp if name == "buzzer" else hardware.buzzer
    taken = {*hardware.buttons.values(), other.pin}
    # An output is never tried out on a pin that may be a button, which would short it to ground.
    likely = dict.fromkeys([getattr(hardware, name).pin, _USUAL_PINS[name], 23, 24, 25, 12, 18])
    options: dict[str, dict[str, Any]] = {"None": {"pin": None, "active_low": False}}
    for pin in [pin for pin in likely if pin in HEADER and pin not in taken][:3]:
        options[pin_name(pin)] = {"pin": pin, "active_low": False}
        options[f"GPIO {pin}, on when low"] = {"pin": pin, "active_low": True}
    choose(setup, name.capitalize(), name, options, lambda: setup.devices.pins.outputs.show(name))


def choose_speaker(setup: SetUp) -> None:
    options = {"Automatic": None} | {card: card for card in sound_cards()}
    choose(setup, "Speaker", "voice", {label: {"device": card} for label, card in options.items()})


def choose_voice(setup: SetUp) -> None:
    engines = {"Automatic": "auto", "Natural": "piper", "Plain": "espeak", "Chimes only": "none"}
    choose(setup, "Voice", "voice", {label: {"engine": engine} for label, engine in engines.items()})


def choose_rotation(setup: SetUp) -> None:
    turns = {"Upright": 0, "Turned right": 90, "Upside down": 180, "Turned left": 270}
    choose(setup, "Picture", "display", {label: {"rotate": turn} for label, turn in turns.items()})


def choose_layout(setup: SetUp) -> None:
    options = {title: {"layout": layout} for layout, (title, _) in LAYOUTS.items()}
    choose(setup, "Layout", "display", options, about=dict(LAYOUTS.values()))


def choose_margin(setup: SetUp) -> None:
    choose(setup, "Margin", "display", {f"{margin}%": {"margin": margin} for margin in (0, 2, 4, 6, 8)})
