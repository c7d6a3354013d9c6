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


def run_out(kiosk, board=BOARD, *, dealt=0, deck=1):
    """The rest of the board, a street at a time."""
    for count in (3, 4, 5):
        if dealt < count <= len(board) // 2:
            lay(kiosk, deck, board=board[: 2 * count])


def show_down(kiosk, held=False):
    kiosk.hold("showdown") if held else kiosk.press("showdown")
    kiosk.wait(3)
    while kiosk.station.dealer.counting:  # Readers that had nothing to read for a while take a look first.
        kiosk.wait(0.1)
    return kiosk.view["showdown"]


def doubt(kiosk):
    return (kiosk.view["showdown"] or kiosk.view["tracked"])["doubt"]


def seats_shown(kiosk):
    return sorted(hand["seat"] for hand in (kiosk.view["showdown"] or {"hands": []})["hands"])
