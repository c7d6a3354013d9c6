"""Files to take away: reports, and the night's hands."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from engine.units import MOST_TABLES
from kiosk.core.snapshot import Snapshot
from kiosk.features.tables.history import as_phh
from kiosk.reports import catalogue, page
from kiosk.web.access import Anyone
from kiosk.web.fetching import Built
from kiosk.web.host import Kiosk

router = APIRouter()

Which = Annotated[str, Query(max_length=200)]

# A printable page carries its own style, and nothing else.
_PAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


@router.get("/api/reports/{name}")
async def get_report(
    request: Request,
    name: catalogue.Name,
    kiosk: Kiosk,
    caller: Anyone,
    form: Annotated[catalogue.Format, Query(alias="format")] = "html",
    night: Which = "",
    season: Which = "",
) -> Response:
    """A report as a file. The cash box, and any picture or workbook, need the director's token."""
    # A picture or a workbook costs the kiosk a second's work, which a whole room must not ask for at once.
    caller.require("director" if name == "cash" or form in ("png", "xlsx") else "public")

    def build(snapshot: Snapshot) -> Built:
        report = catalogue.build(name, snapshot, kiosk.core.folder, night=night, season=season)
        file = catalogue.write(name, report, form)
        headers = named(file.name, shown=form == "html") | {"Content-Security-Policy": _PAGE_POLICY}
        return Built(file.data, file.media_type, headers)

    return await kiosk.files.respond(request, (name, form, night, season), _version, build)


@router.get("/static/report.css", include_in_schema=False)
def get_report_style() -> Response:
    return Response(page.STYLE.read_bytes(), media_type="text/css")


@router.get("/api/hands.phhs")
async def get_hands(
    request: Request, kiosk: Kiosk, table: Annotated[int, Query(ge=0, le=MOST_TABLES)] = 0, night: Which = ""
) -> Response:
    """The settled hands of one table, or with 0 of every table, as PHH. Unshown cards are `??`."""

    def build(snapshot: Snapshot) -> Built:
        then = catalogue.on_the_night(snapshot, kiosk.core.folder, night)
        headers = named(f"hands-{then.night.date or then.night_number}.phhs")
        return Built(as_phh(then.night, then.history, table).encode(), "application/toml", headers)

    return await kiosk.files.respond(request, ("hands", table, night), _version, build)


def _version(snapshot: Snapshot) -> object:
    return snapshot.revision, snapshot.date


def named(file_name: str, *, shown: bool = False) -> dict[str, str]:
    return {"Content-Disposition": f'{"inline" if shown else "attachment"}; filename="{file_name}"'}
