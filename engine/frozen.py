"""`dataclasses.replace` without its checks: mypy makes them, and reopening a night is mostly this call."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(old, /, **changes):
        new = _new(type(old))
        _set(new, "__dict__", old.__dict__ | changes)
        return new
