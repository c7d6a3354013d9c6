"""An evening on a Pi that was last switched off in March 2025, and has no network."""

from datetime import datetime

from drivers.sim.time import SimTime

STALE = datetime(2025, 3, 7, 3, 15)
FRIDAY = "2026-06-12T19:30:00-04:00"


def offline():
    return SimTime(STALE, set_by=None, zone_is_chosen=False)


def online(utc=datetime(2026, 6, 12, 23, 30), zone_is_chosen=False, set_by="network"):
    """By default it is FRIDAY."""
    return SimTime(utc, set_by=set_by, zone_is_chosen=zone_is_chosen)


def offer(evening, at=FRIDAY, zone="America/New_York", sender="Ann"):
    """What a director's phone sends by itself. Gives whether the kiosk agrees."""
    return evening.do("set_time_of_day", sender, at=at, zone=zone, offered=True).result["agrees"]


def shown(evening):
    return evening.station.scene().time_of_day
