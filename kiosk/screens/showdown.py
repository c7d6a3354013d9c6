"""A showdown's hands, best first."""

from kiosk.features.tables.showdown import ShownHandView
from kiosk.features.wall.showdown import HandLine
from kiosk.features.wall.themes import suits_on
from kiosk.screens.area import Area
from kiosk.screens.cards import SHAPE, draw_card, draw_cards, split
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import LEAST

_TWO_LINES = 48
_THREE_LINES = 84
_ROOMY = 140


def draw_hands(sheet: Sheet, area: Area, hands: list[HandLine]) -> None:
    across = 1 if area.w < 1000 or area.h / len(hands) >= 70 else 2
    for row, line in zip(area.grid(len(hands), across, 6, most=200), hands, strict=True):
        _hand(sheet, row, line)


def _hand(sheet: Sheet, area: Area, line: HandLine) -> None:
    quiet, hand, won, lit = sheet.palette.quiet, line.hand, line.won, split(line.lit)
    sheet.box(area, sheet.palette.panel, 12, edge=sheet.palette.gold if won else None)
    inside = area.inset(12, max(3, min(12, area.h * 0.08)))
    if inside.h < _TWO_LINES:
        cards, rest = inside.left(112, 12)
        for cell, card in zip(cards.columns(2, 4), split(hand["cards"]), strict=True):
            draw_card(sheet, cell, card, lit=card in lit)
    else:
        cards, rest = inside.left(min(inside.h * (2 * SHAPE + 0.06), inside.w * 0.26), 16)
        draw_cards(sheet, cards, hand["cards"], 2, lit)
    if line.result:
        rest = _result(sheet, rest, line)
    seat, name = f"Seat {hand['seat']}", hand["name"][:1].upper() + hand["name"][1:]
    if inside.h < _TWO_LINES:
        who, what = rest.left(sheet.width("Seat 11", 20), 10)
        sheet.text(who, seat, 20, sheet.palette.gold if won else quiet)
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
        sheet.text(who, label, min(36, who.h * 0.8), sheet.palette.gold if won else quiet)
    size, colour = min(50, what.h * 0.8), quiet if line.beaten else sheet.palette.ink
    if sheet.height(name, LEAST, what.w) <= what.h:
        sheet.paragraph(what, name, size, colour)
    else:
        sheet.text(what, hand["category"].capitalize(), min(size, 24), colour)


def _result(sheet: Sheet, area: Area, line: HandLine) -> Area:
    """Takes its room from the right, and gives the rest."""
    result, share, quiet = line.result, line.share, sheet.palette.quiet
    colour = sheet.palette.accent if share is not None else quiet
    if line.won:
        colour = sheet.palette.gold
    column, rest = area.right(max(112, min(280, area.w * 0.29)), 12)
    column = column.inset(4, 0).centred(height=124)
    if share is not None and column.h >= 80:
        bar, column = column.bottom(10, 2)
        sheet.bar(bar, share, colour)
    if (line.note[0] or share is not None) and column.h >= _TWO_LINES:
        note, column = column.top(max(23, column.h * 0.32))
        sheet.text(note, line.note, note.h * 0.76, colour, "right", bold=False)
    elif line.hand["out_in"] and not line.won:
        result = (f"Out in {result[0]}",)
    sheet.text(column, result, min(46 if colour == quiet else 72, column.h * 0.85), colour, "right")
    return rest


def _outs(sheet: Sheet, area: Area, hand: ShownHandView) -> None:
    """Suit by suit. The cards that only tie come last, and are the first to be left off."""
    to_lead, to_tie = _by_suit(hand["outs"]), _by_suit(hand["outs_to_tie"])
    both = [*to_lead, ("", "To tie:"), *to_tie] if to_tie else to_lead
    for groups in (both, to_lead):
        for size in (34, 30, 26, 22, LEAST):
            widths = [sheet.width(ranks, size) + (size if suit else 0) for suit, ranks in groups]
            if size * 1.2 > area.h or sum(widths) + size * 0.6 * len(groups) > area.w:
                continue
            for (suit, ranks), width in zip(groups, widths, strict=True):
                cell, area = area.left(width, size * 0.6)
                colour = suits_on(sheet.palette.panel).get(suit, sheet.palette.quiet)
                if suit:
                    symbol, cell = cell.left(size * 0.8, size * 0.2)
                    sheet.icon(symbol, suit, colour)
                sheet.text(cell, ranks, size, colour)
            return


def _by_suit(cards: str) -> list[tuple[str, str]]:
    ranks = {suit: [rank for rank in "AKQJT98765432" if rank + suit in split(cards)] for suit in "shdc"}
    return [(suit, "\u2004".join(each).replace("T", "10")) for suit, each in ranks.items() if each]
