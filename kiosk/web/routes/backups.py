"""Backups to and from a phone. Restoring one is the command `restore_backup`."""

import asyncio
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from typing import IO, Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from engine.refusal import Refusal
from kiosk.features.backups import copies
from kiosk.features.backups.scratch import scratch_folder
from kiosk.files.text import MEGABYTE
from kiosk.web.access import Director
from kiosk.web.answers import answer
from kiosk.web.host import Kiosk
from kiosk.web.routes.reports import named

router = APIRouter()


@router.get("/api/backup")
async def get_backup(kiosk: Kiosk, caller: Director) -> Response:
    """A new backup of the nights, roster, houses, decks and the venue's look. It holds no token."""
    with scratch_folder(kiosk.core.folder) as scratch:
        path = scratch / "backup.zip"
        packing = await kiosk.on_core(lambda: kiosk.backups.pack(path))
        contents = await asyncio.wrap_future(packing)
        # An open file outlives its name, so nothing is left behind however the download ends.
        size, file = path.stat().st_size, path.open("rb")
    name = copies.carried_name(datetime.fromisoformat(contents.made), dated=contents.dated)
    headers = named(name) | {"Content-Length": str(size)}
    return StreamingResponse(_pieces(file), headers=headers, media_type="application/zip")


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        while piece := file.read(MEGABYTE):
            yield piece


@router.post("/api/backup")
async def send_backup(
    request: Request,
    kiosk: Kiosk,
    caller: Director,
    name: Annotated[str, Query(max_length=200)] = "That file",
) -> Response:
    """Check the backup in the body, and say what it holds. Nothing changes until its `name` is restored."""
    try:
        with scratch_folder(kiosk.core.folder) as scratch:
            with (scratch / "backup.zip").open("wb") as file:
                async for piece in request.stream():
                    await asyncio.to_thread(file.write, piece)
            checking = await asyncio.to_thread(kiosk.backups.keep_upload, scratch / "backup.zip", name)
            kept_as, contents = await asyncio.wrap_future(checking)
    except OSError as error:
        raise Refusal(f"The kiosk could not store that file: {error.strerror}. Free some space.") from None
    return answer({"ok": True, "name": kept_as, "summary": str(contents), **asdict(contents)})
