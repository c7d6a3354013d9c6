"""Where the program starts."""

import gc
import os
import sys


def main() -> None:
    # Collecting while a thousand classes are being made only delays the first frame, which turns it back on.
    if sys.argv[1:2] in ([], ["run"]) or sys.argv[1].startswith("-"):
        gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from kiosk.app.cli.main import main

    main()


if __name__ == "__main__":
    main()
