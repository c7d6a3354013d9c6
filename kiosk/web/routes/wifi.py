"""The Wi-Fi, from a director's phone. It is no command, so that no password reaches the journal."""

import asyncio
from dataclasses import asdict, field

from fastapi import APIRouter, Request, Response

from engine.frozen import Frozen
from engine.refusal import Refusal
from kiosk.common.forms import read_form
from kiosk.network.countries import countries
from kiosk.network.messages import Status, WifiRequest
from kiosk.station.wifi import where_it_is
from kiosk.web.access import Director
from kiosk.web.address import local_name
from kiosk.web.answers import answer, read_json
from kiosk.web.host import Kiosk

router = APIRouter()


class WifiAnswer(Frozen):
    """`status` is null on a kiosk that leaves its network to its owner."""

    status: Status | None = None
    in_words: str = ""
    # The kiosk's name on any network, for a phone that has mDNS.
    host_name: str = ""
    # Names by their codes.
    countries: dict[str, str] = field(default_factory=dict)


@router.get("/api/wifi")
async def get_wifi(kiosk: Kiosk, caller: Director) -> Response:
    """Which network the kiosk is on, what went wrong, the networks in range, and the hotspot's password."""
    if kiosk.wifi is None or (status := kiosk.wifi.status) is None:
        return answer(asdict(WifiAnswer()))
    return answer(asdict(WifiAnswer(status, where_it_is(status), local_name(), countries())))


@router.post("/api/wifi", status_code=202)
async def change_wifi(request: Request, kiosk: Kiosk, caller: Director) -> Response:
    """`{"do": "join", "name": "The Crown", "password": "…"}`. It is answered before the network changes."""
    asked = read_form(WifiRequest, await read_json(request, '{"do": "retry"}'), "wifi")
    if kiosk.wifi is None or kiosk.wifi.service is None:
        raise Refusal("This kiosk does not look after its own Wi-Fi. Set it where the system does.")
    await asyncio.to_thread(kiosk.wifi.service.ask, asked)
    return Response(status_code=202)
