"""The shapes of the views on players, seats, chips, money and rulings. Money is in major units."""

from typing import Any, Literal

from typing_extensions import TypedDict


class MoveView(TypedDict):
    # In a proposal, the player and seat are null until the next big blind is known. An unnamed entry has no name.
    player: int | None
    name: str | None
    from_table: int
    # Null where any player from that table may go.
    from_seat: int | None
    table: int
    seat: int | None
    text: str


class ProposalView(TypedDict):
    # What `confirm_moves` takes, so that a proposal that has changed is not confirmed unseen.
    proposal: int
    kind: Literal["balance", "break", "final"]
    text: str
    moves: int
    required: bool
    # The tables whose next big blind is asked for. With none, it can be confirmed.
    asks: list[int]


class CountdownView(TypedDict):
    """Someone who is out and may still rebuy. `remaining` is seconds, or null with no limit but the period."""

    player: int | None
    name: str | None
    remaining: int | None


class PenaltyView(TypedDict):
    """One of `remaining`, in seconds of play, and `hands` is null."""

    player: int
    name: str
    table: int | None
    remaining: int | None
    hands: int | None


class TableBreakView(TypedDict):
    table: int
    remaining: int


class ColourUpView(TypedDict):
    values: list[int]
    colours: list[str]
    # The smallest amount that can be made afterwards.
    unit: int
    method: Literal["race", "round_up"]
    text: str


class CountsView(TypedDict):
    counted: int
    # Of the oldest count.
    age_minutes: int
    # The counts less the chips in play; null unless everyone has a current count.
    difference: int | None


class ChipChangeView(TypedDict):
    amount: int
    why: str
    name: str | None


class OutView(TypedDict):
    player: int | None
    name: str | None
    place: int
    tied: bool
    prize: float
    # They may still rebuy.
    provisional: bool
    by: list[str]


class SeatView(TypedDict):
    seat: int
    player: int
    name: str | None
    presence: str
    locked: bool
    # They are out, and the seat is kept while they may rebuy.
    kept: bool
    # They have been moved here, and have not sat down yet.
    moving: bool


class TableSeatsView(TypedDict):
    table: int
    chairs: int
    seats: list[SeatView]


class LeaderView(TypedDict):
    rank: int
    player: int
    name: str | None
    table: int | None
    seat: int | None
    stack: int
    big_blinds: int
    age_minutes: int
    estimated: bool


class PrizeView(TypedDict):
    place: int
    prize: float
    fixed: bool
    # Who has finished there, or shares a tie that covers it.
    names: list[str]


class AmountView(TypedDict):
    name: str
    amount: float


class PayoutsView(TypedDict):
    paid_in: float
    deductions: list[AmountView]
    overlay: float
    pool: float
    bounty: float
    prizes: list[PrizeView]
    # More can still be bought, so the prizes may grow.
    provisional: bool
    caution: str | None


class EntrantView(TypedDict):
    """All that the director's list of players needs."""

    player: int
    name: str | None
    status: str
    presence: str
    table: int | None
    seat: int | None
    locked: bool
    stack: int | None
    place: int | None
    entries: int
    rebuys: int
    add_ons: int
    knockouts: int
    signed: bool
    owes: float
    owed: float
    penalised: bool
    may_rebuy: bool
    may_re_enter: bool


class BookingView(TypedDict):
    name: str
    # Otherwise they are on the waiting list, in this order.
    reserved: bool
    called: bool
    may_be_sold: bool


class AccountView(TypedDict):
    player: int
    name: str
    entries: int
    rebuys: int
    add_ons: int
    cost: float
    paid_in: float
    prize: float
    bounties: float
    paid_out: float
    # At most one of these is above 0.
    owes: float
    owed: float


class CashBoxView(TypedDict):
    # What has been bought, paid for or not: buy-ins, rebuys, add-ons, fees and bounties.
    sold: list[AmountView]
    taken: float
    paid_out: float
    in_the_box: float
    owed_to_the_box: float
    owed_to_players: float
    # Where the rest is going: fees, deductions, and prizes and bounties not yet won. An overlay is negative.
    set_aside: list[AmountView]
    accounts: list[AccountView]


class ActionView(TypedDict):
    label: str
    # Post it as it is, once the field that `needs` names is filled in: "player" with a player's number,
    # "by" with a list of players, and any other with a number.
    command: dict[str, Any]
    needs: str | None


class PromptView(TypedDict):
    """Something that waits for the director."""

    kind: str
    title: str
    text: str
    player: int | None
    actions: list[ActionView]


class HandOutView(TypedDict):
    value: int
    colour: str
    count: int
    # For the whole field; and what the case holds, or null if the house does not say.
    needed: int
    in_case: int | None


class ChipCaseView(TypedDict):
    stack: int
    players: int
    each: list[HandOutView]
    text: str
    caution: str | None


class MemberView(TypedDict):
    member: int
    name: str
    also_known_as: list[str]
    # Their number tonight, if they have entered.
    player: int | None


class RulingView(TypedDict):
    rule: str
    topic: str
    text: str


class RuleSectionView(TypedDict):
    heading: str
    lines: list[str]


class LevelRowView(TypedDict):
    # A break has no level.
    level: int | None
    small_blind: int
    big_blind: int
    ante: int
    minutes: float | None
    hands: int | None
    # From the start, by the schedule; null after a level that goes by hands.
    starts_at_minute: float | None
    current: bool
    notes: list[str]


class LogoView(TypedDict):
    media_type: str
    base64: str
