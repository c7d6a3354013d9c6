"""`tableside payouts`: the prizes for a pool."""

import json
from typing import Annotated

import typer

from engine.refusal import Refusal
from engine.units import to_major
from kiosk.app.cli.options import JsonOption
from kiosk.app.cli.typed import amount, banknote, columns, figure, one, several

_MOST_ENTRIES = 100_000


def payouts(
    pool: Annotated[str, typer.Option(metavar="MONEY", help="The prize pool.")],
    entries: Annotated[str, typer.Option(metavar="N", help="How many entered.")],
    unit: Annotated[str, typer.Option(metavar="MONEY", help="The smallest banknote or coin.")] = "1",
    percent: Annotated[str | None, typer.Option(metavar="50,30,20", help="Your own split.")] = None,
    fixed: Annotated[
        list[str] | None, typer.Option(metavar="PLACE=MONEY", help="A prize that stays as typed. Repeatable.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Work out the prizes for a pool."""
    from engine.money.payouts import caution, prizes
    from engine.money.rules import FixedPrize, MoneyRules, PayoutRow
    from kiosk.files.numbers import number, whole_number

    total, note = one("--pool", pool, amount), banknote(unit)
    field = one("--entries", entries, whole_number)
    if not 1 <= field <= _MOST_ENTRIES:
        raise Refusal(f"--entries: give a number from 1 to {_MOST_ENTRIES:,}.")

    def share(text: str) -> float:
        return float(number(text.rstrip("%"), thousands=False))

    table: tuple[PayoutRow, ...] = ()
    if percent is not None:
        split = several("--percent", percent.replace("/", ";"), share)
        if abs(sum(split) - 100) > 0.011 or split != sorted(split, reverse=True):
            raise Refusal("--percent: list the places from first to last, adding up to 100.")
        table = (PayoutRow(1, tuple(split)),)
    typed: list[FixedPrize] = []
    for text in fixed or ():
        place, equals, prize = text.partition("=")
        if not equals or not 1 <= one("--fixed", place, whole_number) <= field:
            raise Refusal(f"--fixed: give a place from 1 to {field} and its prize, like 4=20.")
        if any(each.place == whole_number(place) for each in typed):
            raise Refusal(f"--fixed: place {whole_number(place)} is given twice. Keep one.")
        typed.append(FixedPrize(whole_number(place), one("--fixed", prize, amount)))

    rules = MoneyRules(banknote=note, payouts=table, fixed=tuple(typed))
    amounts = prizes(total, field, rules)
    if caution(amounts, rules):
        raise Refusal(
            "--fixed: those prizes do not fit this pool with each place paid no more than the last."
        )
    if as_json:
        print(json.dumps({"prizes": [to_major(paid) for paid in amounts]}))
        return
    rows = [(place, figure(paid), f"{paid / total:.1%}") for place, paid in enumerate(amounts, 1)]
    print(columns([("Place", "Prize", "Share"), *rows, ("Total", figure(total), "")]))
