"""The files through which whoever can read the data folder gets in: a token for scripts, and a one-use link."""

import logging
import secrets
import time
from contextlib import suppress
from pathlib import Path

from engine.refusal import Refusal
from kiosk.features.pairing.shelves import fingerprint
from kiosk.store.folder import write_privately

log = logging.getLogger(__name__)

TOKEN_FILE = "director.token"
_LINK_FILE = "pair.link"
_PORT_FILE = "web.port"
_LINK_LASTS = 24 * 3600
_SHORTEST_TOKEN = 20


def new_secret() -> str:
    return secrets.token_hex(20)


def director_token(folder: Path) -> str:
    """The same from one start to the next. Deleting the file revokes it at the next start."""
    path = folder / TOKEN_FILE
    with suppress(OSError, UnicodeError):
        token = path.read_text("ascii").strip()
        if len(token) >= _SHORTEST_TOKEN and token.isprintable():
            with suppress(OSError):
                path.chmod(0o600)
            return token
    token = new_secret()
    try:
        write_privately(path, token)
    except OSError as error:
        log.warning("%s cannot be written (%s), so scripts cannot send commands.", path, error.strerror)
    return token


def make_link(folder: Path) -> str:
    """The secret of a new link, which replaces any earlier one."""
    secret = new_secret()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_privately(folder / _LINK_FILE, fingerprint(secret))
    except OSError as error:
        raise Refusal(
            f"{folder} cannot be written ({error.strerror}). Run this as the kiosk's user, or give --data."
        ) from None
    return secret


def spend_link(folder: Path, secret: str) -> bool:
    """Only one caller can remove the file, so only one can win."""
    path = folder / _LINK_FILE
    try:
        fresh = time.time() - path.stat().st_mtime < _LINK_LASTS
        if not (fresh and secrets.compare_digest(path.read_bytes(), fingerprint(secret).encode())):
            return False
        path.unlink()
    except OSError:
        return False
    return True


def note_port(folder: Path, port: int | None) -> None:
    """With None it is forgotten, so that the command line sends no token to a port that is not ours."""
    with suppress(OSError):
        if port is None:
            (folder / _PORT_FILE).unlink()
        else:
            write_privately(folder / _PORT_FILE, str(port))


def noted_port(folder: Path) -> int | None:
    """Where the kiosk on this folder is serving."""
    try:
        return int((folder / _PORT_FILE).read_bytes())
    except (OSError, ValueError):
        return None
