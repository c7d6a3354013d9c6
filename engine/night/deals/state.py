"""What the night remembers of a deal."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Deal:
    """A split of the prizes among the players who are left."""
