"""Pairing. A phone gets its token when it asks, and the token opens nothing until the director approves."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from engine.names import clean_name, name_key
from engine.refusal import Refusal
from engine.units import MINUTE, TableNumber, Text
from kiosk.common.captions import Caption
from kiosk.core.orders import COMMAND_LINE, KIOSK, WALL
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.pairing.shelves import PHONES, PairedRole, Phone, paired, waiting

CODE_LASTS = 3 * MINUTE
MOST_WAITING = 20

# The senders that hold director.token, and those that hold no token at all.
SCRIPT = "script"
GUEST = "guest"


class AskToPair(KioskCommand):
    """`invited` is for the holder of a one-use link, who needs no approval."""

    fingerprint: str
    name: str
    wants: PairedRole
    table: int | None
    invited: bool = False

    role = None

    def run(self, tx: Transaction) -> None:
        asking = waiting(tx.shelves, tx.now)
        for key in tx.shelves.of(PHONES).keys() - asking.keys() - paired(tx.shelves).keys():
            tx.put(PHONES, key, None)
        phone = Phone(_own_name(tx, clean_name(self.name)), self.wants, self.table)
        if self.invited:
            _let_in(tx, self.fingerprint, phone)
            return
        if len(asking) >= MOST_WAITING:
            raise Refusal("Too many phones are waiting to pair. Try again in three minutes.")
        taken = {each.code for each in asking.values()}
        code = next(code for _ in count() if (code := str(tx.rng.randrange(1000, 10_000))) not in taken)
        tx.put(PHONES, self.fingerprint, replace(phone, code=code, expires=tx.now + CODE_LASTS))
        # Not its name: a stranger must not be able to write on the wall.
        tx.say(Caption("A phone asks to pair. Approve it in the menu.", spoken=False, topic="pairing"))


class ApprovePhone(KioskCommand):
    """Let in the phone that shows this code, as what it asked to be unless `grant` or `table` says otherwise."""

    code: Text
    grant: PairedRole | None = None
    table: TableNumber | None = None

    def run(self, tx: Transaction) -> None:
        key, phone = _showing(tx, self.code)
        _let_in(tx, key, replace(phone, role=self.grant or phone.role, table=self.table or phone.table))


class DenyPhone(KioskCommand):
    """Turn away the phone that shows this code."""

    code: Text

    def run(self, tx: Transaction) -> None:
        tx.put(PHONES, _showing(tx, self.code)[0], None)
        tx.say(Caption("The phone was turned away.", spoken=False, topic="pairing"))


class RevokePhone(KioskCommand):
    """Unpair a phone, by its name. Its token stops working at once."""

    name: Text

    def run(self, tx: Transaction) -> None:
        for key, phone in paired(tx.shelves).items():
            if name_key(phone.name) == name_key(self.name):
                tx.put(PHONES, key, None)
                tx.say(Caption(f"{phone.name} is no longer paired.", spoken=False))
                return
        raise Refusal("No paired phone has that name. Pick one from the list of phones.")


def _showing(tx: Transaction, code: str) -> tuple[str, Phone]:
    for key, phone in waiting(tx.shelves, tx.now).items():
        if phone.code == "".join(code.split()):
            return key, phone
    raise Refusal("No phone is showing that code. It may have run out: ask again on the phone.")


def _let_in(tx: Transaction, key: str, phone: Phone) -> None:
    if phone.role == "dealer" and phone.name in (senders := {entry.sender for entry in tx.ledger.history}):
        # It was the name of a phone since unpaired, whose commands are not this dealer's to undo.
        phone = replace(phone, name=_own_name(tx, phone.name, senders))
    table = phone.table or (1 if phone.role == "dealer" else None)
    today = tx.time.date(tx.now)
    tx.put(PHONES, key, Phone(phone.name, phone.role, table, today))
    job = "a director" if phone.role == "director" else f"the dealer at table {table}"
    tx.say(Caption(f"{phone.name} is paired, as {job}.", spoken=False, topic="pairing"))


def _own_name(tx: Transaction, name: str, also_taken: Iterable[str] = ()) -> str:
    """Undo goes by the sender, so no phone may share a name with another, or with the kiosk's own senders."""
    phones = (each.name for each in tx.shelves.of(PHONES).values())
    taken = set(map(name_key, (KIOSK, WALL, COMMAND_LINE, SCRIPT, GUEST, *phones, *also_taken)))
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in names if name_key(each) not in taken)
