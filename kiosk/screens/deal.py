"""A deal, as a table with a column for each split."""

from kiosk.features.wall.deal import DealScreen
from kiosk.screens.area import Area, page
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import BODY, LABEL

_LEAST_ROW = 34


def draw_deal(sheet: Sheet, area: Area, deal: DealScreen, turn: int) -> None:
    palette = sheet.palette
    sheet.box(area, palette.panel)
    title, rest = area.inset(20, 12).top(52, 4)
    sheet.text(title, deal.title, 38, palette.accent)
    if deal.caution:
        caution, rest = rest.bottom(sheet.height(deal.caution, 22, rest.w, bold=False), 6)
        sheet.paragraph(caution, deal.caution, 22, palette.alert, bold=False)
    top, body = rest.top(34)
    lines = page(deal.lines, int(body.h // _LEAST_ROW), turn)
    rows = body.rows(len(lines), most=76)
    with_chips = bool(lines[0].stack) and area.w > 700
    headings = ["CHIPS", *deal.splits] if with_chips else deal.splits
    used = Area(rest.x, rest.y, rest.w, top.h + sum(row.h for row in rows))
    width = min(190, rest.w * 0.68 / len(headings))

    def cells(row: Area) -> tuple[Area, dict[str, Area]]:
        numbers, name = row.right(width * len(headings))
        return name, dict(zip(headings, numbers.columns(len(headings)), strict=True))

    if deal.chosen in deal.splits:
        sheet.box(cells(used)[1][deal.chosen], palette.raised, 10, edge=palette.gold)
    for heading, cell in cells(top)[1].items():
        sheet.text(cell.inset(8, 3), heading, LABEL, palette.quiet, "right", bold=False)
    others = palette.quiet if deal.chosen else palette.ink
    for row, line in zip(rows, lines, strict=True):
        name, under = cells(row)
        size = min(40, row.h * 0.72)
        if line.voted is not None:
            tick, name = name.left(26, 8)
            sheet.icon(tick, *(("tick", palette.accent) if line.voted else ("ring", palette.quiet)))
        sheet.text(name, line.name, size)
        if with_chips:
            stack = under["CHIPS"].inset(8, 0)
            sheet.text(stack, line.stack, min(size, BODY), palette.quiet, "right", bold=False)
        for split, share in zip(deal.splits, line.shares, strict=True):
            sheet.text(
                under[split].inset(8, 0),
                share,
                size,
                palette.gold if split == deal.chosen else others,
                "right",
            )
