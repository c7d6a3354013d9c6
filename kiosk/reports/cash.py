"""The cash box: what each player paid and won, and where the rest of the money is going."""

from engine.units import to_major, to_minor
from kiosk.core.snapshot import Snapshot
from kiosk.reports.report import Column, Report, Row, Table, table
from kiosk.views import words
from kiosk.views.floor_rows import CashBoxView
from kiosk.views.listings import LISTINGS

_MONEY = {
    "cost": "Cost",
    "paid_in": "Paid in",
    "owes": "Owes",
    "prize": "Prize",
    "bounties": "Bounties",
    "paid_out": "Paid out",
    "owed": "Is owed",
}


def cash_box(snapshot: Snapshot) -> Report:
    night, currency = snapshot.night, snapshot.settings.currency
    box: CashBoxView = LISTINGS["cash_box"].build(snapshot)
    facts = {"Taken": box["taken"], "Paid out": box["paid_out"], "In the box": box["in_the_box"]}
    debts = {"Owed to the box": box["owed_to_the_box"], "Owed to players": box["owed_to_players"]}
    facts |= {label: amount for label, amount in debts.items() if amount}
    return Report(
        title="Cash box",
        event=snapshot.settings.title or night.rules.title,
        date=night.date,
        currency=currency,
        tables=(_accounts(snapshot, box), _balance(box)),
        facts=tuple((label, words.money(to_minor(amount), currency)) for label, amount in facts.items()),
    )


def _accounts(snapshot: Snapshot, box: CashBoxView) -> Table:
    columns = [
        Column("Name", "text"),
        Column("Entries"),
        Column("Rebuys", optional=True),
        Column("Add-ons", optional=True),
        *(Column(title, "money", optional=key not in ("cost", "paid_in")) for key, title in _MONEY.items()),
    ]
    names, figures = [], []
    for account in sorted(box["accounts"], key=lambda account: account["name"].casefold()):
        player = snapshot.night.players.get(account["player"])
        bought = (player.entries, player.rebuys, player.add_ons) if player else (0, 0, 0)
        amounts: dict[str, object] = dict(account)
        names.append(account["name"])
        figures.append([*bought, *(float(str(amounts[key])) for key in _MONEY)])
    # Summed in cents, so that a total of 0.10 and 0.20 is 0.30.
    totals = [to_major(sum(to_minor(row[index]) for row in figures)) for index in range(len(columns) - 1)]
    rows = [Row((name, *(each or None for each in row))) for name, row in zip(names, figures, strict=True)]
    return table("Players", columns, [*rows, Row(("Total", *totals), "total")])


def _balance(box: CashBoxView) -> Table:
    rows = [
        Row(("Taken", box["taken"])),
        Row(("Paid out", -box["paid_out"])),
        Row(("In the box", box["in_the_box"]), "strong"),
        Row(("Still to collect", box["owed_to_the_box"])),
        Row(("Still to pay out", -box["owed_to_players"])),
    ]
    left = to_minor(box["in_the_box"]) + to_minor(box["owed_to_the_box"]) - to_minor(box["owed_to_players"])
    rows.append(Row(("Left when all have settled", to_major(left)), "strong"))
    rows += (Row((f"Of which: {each['name']}", each["amount"])) for each in box["set_aside"])
    return table("Balance", [Column("Item", "text"), Column("Amount", "money")], rows)
