"""The venue's pictures and sounds, to and from a phone."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import FileResponse

from engine.refusal import Refusal
from kiosk.core.orders import Order, Reply, refused
from kiosk.features.wall.look.commands import Upload
from kiosk.features.wall.look.pieces import PutUp
from kiosk.features.wall.look.shelves import Place, look_of
from kiosk.web.access import Director
from kiosk.web.answers import Denied, answer
from kiosk.web.host import Host, Kiosk

router = APIRouter()

_FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}


@router.get("/api/look/{digest}")
async def get_piece(kiosk: Kiosk, digest: str) -> Response:
    """A picture (PNG or JPEG) or a sound (WAV), by its digest in the view's `look`. It never changes."""
    for piece in look_of(kiosk.core.look().shelves).pieces:
        if piece.digest == digest and (path := await asyncio.to_thread(kiosk.keeper.find, digest)):
            # It serves ranges, without which an iPhone plays no sound.
            return FileResponse(path, headers=_FOR_EVER, media_type=piece.media_type)
    raise Denied(404, "The kiosk has no such picture or sound. The view's `look` lists those that it has.")


@router.post("/api/look")
async def send_piece(
    request: Request,
    kiosk: Kiosk,
    caller: Director,
    place: Place,
    name: Annotated[str, Query(max_length=300)] = "",
) -> Response:
    """The body is a picture or a sound, as it is. The answer's `result` has its `digest`, and perhaps a `note`."""
    with kiosk.keeper.in_tray() as file:
        async for piece in request.stream():
            await asyncio.to_thread(file.write, piece)
        command = await asyncio.to_thread(kiosk.keeper.take_in, place, file, name)
    reply = await _put_up(kiosk, Order(command, caller.name), command)
    return answer(reply.outcome(), 200 if reply.ok else 409)


async def order_upload(kiosk: Host, order: Order, upload: Upload) -> Reply:
    """A command with a file in it. The core is handed only what is left once the slow work is done."""
    try:
        command = await asyncio.to_thread(upload.taken_in, kiosk.keeper)
    except Refusal as refusal:
        snapshot = kiosk.core.look()
        return refused(snapshot, refusal, saved=snapshot.saved)
    return await _put_up(kiosk, order, command)


async def _put_up(kiosk: Host, order: Order, command: PutUp) -> Reply:
    try:
        return await kiosk.order(replace(order, command=command))
    finally:
        kiosk.keeper.release(command)
