"""One line of the doctor's report."""

from typing import Literal

from engine.frozen import Frozen

State = Literal["ok", "warning", "fault"]


class Finding(Frozen):
    name: str
    state: State
    # What was found and, unless all is well, the cure.
    detail: str
