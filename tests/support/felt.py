"""Laying cards on a test's kiosk, and looking at its showdown."""

BOARD = "Kc9d4s2h7c"


def lay(kiosk, deck=1, **places):
    """`lay(kiosk, seat1="AsKs", board="")`, and the two seconds in which that is read."""
    for place, cards in places.items():
        kiosk.lay(place.replace("seat", "seat "), cards, deck)
    kiosk.wait(2)


def shown(kiosk):
    showdown = kiosk.view["showdown"]
    return showdown and ([(hand["seat"], hand["cards"]) for hand in showdown["hands"]], showdown["board"])


def winners(kiosk):
    return kiosk.view["showdown"]["winners"]
