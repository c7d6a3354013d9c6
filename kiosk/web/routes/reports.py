"""Files to take away: reports, and the night's hands."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from engine.units import MOST_TABLES
from kiosk.features.tables.history import as_phh
from kiosk.reports import catalogue, page
from kiosk.web.access import Anyone
from kiosk.web.host import Kiosk

router = APIRouter()

Which = Annotated[str, Query(max_length=200)]

# A printable page carries its own style, and nothing else.
_PAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


@router.get("/api/reports/{name}")
def get_report(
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
    report = catalogue.build(name, kiosk.core.look(), kiosk.core.folder, night=night, season=season)
    file = catalogue.write(name, report, form)
    headers = named(file.name, shown=form == "html") | {"Content-Security-Policy": _PAGE_POLICY}
    return Response(file.data, headers=headers, media_type=file.media_type)


@router.get("/static/report.css", include_in_schema=False)
def get_report_style() -> Response:
    return Response(page.STYLE.read_bytes(), media_type="text/css")


@router.get("/api/hands.phhs")
def get_hands(
    kiosk: Kiosk, table: Annotated[int, Query(ge=0, le=MOST_TABLES)] = 0, night: Which = ""
) -> Response:
    """The settled hands of one table, or with 0 of every table, as PHH. Unshown cards are `??`."""
    snapshot = catalogue.on_the_night(kiosk.core.look(), kiosk.core.folder, night)
    text = as_phh(snapshot.night, snapshot.history, table)
    headers = named(f"hands-{snapshot.night.date or snapshot.night_number}.phhs")
    return Response(text, headers=headers, media_type="application/toml")


def named(file_name: str, *, shown: bool = False) -> dict[str, str]:
    return {"Content-Disposition": f'{"inline" if shown else "attachment"}; filename="{file_name}"'}
