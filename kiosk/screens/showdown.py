"""A showdown: the board, and the hands that were shown, best first."""

from kiosk.common import words
from kiosk.features.tables.showdown import ShowdownView, ShownHandView
from kiosk.screens import figures
from kiosk.screens.area import Area
from kiosk.screens.cards import SHAPE, SUITS_ON_DARK, draw_card, draw_cards, split
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import GOLD, LEAST, WHITE

_TURN = 5
_TWO_LINES = 48
_THREE_LINES = 84
_ROOMY = 140


def showdown_words(showdown: ShowdownView, second: int) -> str:
    """For the dealer to read aloud. More than two pots take turns."""
    calls = [pot["call"] for pot in showdown["pots"] if pot["call"]]
    if showdown["doubt"]:
        return showdown["doubt"]
    if len(calls) > 2:
        return calls[second // _TURN % len(calls)]
    if showdown["call"]:
        return "\n".join(calls) or showdown["call"]
    if showdown["waiting"]:
        return f"{figures.seats(showdown['waiting'])} to show or muck."
    to_come = 5 - len(showdown["board"]) // 2
    return figures.pots(showdown["pots"][::-1]) or (
        f"{words.counted(to_come, 'card')} to come" if to_come else ""
    )


def draw_board(sheet: Sheet, area: Area, showdown: ShowdownView) -> None:
    winning = [hand["plays"] for hand in showdown["hands"] if hand["seat"] in showdown["winners"]]
    draw_cards(sheet, area, showdown["board"], 5, split("".join(winning)) or None)


def draw_hands(sheet: Sheet, area: Area, showdown: ShowdownView) -> None:
    hands = showdown["hands"]
    across = 1 if area.w < 1000 or area.h / len(hands) >= 70 else 2
    for row, hand in zip(area.grid(len(hands), across, 6, most=200), hands, strict=True):
        _hand(sheet, row, hand, showdown["winners"])


def _hand(sheet: Sheet, area: Area, hand: ShownHandView, winners: list[int]) -> None:
    quiet = sheet.palette.quiet
    won = hand["seat"] in winners or bool(hand["won"])
    beaten = hand["dead"] or (bool(winners) and not won)
    lit = [] if beaten else split(hand["plays"] if won else hand["cards"])
    sheet.box(area, sheet.palette.panel, 12, edge=GOLD if won else None)
    inside = area.inset(12, max(3, min(12, area.h * 0.08)))
    if inside.h < _TWO_LINES:
        cards, rest = inside.left(112, 12)
        for cell, card in zip(cards.columns(2, 4), split(hand["cards"]), strict=True):
            draw_card(sheet, cell, card, lit=card in lit)
    else:
        cards, rest = inside.left(min(inside.h * (2 * SHAPE + 0.06), inside.w * 0.26), 16)
        draw_cards(sheet, cards, hand["cards"], 2, lit)
    rest = _result(sheet, rest, hand, winners, won=won)
    seat, name = f"Seat {hand['seat']}", hand["name"][:1].upper() + hand["name"][1:]
    if inside.h < _TWO_LINES:
        who, what = rest.left(sheet.width("Seat 11", 20), 10)
        sheet.text(who, seat, 20, GOLD if won else quiet)
    else:
        has_outs = hand["outs"] or hand["outs_to_tie"]
        if has_outs and rest.w > 700 and inside.h < _ROOMY:
            rest, outs = rest.left(rest.w * 0.38, 16)
            _outs(sheet, outs, hand)
        elif has_outs and inside.h >= _THREE_LINES:
            outs, rest = rest.centred(height=160).bottom(min(46, rest.h * 0.3))
            _outs(sheet, outs, hand)
        rest = rest.centred(height=110)
        who, what = rest.top(max(_TWO_LINES / 2, rest.h * 0.44))
        label = f"{seat} · {hand['player']}" if hand["player"] else seat
        sheet.text(who, label, min(36, who.h * 0.8), GOLD if won else quiet)
    size, colour = min(50, what.h * 0.8), quiet if beaten else WHITE
    if sheet.height(name, LEAST, what.w) <= what.h:
        sheet.paragraph(what, name, size, colour)
    else:
        sheet.text(what, hand["category"].capitalize(), min(size, 24), colour)


def _result(sheet: Sheet, area: Area, hand: ShownHandView, winners: list[int], *, won: bool) -> Area:
    """Takes its room from the right, and gives the rest."""
    colour, notes, share = sheet.palette.quiet, [""], None
    if hand["won"]:
        pots = [" + ".join(hand["pots"]), words.counted(len(hand["pots"]), "pot")]
        result, notes, colour = figures.chips(hand["won"]), pots, GOLD
    elif won:
        result, colour = ("WINS" if len(winners) == 1 else "SPLITS",), GOLD
    elif hand["out_in"]:
        result, notes = (words.ordinal(hand["out_in"]),), ["Out in"]
    elif hand["dead"]:
        result = ("Mucked",)
    elif hand["equity"] is not None and not winners:
        share, colour = hand["equity"], sheet.palette.accent
        result, notes = (figures.percent(share),), [_count_of_outs(hand)]
    else:
        return area
    column, rest = area.right(max(112, min(280, area.w * 0.29)), 12)
    column = column.inset(4, 0).centred(height=124)
    if share is not None and column.h >= 80:
        bar, column = column.bottom(10, 2)
        sheet.bar(bar, share, colour)
    if (notes[0] or share is not None) and column.h >= _TWO_LINES:
        note, column = column.top(max(23, column.h * 0.32))
        sheet.text(note, notes, note.h * 0.76, colour, "right", bold=False)
    elif hand["out_in"] and not won:
        result = (f"Out in {result[0]}",)
    sheet.text(
        column, result, min(72 if colour != sheet.palette.quiet else 46, column.h * 0.85), colour, "right"
    )
    return rest


def _count_of_outs(hand: ShownHandView) -> str:
    to_lead, to_tie = len(hand["outs"]) // 2, len(hand["outs_to_tie"]) // 2
    return words.counted(to_lead, "out") if to_lead else f"{to_tie} to tie" if to_tie else ""


def _outs(sheet: Sheet, area: Area, hand: ShownHandView) -> None:
    """Suit by suit. The cards that only tie come last, and are the first to be left off."""
    to_lead, to_tie = _by_suit(hand["outs"]), _by_suit(hand["outs_to_tie"])
    for groups in ([*to_lead, *[("", "To tie:")] * bool(to_tie), *to_tie], to_lead):
        for size in (34, 30, 26, 22, LEAST):
            widths = [sheet.width(ranks, size) + size * bool(suit) for suit, ranks in groups]
            if size * 1.2 > area.h or sum(widths) + size * 0.6 * len(groups) > area.w:
                continue
            for (suit, ranks), width in zip(groups, widths, strict=True):
                cell, area = area.left(width, size * 0.6)
                if suit:
                    symbol, cell = cell.left(size * 0.8, size * 0.2)
                    sheet.icon(symbol, suit, SUITS_ON_DARK[suit])
                sheet.text(cell, ranks, size, SUITS_ON_DARK.get(suit, sheet.palette.quiet))
            return


def _by_suit(cards: str) -> list[tuple[str, str]]:
    ranks = {suit: [rank for rank in "AKQJT98765432" if rank + suit in split(cards)] for suit in "shdc"}
    return [(suit, "\u2004".join(each).replace("T", "10")) for suit, each in ranks.items() if each]
