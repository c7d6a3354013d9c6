"""The summary's part on seats, chip counts, penalties and the director's message."""

from typing_extensions import TypedDict

from kiosk.core.snapshot import Snapshot


class ManagedPart(TypedDict):
    pass


def managed_part(snapshot: Snapshot) -> ManagedPart:
    return {}
