"""PN532 emulators on this computer, each behind a USB serial adapter of the guest's."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from bench.virtual_pi.host import until
from bench.virtual_pi.machine import Machine
from bench.virtual_pi.pins import LAMP
from drivers.sim.pty import PtyReader
from drivers.sim.table import EmulatedTable, wire_up
from kiosk.common.decks import made_up_decks
from kiosk.files.decks import write_deck

# The USB socket that each place's adapter is in.
_SOCKETS = {"seat 1": 3, "seat 2": 4, "board": 5}
_DECK = made_up_decks()[1]


class Table:
    def __init__(self, pi: Machine, felt: EmulatedTable) -> None:
        self._pi, self._felt = pi, felt

    def plug_in(self, place: str) -> None:
        socket = _SOCKETS[place]
        adapter = {"chardev": f"wire{socket}", "port": str(socket), "always-plugged": True}
        self._pi.plug_in(f"adapter{socket}", "usb-serial", **adapter)

    def pull_out(self, place: str) -> None:
        self._pi.pull_out(f"adapter{_SOCKETS[place]}")

    def lay(self, place: str, cards: str) -> None:
        tags = {str(card): tag for card, tag in _DECK.items()}
        self._felt.lay(place, [tags[card] for card in cards.split()], stacked=False)

    def clear(self) -> None:
        self._felt.clear()

    def tell_the_kiosk(self) -> None:
        """Its hardware.toml and its deck, as hardware.md has a builder write them."""
        lines = ["[lamp]", f"pin = {LAMP}"]
        for place, socket in _SOCKETS.items():
            listing = f"ls /dev/serial/by-path/*-usb-0:{socket}:* || true"
            port = until(
                lambda listing=listing: self._pi.sh(listing).strip(), f"{place}'s adapter has a port"
            )
            lines += [
                "[[readers]]",
                'protocol = "pn532"',
                f'port = "{port}"',
                f'antennas = [{{ place = "{place}" }}]',
            ]
        self._pi.sh("runuser -u tableside tee /var/lib/tableside/hardware.toml", "\n".join(lines).encode())
        self._pi.sh("cat >/tmp/deck.yaml; chmod a+r /tmp/deck.yaml", write_deck(_DECK).encode())
        self._pi.sh("systemctl stop tableside; tableside deck import /tmp/deck.yaml")


@contextmanager
def table(pi: Machine) -> Iterator[Table]:
    felt = EmulatedTable(wire_up("pn532", _SOCKETS))
    with ExitStack() as stack:
        folder, laid = Path(stack.enter_context(tempfile.TemporaryDirectory())), Table(pi, felt)
        for (place, socket), wire in zip(_SOCKETS.items(), felt.wires.values(), strict=True):
            reader = stack.enter_context(PtyReader(wire, folder / f"wire{socket}"))
            backend = {"type": "serial", "data": {"device": str(reader.path)}}
            pi.monitor("chardev-add", id=f"wire{socket}", backend=backend)
            laid.plug_in(place)
        yield laid
