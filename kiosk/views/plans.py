"""The summary's part on deals, the finish time and the season."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from kiosk.core.snapshot import Snapshot


class PlansPart(TypedDict):
    pass


def plans_part(snapshot: Snapshot) -> PlansPart:
    return {}


def points_tonight(snapshot: Snapshot) -> Mapping[int, float]:
    """By player, for those whose points are known."""
    return {}
