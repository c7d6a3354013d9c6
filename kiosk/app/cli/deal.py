"""`tableside deal`: three ways to split the prizes, side by side; and striking one of them tonight."""

import json
import re
from fractions import Fraction
from math import lcm
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from engine.refusal import Refusal
from engine.units import MOST_CHIPS, MOST_MONEY, to_major
from kiosk.app.cli.club import look, send
from kiosk.app.cli.options import AllowAnyway, DataOption, JsonOption
from kiosk.app.cli.typed import amount, banknote, columns, figure, one, several

# The work grows with players times prizes.
_MOST_WORK = 2_000_000


PlayFor = Annotated[str, typer.Option(metavar="MONEY", help="Money kept back for the winner.")]

group = typer.Typer(name="deal")


@group.callback(invoke_without_command=True)
def deal(
    context: typer.Context,
    stacks: Annotated[str | None, typer.Option(metavar="50,30,20", help="Each player's chips.")] = None,
    prizes: Annotated[
        str | None, typer.Option(metavar="70,30", help="The prizes not yet won, from first down.")
    ] = None,
    unit: Annotated[str, typer.Option(metavar="MONEY", help="The smallest banknote or coin.")] = "1",
    play_for: PlayFor = "0",
    as_json: JsonOption = False,
) -> None:
    """Split the prizes by ICM, by chips, and evenly. Its commands strike a deal in tonight's game."""
    if context.invoked_subcommand:
        if stacks or prizes:
            raise Refusal("Tonight's deal has tonight's prizes. Put its options after its command.")
        return
    if stacks is None or prizes is None:
        raise Refusal("Give the stacks and the prizes, like --stacks 50,30,20 --prizes 70,30.")
    from engine.money.deals import check_deal, splits
    from engine.money.icm import icm
    from kiosk.files.numbers import number

    def exact(text: str) -> Fraction:
        # Nobody writes one and a half as 1.500, but some write fifteen hundred so.
        return Fraction(number(text, thousands=None if re.search(r"\.\d\d0\b", text) else "," in text))

    counts, money = several("--stacks", stacks, exact), several("--prizes", prizes, exact)
    while len(money) > len(counts) and not money[-1]:
        money.pop()
    note, kept = banknote(unit), one("--play-for", play_for, amount)
    if max(counts) > MOST_CHIPS or max(money) > MOST_MONEY:
        raise Refusal(f"A stack or a prize is above the limit of {MOST_CHIPS:,}. Check the figures.")
    if len(counts) * len(money) > _MOST_WORK:
        raise Refusal(f"Stacks times prizes is above the limit of {_MOST_WORK:,}. Deal when fewer are left.")
    # Stacks may be counted in big blinds, as 12.5. Only their proportions matter.
    scale = lcm(*(count.denominator for count in counts))
    chips = [int(count * scale) for count in counts]
    check_deal(chips, [float(prize) for prize in money])

    offered = splits(chips, [round(prize * 100) for prize in money], note, kept)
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
        rows.append(("To play for", *(figure(kept) for _ in ways)))
    total = figure(sum(offered.icm) + kept)
    print(columns([("Stack", "ICM", "Chip chop", "Even"), *rows, ("Total", total, total, total)]))


@group.command()
def propose(
    stacks: Annotated[str | None, typer.Option(metavar="50,30,20", help="In order of registration.")] = None,
    play_for: PlayFor = "0",
    allow_anyway: AllowAnyway = False,
    data: DataOption = None,
) -> None:
    """Put the splits on the wall. By default, the stacks are the last count."""
    from kiosk.files.numbers import whole_number

    counts = None if stacks is None else several("--stacks", stacks, whole_number)
    kept = to_major(one("--play-for", play_for, amount))
    _tonight(data, {"type": "propose_deal", "stacks": counts, "play_for": kept}, allow_anyway)


@group.command()
def choose(
    method: Literal["icm", "chip_chop", "even", "custom"],
    amounts: Annotated[str | None, typer.Option(metavar="400,350,250", help="For a custom split.")] = None,
    play_on: Annotated[bool, typer.Option("--play-on", help="Play on for the places.")] = False,
    data: DataOption = None,
) -> None:
    """Put one split to the vote."""
    typed = None if amounts is None else [to_major(each) for each in several("--amounts", amounts, amount)]
    _tonight(data, {"type": "choose_deal", "method": method, "amounts": typed, "play_on": play_on})


@group.command()
def vote(
    name: str,
    agrees: Annotated[bool, typer.Option("--yes/--no", show_default=False)],
    data: DataOption = None,
) -> None:
    """Enter one player's vote."""
    _tonight(data, {"type": "vote_on_deal", "name": name, "agrees": agrees})


@group.command()
def accept(allow_anyway: AllowAnyway = False, data: DataOption = None) -> None:
    """Everyone has said yes aloud, so the chosen split becomes the payout."""
    _tonight(data, {"type": "accept_deal"}, allow_anyway)


@group.command()
def cancel(data: DataOption = None) -> None:
    """Take the deal off the wall."""
    _tonight(data, {"type": "cancel_deal"})


def _tonight(data: Path | None, command: dict[str, Any], allow_anyway: bool = False) -> None:
    from kiosk.app.cli import printed
    from kiosk.features.money.deals import deal_view

    send(data, command, allow_anyway=allow_anyway)
    print(printed.deal(deal_view(look(data))))
