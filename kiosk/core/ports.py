"""The sides of the core that other parts are handed. Only the application holds the whole of it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from kiosk.core.orders import Order, Reply
from kiosk.core.snapshot import Snapshot


class Snapshots(Protocol):
    def look(self) -> Snapshot: ...

    def listen(self, listener: Callable[[Snapshot], None]) -> None: ...


class Orders(Snapshots, Protocol):
    def submit(self, order: Order, on_reply: Callable[[Reply], None] = ...) -> None: ...


class Gateway(Orders, Protocol):
    """All that another thread may do."""

    folder: Path
    # By class. Each says which of its methods are for any thread.
    services: dict[type, Any]

    def call(self, work: Callable[[], object]) -> None: ...

    def report(self, name: str, trouble: str | None) -> None: ...

    def serve_at(self, address: str | None) -> None: ...
