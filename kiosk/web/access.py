"""Who is asking. A route that takes a `Director` or a `Dealer` is closed to everyone below that role."""

import secrets
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from engine.frozen import Frozen
from engine.night.base import Role
from kiosk.features.pairing.commands import GUEST, SCRIPT
from kiosk.features.pairing.shelves import PHONES, fingerprint
from kiosk.web.answers import Denied
from kiosk.web.host import Host

_RANKS: tuple[Role, ...] = ("public", "dealer", "director")


class Caller(Frozen):
    # Its sender in the log.
    name: str
    role: Role
    table: int | None = None

    def require(self, role: Role) -> None:
        if _RANKS.index(self.role) >= _RANKS.index(role):
            return
        if self.role == "public":
            raise Denied(
                401,
                "This phone is not paired. Pair it first. A script sends director.token as a bearer token.",
            )
        raise Denied(403, "Only the director may do that. Ask the director.")

    def require_table(self, table: object) -> None:
        if self.role == "dealer" and table != self.table:
            raise Denied(403, f"This phone deals at table {self.table} only. Pair it again for another.")


NOBODY = Caller(GUEST, "public")


def bearer(header: str) -> str | None:
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.strip() else None


def identify(host: Host, header: str) -> Caller:
    """A token that is unknown, revoked or not yet approved is as good as none."""
    if (token := bearer(header)) is None:
        return NOBODY
    key = fingerprint(token)
    if secrets.compare_digest(key, host.script_fingerprint):
        return Caller(SCRIPT, "director")
    phone = host.core.look().shelves.of(PHONES).get(key)
    return Caller(phone.name, phone.role, phone.table) if phone and phone.code is None else NOBODY


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


class _AtLeast(HTTPBearer):
    """It is an HTTPBearer only so that the OpenAPI description shows the lock."""

    def __init__(self, role: Role) -> None:
        super().__init__(scheme_name="token")
        self._role = role

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        caller = await _caller(request)
        caller.require(self._role)
        return caller


async def _caller(request: Request) -> Caller:
    caller: Caller = request.scope["caller"]
    return caller


Anyone = Annotated[Caller, Depends(_caller)]
Dealer = Annotated[Caller, Depends(_AtLeast("dealer"))]
Director = Annotated[Caller, Depends(_AtLeast("director"))]
