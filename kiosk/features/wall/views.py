"""What is on the wall: which screen, figures, lists and notices. The kiosk and a browser only draw it."""

from dataclasses import dataclass, field

from engine.units import SECOND
from kiosk.common import words
from kiosk.common.faults import contained
from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.tables.views import names_of
from kiosk.features.wall import figures, lists
from kiosk.features.wall.deal import DealScreen, deal_screen
from kiosk.features.wall.face import Face, face
from kiosk.features.wall.figures import Wordings
from kiosk.features.wall.lists import Panel
from kiosk.features.wall.notices import MOST_MOVES, standing_notice
from kiosk.features.wall.rolls import move_rows, result_rows
from kiosk.features.wall.showdown import ShowdownScreen, showdown_screen
from kiosk.features.wall.stats import Stat, stats
from kiosk.features.wall.summary import summary
from kiosk.features.wall.table import TableScreen, table_screen
from kiosk.features.wall.viewpoint import Buttons, Viewpoint

_TURN = 10
_PAGE = 8


@dataclass
class WallView:
    """A text that is a list has several wordings, the fullest first. A screen takes the first that fits."""

    title: str
    time_of_day: str
    face: Face
    # These count up. Figures that lack room go by `turn`, and a roll's or a deal's lines by `page`.
    turn: int
    page: int
    # One of these four at most has the screen, beside the clock. With none, the figures and the lists have it.
    deal: DealScreen | None = None
    showdown: ShowdownScreen | None = None
    roll: Panel | None = None
    table: TableScreen | None = None
    # The night is over, and there is nothing to show but who won.
    clock_alone: bool = False
    stats: list[Stat] = field(default_factory=list)
    # It counts the lists' turns; null while they are off the screen.
    lists_turn: int | None = None
    # The side column, from the top: lists that stay, the pool, lists that take turns, and what fills the rest.
    waiting: list[Panel] = field(default_factory=list)
    prize_pool: Wordings = ()
    lists: list[Panel] = field(default_factory=list)
    coming: list[Panel] = field(default_factory=list)
    # Each chip's colour, and its value.
    chips: list[tuple[str, Wordings]] = field(default_factory=list)
    # For the foot of the screen, while there is no caption.
    notice: str | None = None
    # The parts that a fault has left out.
    failed: list[str] = field(default_factory=list)


def wall_view(
    at: Viewpoint, *, captioned: bool, buttons: Buttons = None, covered: bool = False, hotspot: bool = False
) -> WallView:
    """Only a station can be `covered` by a screen of its own, such as the menu, or have the `hotspot`'s code."""
    view = at.view
    title = view["title"] if at.is_wall else f"Table {at.table} · {view['title']}"
    wall = WallView(
        title,
        at.time_of_day,
        face(view, buttons if at.hints else None),
        at.second // _TURN,
        at.second // _PAGE,
    )
    if not covered:
        with contained("what is beside the clock", wall.failed):
            _choose(wall, at, captioned=captioned)
    with contained("the figures", wall.failed):
        wall.stats = list(stats(at))
    with contained("the notices", wall.failed):
        wall.notice = standing_notice(at, buttons)
    if view["clock"]["state"] == "finished":
        wall.clock_alone = not (view["prizes"] or view["season"] or view["message"])
    else:
        wall.chips = [(chip["colour"], figures.chip_value(chip["value"])) for chip in view["chips"]]
    if not (covered or wall.deal or wall.showdown or wall.roll or wall.table):
        wall.lists_turn = wall.turn
    elif wall.table and at.is_wall and wall.turn % 2:
        # A table may have the wall all night, so the lists then take turns with the figures.
        wall.lists_turn = wall.turn // 2
    if wall.lists_turn is not None:
        _list(wall, at, hotspot=hotspot)
    return wall


def _choose(wall: WallView, at: Viewpoint, *, captioned: bool) -> None:
    """In order of who is waiting for it."""
    view = at.view
    clock, deal, showdown, tracked = view["clock"], view["deal"], view["showdown"], view["tracked"]
    if at.table is None and view["tables_open"] > 1:
        showdown = None
    if at.is_wall and view["tables_open"] > 1:
        tracked = None
    if view["tables_open"] and not (view["seated"] or view["hand"] or captioned):
        # The table is broken, so no deal will ever replace its last tracked hand.
        showdown, tracked = None if showdown and showdown["pots"] else showdown, None
    # A hand that is over stays in the view until the next deal, so it shares its time with what else is due.
    finished = clock["state"] == "finished"
    in_hand = bool(view["hand"] or (showdown and not showdown["winners"] and not finished))
    resting = clock["on_break"] or finished
    hands_turn = in_hand or captioned or wall.turn % 3 == 0
    moving = at.is_wall and view["moves_count"] > MOST_MOVES
    if deal and deal["state"] != "agreed" and not (showdown and in_hand):
        wall.deal = deal_screen(at, deal)
    elif showdown and (hands_turn or not (resting or moving)):
        wall.showdown = showdown_screen(showdown, names_of(view))
        wall.title = f"Table {showdown['table']} · Showdown"
    elif moving and not (tracked and in_hand):
        wall.roll = Panel("Please move", move_rows(at))
    elif tracked and (view["hand"] or not resting):
        wall.table = table_screen(tracked, view["hand"])
    elif finished and wall.turn % 3 != 2 and (rows := result_rows(at)):
        wall.roll = Panel("Results", rows)
    elif clock["state"] == "ready" and wall.page % 4 != 3 and (rows := lists.seat_rows(at)):
        # Three turns in four; the plain wall has the fourth, for its payouts and its QR code.
        wall.roll = Panel("Find your seat", rows)
        wall.page -= wall.page // 4


def _list(wall: WallView, at: Viewpoint, *, hotspot: bool) -> None:
    view = at.view
    if view["prize_pool"]:
        wall.prize_pool = figures.money(view["prize_pool"], view["currency"])
    with contained("what waits on the clock", wall.failed):
        wall.waiting += lists.waiting_on_the_clock(at)
    for source in lists.TAKING_TURNS:
        with contained(source.__name__, wall.failed):
            wall.lists += source(at)
    with contained("the coming levels", wall.failed):
        wall.coming += lists.coming_levels(at)
    if view["address"]:
        wall.lists += lists.codes(view["address"], hotspot=hotspot)


@listing("wall", source=lambda snapshot: (snapshot.revision, snapshot.now // (SECOND // 4)))
def wall_now(snapshot: Snapshot, *, table: int = 1, captioned: bool = False) -> WallView:
    """What is on the wall this second. `captioned` says that a caption is up, which keeps a showdown on it."""
    at = Viewpoint(
        summary(snapshot, table),
        snapshot.now // SECOND,
        words.time_of_day(snapshot.time_of_day),
        table,
        listing=lambda wanted, /, *none, **narrowing: wanted(snapshot, *none, **narrowing),
    )
    return wall_view(at, captioned=captioned)
