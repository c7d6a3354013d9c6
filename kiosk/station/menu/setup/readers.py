"""Learning the readers: find them, then have a card put on each place in turn."""

from collections import Counter
from pathlib import Path

from drivers.readers.families import FAMILIES
from drivers.readers.spec import Antenna, ReaderSpec, Scan
from engine.frozen import replace
from kiosk.hardware.settings import PLACE_NAMES, PLACES
from kiosk.station.menu.menu import Item, MenuView
from kiosk.station.menu.setup.antennas import Spotter
from kiosk.station.menu.setup.guide import Guide, SetUp
from kiosk.station.menu.setup.search import Search

_LOOK = 0.25
_HOW = "Lay one card flat on its middle, and wait for the tick."
_STRIP = "The strip is optional: players turn their hands up on it, and no press is needed."
# These are asked for again, until the host says that there are no more.
_SEVERAL_ANTENNAS = ("board", "show")


class ReaderGuide(Guide):
    """Until it is saved, each antenna goes by the name of its socket, so the felt believes none of them."""

    def __init__(self, setup: SetUp) -> None:
        super().__init__(setup)
        self._before = setup.devices.hardware
        self._search: Search | None = None
        self._found: tuple[ReaderSpec, ...] = ()
        self._sockets: list[str] = []
        self._spotter = Spotter()
        self._clearing = False
        self._wanted: str | None = None
        self._learnt: dict[str, str] = {}  # socket to place, in the order learnt
        self._look_for_readers()

    def view(self) -> MenuView:
        learnt = len(self._learnt) / len(self._sockets) if self._wanted else None
        return replace(super().view(), progress=self._search.progress if self._search else learnt)

    def step(self, now: float) -> None:
        if self._search is not None and self._search.progress == 1:
            self._report(self._search)
        super().step(now)

    def deadline(self) -> float | None:
        return self.setup.thread.now + _LOOK if self._search else super().deadline()

    def scanned(self, scan: Scan) -> None:
        if scan.place not in self._sockets:
            return
        self._spotter.see(scan)
        if self._clearing and self._spotter.is_clear(len(self._sockets)):
            self._clearing = False
            self._ask_for(self._wanted)
        elif self._wanted and not self._clearing:
            self._look_for_the_card(self._wanted)

    def closed(self) -> None:
        self._end_search()
        self.setup.devices.apply(self._before)

    def _look_for_readers(self) -> None:
        devices = self.setup.devices
        devices.apply(replace(self._before, readers=()))  # frees their ports

        def ports() -> list[str]:
            """Those that are plugged in, and any other that the file names, such as the header's own."""
            named = [reader.port for reader in self._before.readers if Path(reader.port).exists()]
            return list({Path(port).resolve(): port for port in [*named, *devices.parts.ports()]}.values())

        self._search = Search(ports, devices.parts.open_port)
        devices.attach(self._search)
        self.ask("Looking for readers", ["This takes up to 20 seconds."])

    def _end_search(self) -> None:
        if self._search is not None:
            self.setup.devices.detach(self._search)
            self._search.close()
            self._search = None

    def _report(self, search: Search) -> None:
        self._end_search()
        self._found = search.found
        self._sockets = [antenna.place for reader in self._found for antenna in reader.antennas]
        again = Item("Look again", self._look_for_readers)
        if not self._found:
            lines = search.problems or [
                "No USB serial port is there. Plug the readers in, and power the hub."
            ]
            self.ask("No reader was found", lines[:3], [again])
            return
        families = Counter(FAMILIES[reader.protocol].title for reader in self._found)
        kinds = ", ".join(f"{count} {title}" for title, count in families.items())
        title = "Found one reader" if len(self._found) == 1 else f"Found {len(self._found)} readers"
        self.ask(title, [f"{kinds}.", *search.problems[:2]], [Item("Go on", self._begin), again])

    def _begin(self) -> None:
        # Nobody knows yet which are neighbours, so they are scanned as found, and overhearing is allowed for.
        self.setup.devices.apply(replace(self._before, readers=self._found))
        self._clear_for(PLACES[0])

    def _clear_for(self, place: str) -> None:
        self._wanted, self._clearing = place, True
        self._spotter.forget()
        self.ask("Take every card off the table", ["The spare deck too."])

    def _look_for_the_card(self, place: str) -> None:
        claims = self._spotter.claims(self._learnt.keys())
        if len(claims) > 1:
            self.lines = ("More than one antenna sees a card. Use one card, right on the middle.",)
        elif claims and self._spotter.is_steady(socket := claims.pop()):
            self._learnt[socket] = place
            self._ask_for(place if place in _SEVERAL_ANTENNAS else _after(place))

    def _ask_for(self, place: str | None) -> None:
        self._wanted = place if len(self._learnt) < len(self._sockets) else None
        last = next(reversed(self._learnt.values()), None)
        back = [Item(f"Do {_the(last)} again", self._take_back)] if last else []
        if place is None or self._wanted is None:
            self.ask("That is all of them", self._summary(), [Item("Save", self._save), *back])
            return
        more = "another antenna of " if place in self._learnt.values() else ""
        if place.startswith("seat"):
            items = [Item("There are no more seats", lambda: self._ask_for("board"))]
            items.append(Item(f"Skip {place}", lambda: self._ask_for(_after(place))))
        else:
            label = f"The {PLACE_NAMES[place]} has {'no more' if more else 'no antenna'}"
            items = [Item(label, lambda: self._ask_for(_after(place)))]
        if last and last != place:
            items.append(Item(f"Add an antenna to {_the(last)}", lambda: self._ask_for(last)))
        lines = [_HOW, _STRIP] if place == "show" and not more else [_HOW]
        self.ask(f"Put a card on {more}{_the(place)}", lines, [*items, *back])

    def _take_back(self) -> None:
        self._clear_for(self._learnt.popitem()[1])

    def _summary(self) -> list[str]:
        counts = Counter(self._learnt.values())
        seats = [place.removeprefix("seat ") for place in PLACES if place in counts and "seat" in place]
        lines = [
            f"Seats: {', '.join(seats) or 'none'}. Board antennas: {counts['board']}. Muck: {counts['muck']}."
        ]
        if counts["show"]:
            lines.append(f"Strip antennas: {counts['show']}.")
        if counts["show"] and not counts["muck"]:
            lines[-1] += " The strip works best with a muck antenna."
        if len(seats) < 2 or not counts["board"]:
            lines.append("A showdown needs two seats and the board.")
        return lines

    def _save(self) -> None:
        counts = Counter(self._learnt.values())
        readers = []
        for reader in self._found:
            places = [(self._learnt.get(each.place), each.channel) for each in reader.antennas]
            # The antennas of one place lie side by side, so they take turns.
            antennas = [Antenna(at, channel, at if counts[at] > 1 else "") for at, channel in places if at]
            if antennas:
                readers.append(replace(reader, antennas=tuple(antennas)))
        self._before = replace(self._before, readers=tuple(readers))
        self.setup.menu.close()
        self.setup.adopt(self._before, "The readers are set up. Enrol any new deck under Decks.")


def _after(place: str) -> str | None:
    return next(iter(PLACES[PLACES.index(place) + 1 :]), None)


def _the(place: str) -> str:
    return place if place.startswith("seat") else f"the {PLACE_NAMES[place]}"
