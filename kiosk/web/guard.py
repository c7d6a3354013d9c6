"""What every request passes before any route sees it: Host, Origin, the token, its pace, and the size of its body."""

import asyncio
import logging
import time

from starlette.datastructures import Headers, QueryParams
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kiosk.features.wall.look.keeper import called
from kiosk.files.media.fitted import too_large
from kiosk.web import limits
from kiosk.web.access import Caller, identify
from kiosk.web.address import configured_names, is_our_host
from kiosk.web.answers import Denied, failure
from kiosk.web.host import Host

log = logging.getLogger(__name__)

# No inline script or style, and nothing from anywhere else: even text that did become markup could not run.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "img-src 'self' data: blob:; media-src 'self'; frame-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    b"content-security-policy": _POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}
# The director's page shows the wall in a frame. Nothing on the wall changes the night.
_FRAMED = _POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
_HEADERS_AT = {"/wall": _HEADERS | {b"content-security-policy": _FRAMED.encode()}}
_BETWEEN_STRANGERS = 0.001


class Guard:
    def __init__(self, app: ASGIApp, host: Host) -> None:
        self._app, self._host = app, host
        self._names = configured_names()
        self._paces = limits.ByAddress(lambda: limits.Pace(limits.REQUESTS))
        self._door = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                own, usual = dict(message["headers"]), _HEADERS_AT.get(scope["path"], _HEADERS)
                message["headers"] = [*message["headers"], *(x for x in usual.items() if x[0] not in own)]
            await send(message)

        try:
            headers = Headers(scope=scope)
            self._check_where_from(headers)
            caller = scope["caller"] = identify(self._host, headers.get("authorization", ""))
            if caller.role == "public":
                await self._keep_pace(scope["client"][0] if scope.get("client") else "")
            limited = _limited(receive, headers, *_most_bytes(caller, scope))
            await self._app(scope, limited, send_with_headers)
        except ClientDisconnect:
            pass
        except Denied as denial:
            await failure(denial.status, str(denial))(scope, receive, send_with_headers)
        except Exception:
            log.exception("%s %a failed", scope["method"], scope["path"])
            if not started:
                sorry = failure(500, "The kiosk could not answer that. Its log says why.")
                await sorry(scope, receive, send_with_headers)

    async def _keep_pace(self, address: str) -> None:
        """A connection asks one thing at a time, so to make it wait is to slow it."""
        pace, now = self._paces[address], time.monotonic()
        if (wait := pace.wait(now)) > limits.PATIENCE:
            raise Denied(429, "This phone has asked for a lot at once. Wait a minute, and try again.")
        pace.spend(1, now)
        await asyncio.sleep(wait)
        # One at a time, so that each turn of the event loop stays short, and a command needs several.
        async with self._door:
            await asyncio.sleep(_BETWEEN_STRANGERS)

    def _check_where_from(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if not is_our_host(host, self._names):
            raise Denied(400, "The kiosk does not go by that name. Use its address, or set TABLESIDE_HOSTS.")
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Denied(403, "That came from another site's page. Open the kiosk's own page.")


def _most_bytes(caller: Caller, scope: Scope) -> tuple[int, str]:
    """With what to say of more."""
    path = scope["path"]
    most = limits.UPLOADS.get(path, limits.DIRECTORS_BODY) if caller.role == "director" else limits.BODY
    if caller.role == "director" and path == "/api/look":
        return most, str(too_large(called(QueryParams(scope["query_string"]).get("name", ""))))
    return most, f"That is more than {most // 1024:,} KB. Send less at a time."


def _limited(receive: Receive, headers: Headers, most: int, refusal: str) -> Receive:
    """Nothing is gathered here, so that an upload can go to the disk as it comes."""
    too_big = Denied(413, refusal)
    if int(headers.get("content-length", 0)) > most:
        raise too_big
    size, whole = 0, False

    async def receive_within_limits() -> Message:
        nonlocal size, whole
        try:
            async with asyncio.timeout(None if whole else limits.PATIENCE):
                message = await receive()
        except TimeoutError:
            raise Denied(408, "The request stopped half way. Send it again.") from None
        size += len(message.get("body", b""))
        whole = not message.get("more_body")
        if size > most:
            raise too_big
        return message

    return receive_within_limits
