"""Views that are too long for the summary. Each has a name, and is fetched when it changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeVar, cast

from engine.night.base import Role
from kiosk.core.snapshot import Snapshot

# Keyword-only arguments (int, str or bool, each with a default), which the API takes as a query.
Narrowing = ParamSpec("Narrowing")
Rows = TypeVar("Rows")


@dataclass(frozen=True, eq=False)
class Listing(Generic[Narrowing, Rows]):
    name: str
    build: Callable[Concatenate[Snapshot, Narrowing], Rows]
    role: Role
    # What it is built from. While this compares equal, it need not be built or fetched again.
    source: Callable[[Snapshot], object]

    def __call__(self, snapshot: Snapshot, /, *none: Narrowing.args, **narrowing: Narrowing.kwargs) -> Rows:
        return self.build(snapshot, *none, **narrowing)


def listing(
    name: str,
    role: Role = "public",
    source: Callable[[Snapshot], object] | None = lambda snapshot: snapshot.revision,
) -> Callable[[Callable[Concatenate[Snapshot, Narrowing], Rows]], Listing[Narrowing, Rows]]:
    """With `source=None` it is its own source, which suits a short one that time changes."""

    def declare(build: Callable[Concatenate[Snapshot, Narrowing], Rows]) -> Listing[Narrowing, Rows]:
        return Listing(name, build, role, source or cast(Callable[[Snapshot], object], build))

    return declare
