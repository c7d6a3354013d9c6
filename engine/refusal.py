"""The ways to say no, split by who can change the answer."""


class Refusal(Exception):
    """It cannot be done. The message says what happened and what to do; nothing has changed."""

    def __init__(self, message: str, *, as_written: str | None = None) -> None:
        super().__init__(message)
        # For someone who wrote a file or a script: the same, with the file and the setting as they are there.
        self.as_written = as_written or message


class HouseRefusal(Refusal):
    """A house rule forbids it, and the director may allow it anyway."""


class Question(HouseRefusal):
    """It can be done, at a cost that the message names. Whoever asked for it may confirm it."""


def bad_setting(path: str, message: str) -> Refusal:
    """The message stands alone on a page. In a file, the setting is at this path."""
    return Refusal(message, as_written=f"{path}: {message}")
