"""The API's account of itself. The pages build their forms from it."""

import inspect
from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, FastAPI, Request, Response

from engine.house import House
from kiosk.common import schema
from kiosk.features.catalogue import COMMANDS
from kiosk.network.messages import WifiRequest
from kiosk.web.answers import Denied
from kiosk.web.description import describe, describe_class
from kiosk.web.fetching import Built, as_json
from kiosk.web.host import Kiosk
from kiosk.web.routes.kiosk import MenuAction
from kiosk.web.routes.pairing import NewPairing, Pairing, PairingRequest
from kiosk.web.routes.wifi import WifiAnswer

router = APIRouter()


async def _built_once(request: Request, kiosk: Kiosk, build: Callable[[], object]) -> Response:
    return await kiosk.files.respond(request, request.url.path, lambda _: None, lambda _: as_json(build()))


@router.get("/openapi.json", include_in_schema=False)
async def get_description(request: Request, kiosk: Kiosk) -> Response:
    return await kiosk.files.respond(request, "openapi", lambda _: None, lambda _: _description(request.app))


def _description(app: FastAPI) -> Built:
    """It takes a second, so it outlasts its place among what was fetched lately."""
    if not hasattr(app.state, "description"):
        answers = {"post /api/pairing": NewPairing, "get /api/pairing": Pairing, "get /api/wifi": WifiAnswer}
        bodies = {
            "post /api/pairing": PairingRequest,
            "post /api/menu": MenuAction,
            "post /api/wifi": WifiRequest,
        }
        app.state.description = as_json(describe(app, bodies, answers))
    built: Built = app.state.description
    return built


@router.get("/api/commands")
async def list_commands(request: Request, kiosk: Kiosk) -> Response:
    """Every command's type, the least role that may send it, and what it does."""
    rows = (
        {"type": name, "role": cls.role, "automatic": cls.automatic, "about": _about(cls)}
        for name, cls in COMMANDS.items()
    )
    return await _built_once(request, kiosk, partial(list, rows))


@router.get("/api/commands/{name}")
async def describe_command(request: Request, kiosk: Kiosk, name: str) -> Response:
    """One command's JSON Schema."""

    def build() -> object:
        if name not in COMMANDS:
            raise Denied(404, f"There is no such command. {schema.nearest(name, COMMANDS)}")
        return describe_class(COMMANDS[name])

    return await _built_once(request, kiosk, build)


@router.get("/api/house/schema")
async def describe_a_house(request: Request, kiosk: Kiosk) -> Response:
    """The JSON Schema of a house: of the `house` listing, and so of what `edit_rules` changes."""
    return await _built_once(request, kiosk, partial(describe_class, House))


def _about(cls: type) -> str:
    text = inspect.cleandoc(cls.__doc__ or "")
    # A dataclass with no docstring is given its signature as one.
    return "" if text.startswith(f"{cls.__name__}(") else text
