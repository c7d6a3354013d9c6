"""Views that are too long for the summary. Each has a name, and is fetched when it changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from engine.night.base import Role
from kiosk.core.snapshot import Snapshot

Build = TypeVar("Build", bound=Callable[..., Any])


@dataclass(frozen=True)
class Listing:
    # Takes a Snapshot, then any keyword arguments (int, str or bool, each with a default) that narrow it.
    build: Callable[..., Any]
    role: Role
    # What it is built from. While this compares equal, it need not be built or fetched again.
    source: Callable[[Snapshot], object]


LISTINGS: dict[str, Listing] = {}


def listing(
    name: str,
    role: Role = "public",
    source: Callable[[Snapshot], object] = lambda snapshot: snapshot.revision,
) -> Callable[[Build], Build]:
    def register(build: Build) -> Build:
        assert name not in LISTINGS, f"two listings are called {name}"
        LISTINGS[name] = Listing(build, role, source)
        return build

    return register
