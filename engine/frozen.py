"""`dataclasses.replace` without its checks: mypy makes them, and reopening a night is mostly this call."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(old, /, **changes):
        new = object.__new__(type(old))
        new.__dict__.update(old.__dict__, **changes)
        return new
