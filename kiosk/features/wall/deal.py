"""A deal: what each way of splitting the money gives each player, side by side."""

from typing import Literal

from engine.frozen import Frozen
from kiosk.features.money.deals import DealView, whole_deal
from kiosk.features.wall import figures
from kiosk.features.wall.figures import Wordings
from kiosk.features.wall.viewpoint import Viewpoint

Split = Literal["icm", "chip_chop", "even", "amount"]

_HEADINGS: dict[Split, str] = {"icm": "ICM", "chip_chop": "CHIP CHOP", "even": "EVEN", "amount": "PROPOSED"}


class DealLine(Frozen):
    name: str
    # Null unless there is a vote.
    voted: bool | None
    # Empty with no chip count.
    stack: Wordings
    shares: list[Wordings]


class DealScreen(Frozen):
    title: str
    caution: str | None
    # The headings of the shares, and the one that was chosen.
    splits: list[str]
    chosen: str | None
    lines: list[DealLine]


def deal_screen(at: Viewpoint, deal: DealView) -> DealScreen:
    currency, rows = at.view["currency"], deal["rows"]
    if deal["players"] > len(rows):
        rows = (at.listing(whole_deal) or deal)["rows"]
    chosen: Split | None = "amount" if deal["method"] == "custom" else deal["method"]
    splits = [
        each for each in _HEADINGS if rows[0][each] is not None and (each != "amount" or each == chosen)
    ]
    lines = [
        DealLine(
            row["name"],
            row["voted"] if deal["state"] == "voting" else None,
            [] if rows[0]["stack"] is None else figures.chips(row["stack"] or 0),
            [figures.money(row[split] or 0, currency) for split in splits],
        )
        for row in rows
    ]
    headings = [_HEADINGS[split] for split in splits]
    return DealScreen(_title(deal, currency), deal["caution"], headings, chosen and _HEADINGS[chosen], lines)


def _title(deal: DealView, currency: str) -> str:
    total, kept = (figures.money(amount, currency)[0] for amount in (deal["total"], deal["play_for"]))
    voting = deal["state"] == "voting"
    start = f"Deal: {deal['votes']} of {deal['players']} have voted" if voting else f"A deal for {total}"
    if deal["play_for"]:
        return f"{start} · {kept} to play for"
    return start if voting else f"{start}?"
