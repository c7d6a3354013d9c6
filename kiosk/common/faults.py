"""Faults in what is shown, which come back with every frame."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)

_logged: set[tuple[str, type]] = set()


@contextmanager
def contained(part: str, failed: list[str] | None = None) -> Iterator[None]:
    """A fault ends only this part. It is noted in `failed`, and logged once."""
    try:
        yield
    except Exception as error:
        if failed is not None:
            failed.append(part)
        if (part, type(error)) not in _logged:
            _logged.add((part, type(error)))
            log.exception("Could not show %s", part)
