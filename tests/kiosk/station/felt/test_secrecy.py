"""Two nights that differ only in cards that were never shown cannot be told apart."""

import logging
import sqlite3
from contextlib import closing

import pygame
import pytest

from drivers.sim.air import AWKWARD, CALM
from drivers.sim.table import EmulatedTable, wire_up
from kiosk.screens.picture import picture
from kiosk.store.database import FILE_NAME
from tests.support.felt import BOARD, lay, winners

PLACES = ["seat 1", "seat 2", "seat 3", "board", "muck"]


def play_the_night(kiosk, one, other, burnt):
    """`one` and `other` are hands that are counted down for, folded and mucked, and never shown."""
    kiosk.do("start")
    lay(kiosk, seat1=one, seat3=other, board=BOARD)
    kiosk.press("showdown")
    yield
    kiosk.press("pause")
    lay(kiosk, seat3=other[:2])
    kiosk.press("showdown")
    lay(kiosk, seat1="", seat3="", board="")
    yield

    lay(kiosk, 2, seat1="AsKs", seat2=one, seat3="QhQd")
    lay(kiosk, 2, seat2="", muck=one + burnt)
    kiosk.hold("showdown")
    kiosk.wait(5)
    for count in (6, 8, 10):
        lay(kiosk, 2, board=BOARD[:count])
        kiosk.wait(1)
    assert winners(kiosk) == [1]
    yield
    lay(kiosk, seat1="", seat3="", board="", muck="")

    for seat, name in enumerate(["Ann", "Bob", "Cy"], 1):
        kiosk.register(name)
        kiosk.do("seat", name=name, table=1, seat=seat)
    kiosk.do("start_hand", button=1)
    lay(kiosk, seat1=one, seat2=other, seat3="AsKs")
    for command in ("fold", "call", *["check"] * 7):
        kiosk.do(command)
    lay(kiosk, seat1="", board=BOARD + one)
    kiosk.do("show", seat=3)
    kiosk.wait(2)
    kiosk.do("muck", seat=2)
    assert winners(kiosk) == [3]
    yield


@pytest.mark.parametrize("faults", [CALM, AWKWARD], ids=["calm", "awkward"])
def test_cards_that_are_never_shown_leave_no_trace(evening, faults, caplog):
    def traces(*secrets):
        caplog.clear()
        kiosk = evening(table=EmulatedTable(wire_up("pn532", PLACES), faults))
        station, scenes, sights = kiosk.station, [], []
        step = station.step
        station.step = lambda now: (step(now), scenes.append((now, station.scene())))
        for _ in play_the_night(kiosk, *secrets):
            sights.append((kiosk.view, pygame.image.tobytes(picture(station.scene(), (800, 480)), "RGB")))
        with closing(sqlite3.connect(kiosk.folder / FILE_NAME)) as database:
            stored = list(database.iterdump())
        health, listings = (
            station.devices.readers.health(),
            [kiosk.listing(name) for name in ("pad", "hands")],
        )
        return scenes, sights, kiosk.said, stored, caplog.messages, health, listings

    caplog.set_level(logging.DEBUG)
    assert traces("JhTh", "8c8d", "6s") == traces("3s5d", "TcJs", "Ac")
