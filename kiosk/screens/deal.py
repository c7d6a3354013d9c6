"""A deal: what each way of splitting the money gives each player, side by side."""

from typing import Literal

from kiosk.features.money.deals import DealRow, DealView, whole_deal
from kiosk.screens import figures
from kiosk.screens.area import Area
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import BODY, GOLD, LABEL, ROSE, WHITE
from kiosk.station.scene import Scene

Split = Literal["icm", "chip_chop", "even", "amount"]

_TURN = 8
_LEAST_ROW = 34
_HEADINGS: dict[Split, str] = {"icm": "ICM", "chip_chop": "CHIP CHOP", "even": "EVEN", "amount": "PROPOSED"}


def draw_deal(sheet: Sheet, area: Area, deal: DealView, scene: Scene) -> None:
    palette, currency = sheet.palette, scene.view["currency"]
    sheet.box(area, palette.panel)
    title, rest = area.inset(20, 12).top(52, 4)
    sheet.text(title, _title(deal, currency), 38, palette.accent)
    if deal["caution"]:
        caution, rest = rest.bottom(sheet.height(deal["caution"], 22, rest.w, bold=False), 6)
        sheet.paragraph(caution, deal["caution"], 22, ROSE, bold=False)
    everyone: list[DealRow] = deal["rows"]
    if deal["players"] > len(everyone):
        everyone = (scene.listing(whole_deal) or deal)["rows"]
    chosen = "amount" if deal["method"] == "custom" else deal["method"]
    splits = [
        split
        for split in _HEADINGS
        if everyone[0][split] is not None and (split != "amount" or split == chosen)
    ]
    headings, body = rest.top(34)
    rows = figures.page(everyone, int(body.h // _LEAST_ROW), scene.second // _TURN)
    lines = body.rows(len(rows), most=76)
    counted = everyone[0]["stack"] is not None and area.w > 700
    used = Area(rest.x, rest.y, rest.w, headings.h + sum(line.h for line in lines))
    width = min(190, rest.w * 0.68 / (len(splits) + counted))

    def cells(line: Area) -> tuple[Area, list[Area]]:
        numbers, name = line.right(width * (len(splits) + counted))
        return name, numbers.columns(len(splits) + counted)

    if chosen in splits:
        sheet.box(cells(used)[1][counted + splits.index(chosen)], palette.raised, 10, edge=GOLD)
    for cell, heading in zip(
        cells(headings)[1], ["CHIPS"] * counted + [_HEADINGS[each] for each in splits], strict=True
    ):
        sheet.text(cell.inset(8, 3), heading, LABEL, palette.quiet, "right", bold=False)
    for line, row in zip(lines, rows, strict=True):
        name, numbers = cells(line)
        size = min(40, line.h * 0.72)
        if deal["state"] == "voting":
            tick, name = name.left(26, 8)
            sheet.icon(
                tick, "tick" if row["voted"] else "ring", palette.accent if row["voted"] else palette.quiet
            )
        sheet.text(name, row["name"], size)
        if counted:
            stack = figures.chips(row["stack"] or 0)
            sheet.text(numbers[0].inset(8, 0), stack, min(size, BODY), palette.quiet, "right", bold=False)
        for cell, split in zip(numbers[counted:], splits, strict=True):
            colour = GOLD if split == chosen else palette.quiet if chosen else WHITE
            sheet.text(cell.inset(8, 0), figures.money(row[split] or 0, currency), size, colour, "right")


def _title(deal: DealView, currency: str) -> str:
    total, kept = (figures.money(amount, currency)[0] for amount in (deal["total"], deal["play_for"]))
    start = {
        "offered": f"A deal for {total}?",
        "voting": f"Deal: {deal['votes']} of {deal['players']} have voted",
        "agreed": "It is a deal",
    }[deal["state"]]
    return f"{start} · {kept} to play for".replace("? ·", " ·") if deal["play_for"] else start
