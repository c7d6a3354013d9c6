"""Where the program starts."""

import os
import sys

from kiosk.app import tuning


def main() -> None:
    if sys.argv[1:2] in ([], ["run"]) or sys.argv[1].startswith("-"):
        tuning.before_imports()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from kiosk.app.cli.main import main as command_line

    command_line()


if __name__ == "__main__":
    main()
