"""The application: the API's routes, then the pages, all behind the guard."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from engine.refusal import Refusal
from kiosk.common.forms import complaint
from kiosk.common.labels import label_of
from kiosk.common.schema import Malformed
from kiosk.web import site
from kiosk.web.answers import Denied, failure
from kiosk.web.guard import Guard
from kiosk.web.host import Host
from kiosk.web.routes import (
    backups,
    commands,
    description,
    imports,
    kiosk,
    look,
    pairing,
    reports,
    views,
    wifi,
)

_ROUTES = (backups, commands, description, imports, kiosk, look, pairing, reports, views, wifi)
_PLAINLY = {
    404: "There is nothing at this address. The kiosk's page is at /, and /openapi.json lists the API.",
    405: "This address does not take that method. /openapi.json lists the API.",
}


def build_app(host: Host) -> FastAPI:
    # FastAPI's own documentation pages load from the internet, so they are left out.
    app = FastAPI(title="Tableside", version="1", openapi_url=None, redirect_slashes=False)
    app.state.host = host
    for module in _ROUTES:
        app.include_router(module.router)
    site.add_pages(app)
    for kind in (Denied, Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guard, host=host)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Denied():
            return failure(error.status, str(error))
        case RequestValidationError():
            fault = error.errors()[0]
            return failure(422, complaint(label_of(Request, str(fault["loc"][-1])), fault))
        case HTTPException():
            response = failure(error.status_code, _PLAINLY.get(error.status_code, error.detail))
            response.headers.update(error.headers or {})
            return response
    return failure(422 if isinstance(error, Malformed) else 409, str(error))
