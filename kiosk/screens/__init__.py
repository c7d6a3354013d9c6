"""What the wall and the table screens draw.

A scene is laid out (`compose`) as a list of shapes, and the `Painter` paints those that have changed.
"""

import os

# pygame greets on standard output, which belongs to `play` and the captions.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
