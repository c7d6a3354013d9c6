"""The ways in which a wall can be laid out. Each screen picks its own."""

from typing import Literal

Layout = Literal["standard", "far", "lobby"]

# The title of each, and what it is for.
LAYOUTS: dict[Layout, tuple[str, str]] = {
    "standard": ("Standard", "The clock, the figures and the lists, all at once."),
    "far": ("Far", "Large enough to read across the room. The rest takes turns."),
    "lobby": ("Lobby", "Seats, prizes and the structure, under a small clock."),
}

# In the far layout, the least height of digits and of capitals, as shares of the screen's shorter side.
FAR_FIGURE = 0.055
FAR_LABEL = 0.03
