"""Every kind of screen, from nights played on the rig. Those named "worst" are then stretched."""

from dataclasses import replace

from engine.cards.card import DECK
from kiosk.station.dealer import FeltView
from kiosk.station.menu import MenuView
from kiosk.station.scene import Mark

LONG_REFUSAL = (
    "Rebuys closed at the end of level 4, and Maximiliana Featherstonehaugh has already had the two that this "
    "house allows. Reopen them under Rules, or leave this player out. The menu can allow it."
)
MARKS = (
    Mark(
        "Not saved", "The disk is full, so nothing is being saved. Free some space, and it catches up.", True
    ),
    *(Mark(label, "") for label in ("No buttons", "hardware.toml", "Reader", "No voice", "No web page")),
)
HUGE = {"small_blind": 1_000_000, "big_blind": 2_000_000, "ante": 2_000_000}


def still(night):
    """The scene with no caption, and with its lists as they are now."""
    return replace(shot(night), caption=None, caption_is_refusal=False)


def shot(night):
    from kiosk.views.listings import LISTINGS

    snapshot = night.core.look()
    return replace(night.station.scene(), listing=lambda name, **only: LISTINGS[name].build(snapshot, **only))


def changed(scene, clock=None, **view):
    return replace(scene, view={**scene.view, **view, "clock": {**scene.view["clock"], **(clock or {})}})


def stretched(scene, by=1):
    blinds = {name: amount * by for name, amount in HUGE.items()}
    colours = "red white green blue black orange purple yellow pink grey brown teal gold navy #fa0 marbled"
    return changed(
        replace(scene, marks=MARKS),
        clock={
            **blinds,
            "level": 48,
            "remaining": 5400,
            "length": 7200,
            "big_blind_ante": True,
            "next_break": 36_000,
            "rebuys_close": 18_000,
            "coming": [{**each, **blinds} for each in scene.view["clock"]["coming"]],
        },
        title="The Wednesday Night Championship of West Wittering and District",
        entries=1_000,
        players_left=1_000,
        rebuys=1_234,
        add_ons=999,
        chips_in_play=1_234_567_890 * by,
        average_stack=12_345_678 * by,
        prize_pool=12_345_678.5,
        prizes=[2_345_678.25 / place for place in range(1, 11)],
        places_paid=150,
        chips=[
            {"value": 25 * 5**power, "colour": colour}
            for power, colour in enumerate(colours.split()[: 10 if by == 1 else 16])
        ],
    )


def clock_night(evening):
    night = evening("league")
    yield "ready", still(night)
    night.register(22)
    night.press("pause")
    night.wait(minutes=27)
    for _ in range(8):
        night.press("out")
    yield "caption", shot(night)
    yield "running", (running := still(night))
    yield "worst running", stretched(running)
    yield "worst beyond", stretched(running, by=10**6)
    yield "worst refusal", replace(stretched(running), caption=LONG_REFUSAL, caption_is_refusal=True)
    night.press("clock")
    yield "clock called", shot(night)
    night.wait(26)
    night.hold("pause")
    yield "menu and count", still(night)
    night.wait(10)
    yield "menu", still(night)
    yield "worst menu", replace(stretched(still(night)), caption=LONG_REFUSAL, caption_is_refusal=True)
    night.pick("Finish night")
    yield "menu question", still(night)
    night.hold("pause")
    night.wait(night.view["clock"]["remaining"] - 42)
    yield "last minute", shot(night)
    night.restart(power_cut=True)
    yield "paused", still(night)
    night.press("pause")
    night.wait(night.view["clock"]["next_break"] + 20)
    yield "break", still(night)
    yield "worst break", changed(stretched(still(night)), clock={"state": "paused"})
    night.do("finish")
    yield "finished", still(night)

    yield "menu number", replace(running, menu=MenuView("Buy-in", value="$1,250.50"))
    card = MenuView("Enrol deck 1", ("Put the ten of clubs on seat 1.",), card="Tc", progress=0.4)
    yield "menu card", replace(running, menu=card)
    yield "countdown", replace(running, felt=FeltView(3, (3, 7)))
    crowd = FeltView(2, tuple(range(1, 10)), (10, 11), "Seat 4's reader is not answering.")
    yield "worst countdown", replace(stretched(running), felt=crowd)


def by_hands(evening):
    night = evening("quick")
    night.register(6)
    night.press("pause")
    night.press("next")
    yield "by hands", still(night)


def showdowns(evening):
    night = evening("standard")
    night.press("pause")

    def show(hands, board):
        for seat, cards in hands.items():
            night.lay(f"seat {seat}", cards)
        night.lay("board", board)
        night.wait(2)
        night.hold("showdown")
        night.wait(4)
        assert len(night.view["showdown"]["hands"]) == len(hands), night.said
        return still(night)

    yield "all in on the flop", show({3: "KsKh", 7: "JcTc"}, "Qc9c4d")
    night.lay("board", "Qc9c4d2d4h")
    night.wait(3)
    yield "showdown", shot(night)
    night.press("showdown")
    rest = [card for card in DECK if card not in ("Qc", "9c", "4d", "2d", "4h")][::-2]
    hands = {seat: "".join(rest[2 * seat - 2 : 2 * seat]) for seat in range(1, 12)}
    yield "showdown of 5", show(dict(list(hands.items())[2:7]), "Qc9c4d2d4h")
    night.press("showdown")
    yield "showdown of 11", (crowd := show(hands, "Qc9c4d2d4h"))
    yield "worst showdown", stretched(crowd)


def every_scene(evening):
    return {name: scene for night in (clock_night, by_hands, showdowns) for name, scene in night(evening)}
