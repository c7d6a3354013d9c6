"""A joined station on an evening's simulated time, over real HTTP, with a cable that can be pulled."""

import select
import socket
import threading
from contextlib import suppress

from drivers.presses import Press
from drivers.sim.pins import SimPins
from drivers.sim.speaker import SimSpeaker, SimSynthesiser
from drivers.sim.table import BatchedScanner, EmulatedTable, wire_up
from engine.cards.card import parse_cards
from kiosk.hardware.devices import Devices, Parts
from kiosk.hardware.settings import Hardware
from kiosk.hardware.voice.voice import Voice
from kiosk.join.client import Address
from kiosk.join.link import RemoteLink
from kiosk.join.waiting import WaitingPage
from kiosk.station.station import Station
from tests.support.kiosks import until


class Cable:
    """Passes bytes to the test's own server, and keeps a copy of what went up."""

    def __init__(self, port):
        self.pulled, self.lose_a_reply, self.sent = False, False, b""
        self._port, self._open = port, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = Address("127.0.0.1", self._listener.getsockname()[1])
        threading.Thread(target=self._accept, daemon=True).start()

    def pull(self):
        self.pulled = True
        for each in self._open:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._open.append(self._listener)
        self.pull()
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                self._open.append(near)
                threading.Thread(target=self._carry, args=[near], daemon=True).start()

    def _carry(self, near):
        commanded = False
        with near, suppress(OSError), socket.create_connection(("127.0.0.1", self._port)) as far:
            while not self.pulled:
                source = select.select([near, far], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                if source is near:
                    self.sent += data
                    commanded |= self.lose_a_reply and b"/api/commands" in data
                elif commanded:
                    self.lose_a_reply = False
                    return
                (far if source is near else near).sendall(data)


class Joined:
    def __init__(self, main, cable, folder, table):
        self.main, self.cable, self.said = main, cable, []
        self.felt = EmulatedTable(wire_up("pn532", ["seat 1", "seat 2", "seat 3", "board"]))
        parts = Parts(
            SimPins({}).gpio,
            lambda specs, on_scan: BatchedScanner(self.felt, on_scan),
            lambda settings, time: Voice(SimSpeaker(), SimSynthesiser(), time),
        )
        folder.mkdir(exist_ok=True)
        self.link = RemoteLink(cable.address, folder, table, main.time)
        devices = Devices(Hardware(buttons={}, readers=self.felt.specs if table else ()), main.time, parts)
        self.station = Station(self.link, devices, main.time, table, is_wall=table is None)
        self.station.announcer.on_caption = lambda text, refused: self.said.append(text)
        WaitingPage(self.link, self.station.menu)
        self.link.follower.start()

    @property
    def scene(self):
        now = self.main.time.now()
        for device in (*self.station.devices.each(), self.station):
            device.step(now)
        return self.station.scene()

    @property
    def offline(self):
        return "link" in self.scene.view["troubles"]

    def until(self, true_of_scene):
        """Real time passes, for the network; the evening's does not."""
        return until(lambda: true_of_scene(self.scene), 20)

    def hears(self, words):
        return self.until(lambda _: [caption for caption in self.said if words in caption])

    def wait(self, seconds, by=0.1):
        for _ in range(round(seconds / by)):
            self.main.wait(by)
            assert self.scene

    def press(self, button, kind="tap"):
        self.station.devices.inbox.extend([Press(button, "down"), Press(button, kind)])
        assert self.scene

    def lay(self, place, cards):
        self.felt.lay(place, [self.main.decks[1][card] for card in parse_cards(cards)])

    def pair(self, **grant):
        code = self.until(lambda scene: scene.menu and scene.menu.value)
        self.main.do("approve_phone", code=code, **grant)
        self.until(lambda scene: self.link.standing.paired)
        return self

    def pull_the_cable(self):
        self.cable.pull()
        self.until(lambda _: self.offline)

    def plug_it_in(self):
        self.cable.pulled = False
        self.until(lambda _: not self.offline)
