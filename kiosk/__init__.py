"""The application: the only place where the engine and the drivers meet."""

import os

# pygame greets standard output as it is imported, and scripts read ours.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
