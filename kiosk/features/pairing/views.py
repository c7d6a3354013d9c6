"""The phones that are paired, and those that ask to be."""

from typing_extensions import TypedDict

from kiosk.core.listings import listing
from kiosk.core.snapshot import Snapshot
from kiosk.features.pairing.shelves import PairedRole, Phone, paired, waiting


class PhoneView(TypedDict):
    name: str
    role: PairedRole
    table: int | None
    # A date once it is paired (empty until the date is known); before that, the code that it shows.
    paired_on: str | None
    code: str | None


class PhonesView(TypedDict):
    waiting: list[PhoneView]
    paired: list[PhoneView]


def phone_view(phone: Phone) -> PhoneView:
    return {
        "name": phone.name,
        "role": phone.role,
        "table": phone.table,
        "paired_on": phone.paired_on,
        "code": phone.code,
    }


def _source(snapshot: Snapshot) -> object:
    return waiting(snapshot.shelves, snapshot.now), paired(snapshot.shelves)


@listing("phones", "director", _source)
def phones(snapshot: Snapshot) -> PhonesView:
    """Oldest first."""
    return {
        "waiting": [phone_view(each) for each in waiting(snapshot.shelves, snapshot.now).values()],
        "paired": [phone_view(each) for each in paired(snapshot.shelves).values()],
    }
