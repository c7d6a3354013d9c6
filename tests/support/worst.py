"""Real scenes, stretched: the longest names, the largest numbers, and everything wrong at once."""

from dataclasses import replace

from kiosk.station.scene import Mark
from tests.support.dressing import dressed, logo

LONG_NAMES = [
    "Maximiliana Featherstonehaugh-Cholmondel",
    "W" * 40,
    "Zoë Åkesson-Ñúñez de Łódź 李雷 😀",
    "李雷" * 20,
    "Nguyễn Thị Ánh Ệ",
    "محمد الأحمد",
]
LONG_TITLE = "The Wednesday Night Championship of West Wittering and District"
GAME = "Pot-limit Omaha, 8 or better"
BREAK_NOTE = "Pizza is in the bar. Colour up the 25s, and be back by 9:30."
LONG_REFUSAL = (
    "Rebuys closed at the end of level 4, and Maximiliana Featherstonehaugh has already had the two that this "
    "house allows. Reopen them under Rules, or leave this player out. The menu can allow it."
)
LONG_DOUBT = (
    "The board has changed since the call, and one of its cards may be a burn card. Check it before you pay, "
    "or press Undo to withdraw."
)
MARKS = (
    Mark(
        "Not saved", "The disk is full, so nothing is being saved. Free some space, and it catches up.", True
    ),
    *(Mark(label, "") for label in ("No buttons", "hardware.toml", "Reader", "No voice", "No web page")),
)
COLOURS = ["red", "white", "green", "blue", "black", "orange", "purple", "yellow", "pink", "grey"]
ODD_COLOURS = ["light blue", "red and white", "#fa0", "marbled", "", "Navy"]
CHIPS = {
    *("small_blind", "big_blind", "ante", "chips_in_play", "average_stack", "starting_stack"),
    *("stack", "bet", "won", "pot", "chips", "to_call", "min_raise_to"),
}
MONEY = {"prize_pool", "buy_in", "total", "play_for", "icm", "chip_chop", "even", "amount", "prize"}


def changed(scene, clock=None, **view):
    return replace(scene, view={**scene.view, **view, "clock": {**scene.view["clock"], **(clock or {})}})


def grown(data, by):
    """With every name long, and every amount multiplied."""
    if isinstance(data, list):
        return [grown(each, by) for each in data]
    if not isinstance(data, dict):
        return data
    data = {key: grown(value, by) for key, value in data.items()}
    for key, value in data.items():
        is_seat = "button" in data and key.endswith("_blind")
        if key in CHIPS and isinstance(value, int) and not is_seat:
            data[key] = value * by
        elif key in MONEY and isinstance(value, int | float) and value:
            data[key] = value * 1_000 + 0.25
    if "number" not in data or "place" in data:
        whose = "player" if "cards" in data and "category" in data else "name"
        if isinstance(data.get(whose), str):
            data[whose] = LONG_NAMES[sum(map(ord, data[whose])) % len(LONG_NAMES)]
    return data


def stretched(scene, *, beyond=False):
    by = 10**10 if beyond else 10**4
    blinds = {"small_blind": 100 * by, "big_blind": 200 * by, "ante": 200 * by}
    colours = COLOURS + ODD_COLOURS * beyond
    listing = scene.listing
    scene = replace(
        scene,
        view=grown(scene.view, by),
        marks=MARKS,
        listing=lambda wanted, **only: grown(listing(wanted, **only), by),
    )
    return changed(
        dressed(scene, logo=logo()),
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
        title=LONG_TITLE,
        colour="#200060",
        currency="CHF" if beyond else "$",
        entries=1_000,
        players_left=1_000,
        rebuys=1_234,
        add_ons=999,
        prize_pool=12_345_678.5,
        prizes=[2_345_678.25 / place for place in range(1, 11)],
        places_paid=150,
        winners=LONG_NAMES[: 2 * len(scene.view["winners"])],
        chips=[{"value": 25 * 5**power, "colour": colour} for power, colour in enumerate(colours)],
    )


def refused(scene):
    return replace(scene, caption=LONG_REFUSAL, caption_is_refusal=True)
