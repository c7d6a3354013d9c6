"""How much the server takes from anyone. docs/api.md states each of these."""

from collections import OrderedDict, deque

from kiosk.features.backups import archive
from kiosk.files import text

# Bytes in a request's body.
BODY = 64 * 1024
DIRECTORS_BODY = 1024 * 1024
# By path, the routes that take more from a director.
UPLOADS = {"/api/backup": archive.MOST_BYTES, "/api/preview": text.MOST_BYTES}

# Seconds that a request's headers may take to arrive, and that its body may be silent.
PATIENCE = 10
# Seconds that a phone may leave what it was sent unread.
DEAF_AFTER = 30

CONNECTIONS = 800
STREAMS = 400
# On top of those, so that a full room cannot shut out its director.
PAIRED_STREAMS = 100

# From one address, in a minute.
PAIRING_ATTEMPTS = 10
GUEST_COMMANDS = 20

_MINUTE = 60
_ADDRESSES_KEPT = 1000


class RateLimit:
    """So many a minute for each address."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._times: OrderedDict[str, deque[float]] = OrderedDict()

    def take(self, address: str, now: float) -> bool:
        times = self._times.setdefault(address, deque(maxlen=self._most))
        self._times.move_to_end(address)
        if len(self._times) > _ADDRESSES_KEPT:
            self._times.popitem(last=False)
        if len(times) == self._most and now - times[0] < _MINUTE:
            return False
        times.append(now)
        return True
