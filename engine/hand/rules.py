"""The house switches that apply within a hand: the `[hand]` table of a house file."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class HandRules:
    """The defaults are the TDA's."""

    dealer: Literal["players", "house"] = "house"
    button: Literal["dead", "moving"] = "dead"
    first_button: Literal["draw", "dealers_right", "seat_1"] = "dealers_right"
    arrival_waits: Literal["between", "on_button_too"] = "between"
    ante_first: bool = False
    straddle: Literal["none", "any_seat"] = "none"
    min_raise: Literal["last_raise", "big_blind"] = "last_raise"
    short_raise: Literal["half_rule", "make_up", "ask", "minimum_if_said"] = "half_rule"
    out_of_turn: Literal["if_unchanged", "if_legal"] = "if_unchanged"
    absent_killed: Literal["end_of_deal", "start_of_hand", "their_turn"] = "end_of_deal"
    clock_expiry: Literal["check_or_dead", "fold", "dead"] = "check_or_dead"
    show_first: Literal["left_of_button", "right_of_button"] = "left_of_button"
    callers_show: Literal["from_bettor", "from_button"] = "from_bettor"
    loser_may_muck: Literal["yes", "no", "except_called_bettor"] = "yes"
    ask_to_see: Literal["river_caller", "anyone_dealt_in", "anyone_at_showdown", "called_bettor"] = (
        "river_caller"
    )
    exposed_hole_card: Literal["first_two_misdeal", "owner_chooses", "burn"] = "first_two_misdeal"
    early_board_card: Literal["reshuffle", "set_aside"] = "reshuffle"
    rabbit_hunt: bool = False
    auto_showdown: bool = True
    missing_hand: Literal["name", "wait"] = "name"
    call_outs: Literal["screen", "spoken"] = "screen"
    show_stacks: bool = True
    show_pot: bool = True
