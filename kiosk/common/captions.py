"""Every sentence that the kiosk says. Each is shown, and most are spoken."""

from engine.frozen import Frozen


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
