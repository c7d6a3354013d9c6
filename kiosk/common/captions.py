"""Every sentence that the kiosk says. Each is shown, and most are spoken."""

from engine.frozen import Frozen

# The clock's chimes, by the names under which a venue gives its own sounds for them.
OCCASIONS = {"level": "level", "break": "break", "warning": "last_minute"}


class Caption(Frozen):
    text: str
    spoken: bool = True
    chime: str | None = None
    # A newer sentence on the same topic replaces one that is still waiting to be spoken.
    topic: str | None = None
    # With a table, only that table's station and the main wall give it.
    table: int | None = None
    # Counts up from 1 while the kiosk runs, so that a listener can tell which are new.
    number: int = 0

    @property
    def occasion(self) -> str | None:
        """Only the clock's own calls have one. The finish has a level's chime, but no "Blinds up!" suits it."""
        return OCCASIONS.get(self.chime or "") if (self.topic or "").partition("/")[0] == "level" else None
