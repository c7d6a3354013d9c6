"""`tableside odds`: exact chances for hands that are face up, or the result on a full board."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from kiosk.app.cli.options import JsonOption

if TYPE_CHECKING:
    from engine.cards.odds import Outs


def odds(
    hands: Annotated[list[str] | None, typer.Argument(help="Two or more hands, as in AsKs QhQd.")] = None,
    board: Annotated[str, typer.Option(help="Up to five cards, as in 2c3d4h.")] = "",
    as_json: JsonOption = False,
) -> None:
    """Give exact odds and outs, or the result on a full board."""
    from engine.cards.call import call_showdown
    from engine.cards.card import parse_cards
    from engine.cards.odds import count_odds, outs

    held, dealt = [parse_cards(hand) for hand in hands or ()], parse_cards(board)
    chances, draws = count_odds(held, dealt), outs(held, dealt)
    call = call_showdown(dict(enumerate(held, 1)), dealt, noun="Hand")
    ranked = sorted(call.hands, key=lambda hand: hand.seat)
    if as_json:
        result = {
            "equity": [chance.equity for chance in chances],
            "win": [chance.win for chance in chances],
            "tie": [chance.tie for chance in chances],
            "names": [hand.name for hand in ranked],
            "outs": [draw.to_lead for draw in draws],
            "outs_to_tie": [draw.to_tie for draw in draws],
            "call": call.sentence or None,
        }
        print(json.dumps(result))
        return
    for hand, chance, draw in zip(ranked, chances, draws, strict=True):
        if call.winners:
            detail = f"{' '.join(hand.plays)}  {hand.name}"
        else:
            detail = f"wins {chance.win:7.2%}  ties {chance.tie:7.2%}  {hand.name}{_outs(draw)}"
        print(f"{hand.seat:>2}  {''.join(hand.cards)}  {chance.equity:7.2%}  {detail}")
    if call.sentence:
        print(call.sentence)


def _outs(draw: "Outs") -> str:
    kinds = (("to lead", draw.to_lead), ("to tie", draw.to_tie))
    return "".join(f"; {len(cards)} {kind}: {' '.join(cards)}" for kind, cards in kinds if cards)
