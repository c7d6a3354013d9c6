"""A phone's own side of pairing: asking, finding out, and leaving."""

import asyncio
import time
from typing import Literal

from fastapi import APIRouter, Request, Response

from engine.frozen import Frozen
from engine.names import clean_name
from engine.refusal import Refusal
from engine.units import TableNumber, Text, whole_seconds
from kiosk.common.forms import read_form
from kiosk.core.orders import Order
from kiosk.core.snapshot import Snapshot
from kiosk.features.pairing.commands import GUEST, SCRIPT, AskToPair, RevokePhone
from kiosk.features.pairing.shelves import PHONES, PairedRole, Phone, fingerprint
from kiosk.features.pairing.views import PhoneView, phone_view
from kiosk.web import keys
from kiosk.web.access import Anyone, Dealer, address_of, bearer
from kiosk.web.answers import Denied, answer, read_json
from kiosk.web.host import Kiosk

router = APIRouter()


class PairingRequest(Frozen):
    """`link` is what follows the # in a link from `tableside pair`, or from the wall at a first boot."""

    name: Text = "Phone"
    role: PairedRole = "director"
    table: TableNumber | None = None
    link: Text | None = None


class Pairing(PhoneView):
    state: Literal["waiting", "paired"]
    # Seconds, while it waits.
    expires_in: int | None


class NewPairing(Pairing):
    token: str


@router.post("/api/pairing")
async def ask_to_pair(request: Request, kiosk: Kiosk) -> Response:
    """Get a token, and a code to show. The token works once the director has approved that code."""
    if not kiosk.pairing_attempts.take(address_of(request), time.monotonic()):
        raise Denied(429, "That is too many tries. Wait a minute, then ask again.")
    data = await read_json(request, '{"name": "Ann"}') if await request.body() else {}
    asked = read_form(PairingRequest, data, "pairing")
    name, invited = clean_name(asked.name), asked.link is not None
    if asked.link is not None and not await _spend(kiosk, asked.link):
        raise Denied(403, "That link is used up, or too old. Ask to pair, or get another link.")
    token = keys.new_secret()
    key = fingerprint(token)
    reply = await kiosk.order(Order(AskToPair(key, name, asked.role, asked.table, invited), GUEST))
    if reply.error:
        raise Refusal(reply.error)
    return answer({**_pairing(reply.snapshot.shelves.of(PHONES)[key], reply.snapshot), "token": token})


@router.get("/api/pairing")
async def get_pairing(request: Request, kiosk: Kiosk, caller: Anyone) -> Response:
    """How this token stands. It is a 401 once it has been turned away or revoked, or its code has run out."""
    snapshot = kiosk.core.look()
    if caller.name == SCRIPT:
        return answer(_pairing(Phone(SCRIPT, "director"), snapshot))
    key = fingerprint(bearer(request.headers.get("authorization", "")) or "")
    phone = snapshot.shelves.of(PHONES).get(key)
    if phone is None or (phone.code and snapshot.now >= phone.expires):
        raise Denied(401, "This phone is not paired. Ask to pair again.")
    return answer(_pairing(phone, snapshot))


@router.delete("/api/pairing", status_code=204)
async def unpair(kiosk: Kiosk, caller: Dealer) -> Response:
    """Give up this phone's token."""
    order = Order(RevokePhone(caller.name), caller.name, director=caller.role == "director")
    reply = await kiosk.order(order)
    if reply.error:
        raise Refusal(reply.error)
    return Response(status_code=204)


async def _spend(kiosk: Kiosk, link: str) -> bool:
    if kiosk.wifi and kiosk.wifi.spend_link(link):
        return True
    return await asyncio.to_thread(keys.spend_link, kiosk.core.folder, link)


def _pairing(phone: Phone, snapshot: Snapshot) -> Pairing:
    return {
        "state": "waiting" if phone.code else "paired",
        **phone_view(phone),
        "expires_in": whole_seconds(phone.expires - snapshot.now) if phone.code else None,
    }
