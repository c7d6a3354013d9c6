"""One line of the doctor's report."""

from dataclasses import dataclass
from typing import Literal

State = Literal["ok", "warning", "fault"]


@dataclass(frozen=True)
class Finding:
    name: str
    state: State
    # What was found and, unless all is well, the cure.
    detail: str
