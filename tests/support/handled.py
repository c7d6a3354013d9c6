"""The real kiosk, with a hand reaching in: each line on stdin is a button to tap, or a fault to suffer."""

import sys
import threading

import kiosk.app.live
from drivers.presses import Press
from kiosk.app.cli.main import main
from kiosk.station.station import Station


def obey(station):
    for word in map(str.strip, sys.stdin):
        if word == "hang the loop":
            station.thread.call(hang)
        elif word == "hang the core":
            kiosk.app.live._CORE_HUNG_AFTER = 0.2
            station.link._core.call(hang)
        elif word == "look":
            station.thread.call(lambda: describe(station.scene().view))
        elif word == "shut down":
            station.wants_to_stop = True
        else:
            station.devices.inbox.extend([Press(word, "down"), Press(word, "tap")])
        station.devices.wake()


def describe(view):
    print(
        f"WALL {view['clock']['state']}, level {view['clock']['level']}, {view['players_left']} left",
        flush=True,
    )


def hang():
    print("HUNG", flush=True)
    threading.Event().wait()


def built(station, *arguments, build=Station.__init__, **options):
    build(station, *arguments, **options)
    threading.Thread(target=obey, args=[station], daemon=True).start()


if __name__ == "__main__":
    Station.__init__ = built
    main()
