"""`tableside deal`: three ways to split the prizes, side by side."""

from typing import Annotated

import typer

from engine.refusal import Refusal
from engine.units import MOST_CHIPS, MOST_MONEY

# The work grows with players times prizes.
_MOST_WORK = 2_000_000


def register(app: typer.Typer) -> None:
    app.command()(deal)


def deal(
    stacks: Annotated[str, typer.Option(metavar="50,30,20", help="Each player's chips.")],
    prizes: Annotated[str, typer.Option(metavar="70,30", help="The prizes not yet won, from first down.")],
    unit: Annotated[str, typer.Option(metavar="MONEY", help="The smallest banknote or coin.")] = "1",
    play_for: Annotated[str, typer.Option(metavar="MONEY", help="Money kept back for the winner.")] = "0",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Split the prizes by ICM, by chips, and evenly."""
    import json
    from fractions import Fraction
    from math import lcm

    from engine.money.deals import check_deal, splits
    from engine.money.icm import icm
    from engine.units import to_major
    from kiosk.cli._typed import amount, columns, figure, one, several
    from kiosk.files.numbers import number

    def exact(text: str) -> Fraction:
        return Fraction(number(text, thousands="," in text))

    counts, money = several("--stacks", stacks, exact), several("--prizes", prizes, exact)
    banknote, kept = one("--unit", unit, amount), one("--play-for", play_for, amount)
    if not banknote:
        raise Refusal("--unit: it cannot be 0. Use 0.01 to pay to the cent.")
    if max(counts) > MOST_CHIPS or max(money) > MOST_MONEY:
        raise Refusal(f"A stack or a prize is above the limit of {MOST_CHIPS:,}. Check the figures.")
    if len(counts) * len(money) > _MOST_WORK:
        raise Refusal(f"Stacks times prizes is above the limit of {_MOST_WORK:,}. Deal when fewer are left.")
    # Stacks may be counted in big blinds, as 12.5. Only their proportions matter.
    scale = lcm(*(count.denominator for count in counts))
    chips = [int(count * scale) for count in counts]
    check_deal(chips, [float(prize) for prize in money])

    offered = splits(chips, [round(prize * 100) for prize in money], banknote, kept)
    ways = {"icm": offered.icm, "chip_chop": offered.chip_chop, "even": offered.even}
    if as_json:
        rounded = {name: [to_major(share) for share in shares] for name, shares in ways.items()}
        equity = icm(chips, [float(prize) for prize in money])
        print(json.dumps({"icm": equity, "rounded": rounded, "play_for": to_major(kept)}))
        return
    rows = [
        (f"{float(count):,.15g}", *map(figure, shares))
        for count, *shares in zip(counts, *ways.values(), strict=True)
    ]
    if kept:
        rows.append(("To play for", *[figure(kept)] * 3))
    total = figure(sum(offered.icm) + kept)
    print(columns([("Stack", "ICM", "Chip chop", "Even"), *rows, ("Total", total, total, total)]))
