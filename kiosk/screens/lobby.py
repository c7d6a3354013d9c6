"""The lobby's layout: a small clock and a few figures, above the seats, the prizes and the structure."""

from kiosk.features.wall.lobby import Lobby
from kiosk.features.wall.views import WallView
from kiosk.screens import images
from kiosk.screens.area import Area
from kiosk.screens.clock import draw_clock_strip
from kiosk.screens.roll import draw_roll
from kiosk.screens.sheet import Sheet
from kiosk.screens.stats import draw_stats
from kiosk.screens.theme import GAP
from kiosk.station.scene import Scene

_FIGURES = 100


def draw_lobby(sheet: Sheet, area: Area, wall: WallView, scene: Scene, lobby: Lobby) -> None:
    clock, area = area.top(160 if sheet.upright or area.h > 700 else 140 if wall.face.note else 116, GAP)
    if wall.stats and sheet.upright:
        stats, area = area.top(_FIGURES, GAP)
    elif wall.stats:
        stats, clock = clock.right(clock.w * 0.48, 24)
    with sheet.part("the clock"):
        draw_clock_strip(sheet, clock.centred(800), wall.face, scene.view["clock"])
    with sheet.part("the figures"):
        if wall.stats:
            draw_stats(sheet, stats, wall.stats, wall.turn)
    shares = 41 * bool(lobby.first), 24 * bool(lobby.prizes), 35 * bool(lobby.structure)
    panels, laps = (lobby.first, lobby.prizes, lobby.structure), (lobby.lap, wall.page, wall.page)
    for place, panel, lap in zip(_places(sheet, area, shares), panels, laps, strict=True):
        if panel:
            with sheet.part(panel.title):
                draw_roll(sheet, place, panel, lap, narrow=True, code=images.code_for(scene, panel))


def _places(sheet: Sheet, area: Area, shares: tuple[int, ...]) -> list[Area]:
    """Side by side; but on an upright screen, the first is above the others."""
    places = []
    if sheet.upright and shares[0] and any(shares[1:]):
        above, area = area.top(area.h * 0.5, GAP)
        places, shares = [above], shares[1:]
    each = (area.w - GAP * (sum(map(bool, shares)) - 1)) / max(1, sum(shares))
    for share in shares:
        place, area = area.left(each * share, GAP if share else 0)
        places.append(place)
    return places
