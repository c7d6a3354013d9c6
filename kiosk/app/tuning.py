"""All the tuning of the interpreter. docs/figures.md has what each part gains."""

import gc
import sys


def before_imports() -> None:
    """Collecting while a thousand classes are being made only delays the first frame."""
    gc.disable()


def after_imports() -> None:
    """Once the first frame is up, and again once the web server has loaded."""
    # What was imported lives for ever, and a collection that walked it would stall every thread.
    gc.freeze()
    # A view of a big field is thousands of short-lived rows, and must not set off a full collection.
    gc.set_threshold(20_000, 20, 50)
    gc.enable()
    # A command crosses threads and calls SQLite a dozen times. While the wall draws, each of those would wait
    # for Python's usual turn of 5 ms.
    sys.setswitchinterval(0.0005)
