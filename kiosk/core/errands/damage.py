"""After damage to the data."""

from dataclasses import dataclass

from kiosk.core.desk import Desk, Errand
from kiosk.core.storage import DAMAGE


@dataclass(frozen=True)
class DismissDamage(Errand):
    """The director has checked what was rescued, so take the warning off the wall. The damaged file stays."""

    def run(self, desk: Desk) -> None:
        desk.put(DAMAGE, "last", None)
        desk.afterwards.append(lambda core: core.storage.dismiss_notice())
