"""The latest orders that were carried out, so that nothing is done twice, or wiped by one who had not seen it."""

from collections import OrderedDict, deque
from collections.abc import Callable
from functools import partial

from engine.frozen import Frozen
from engine.night.base import Command, NightCommand
from kiosk.common.faults import contained
from kiosk.core.orders import Order, Reply
from kiosk.core.snapshot import Snapshot
from kiosk.core.storage import Storage
from kiosk.core.transaction import KioskCommand

_CHANGES_KEPT = 300
_REPLIES_KEPT = 500


class _Done(Frozen):
    order: Order
    before: Snapshot
    after: Snapshot
    words: str


class Recent:
    def __init__(self, revision: int = 1) -> None:
        self._replies: OrderedDict[tuple[str, str], Callable[..., Reply]] = OrderedDict()
        self._done: deque[_Done] = deque()
        # All that was done since this revision is here.
        self._known_from = revision

    def note(self, order: Order, before: Snapshot, reply: Reply) -> None:
        if order.request:
            self._replies[order.sender, order.request] = partial(
                Reply, said=reply.said, entry=reply.entry, result=reply.result
            )
            if len(self._replies) > _REPLIES_KEPT:
                self._replies.popitem(last=False)
        after = reply.snapshot
        if after.history is not before.history or after.shelves is not before.shelves:
            words = after.history[reply.entry].summary if reply.entry else " ".join(reply.said)
            self._done.append(_Done(order, before, after, words))
            if len(self._done) > _CHANGES_KEPT:
                self._known_from = self._done.popleft().after.revision

    def answer(self, order: Order, now: Snapshot, storage: Storage) -> Reply | None:
        """The reply to an order that is not to be carried out: a retry, or one that has been overtaken."""
        if order.request is not None:
            if reply_again := self._replies.get((order.sender, order.request)):
                return reply_again(now, saved=storage.saved)
            if entry := storage.ledger.answered(order.sender, order.request):
                return Reply(now, said=(entry.summary,), saved=storage.saved, entry=entry.number)
        with contained("what was done since"):
            if unseen := self._unseen(order, now):
                return Reply(now, unseen, saved=storage.saved, stale=True)
        return None

    def _unseen(self, order: Order, now: Snapshot) -> str | None:
        """The same thing done already, or a change that the order would wipe."""
        seen, command = order.from_revision, order.command
        if seen is None:
            return None
        if not self._known_from <= seen <= now.revision:
            if _made_from(command, now) is None:
                return None
            return "This was begun a while ago, and someone may have changed the same thing since."
        since = [done for done in self._done if done.after.revision > seen]
        if not since:
            return None
        if isinstance(command, NightCommand) and since[0].before.night_number != now.night_number:
            return f"Another night has been opened since: {now.night.rules.title}."
        changed = _made_from(command, since[0].before) != _made_from(command, now)
        for done in reversed(since):
            who = "You have" if done.order.sender == order.sender else "Someone else has"
            if done.order.command == command:
                return f"{who} just done that. {done.words}".strip()
            if changed and _made_from(command, done.before) != _made_from(command, done.after):
                return f"{who} changed this meanwhile. {done.words}".strip()
        return None


def _made_from(command: Command, snapshot: Snapshot) -> object:
    if isinstance(command, KioskCommand):
        return command.made_from(snapshot)
    assert isinstance(command, NightCommand)
    return command.made_from(snapshot.night)
