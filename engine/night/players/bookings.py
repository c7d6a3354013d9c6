"""The cap, reserved seats and the waiting list. A booking is no entry: it has no chips and owes nothing."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from engine.club.roster import find_member
from engine.frozen import replace
from engine.names import clean_name, name_key
from engine.night.base import Event, Moment, NightCommand
from engine.night.players import field
from engine.night.state import Booking, Night
from engine.refusal import Refusal
from engine.units import MINUTE, Instant, Text

MOST_BOOKINGS = 500


class Booked(Event):
    """A new booking, or one that has changed and keeps its turn."""

    booking: Booking

    def apply(self, night: Night) -> Night:
        by_name = {name_key(each.name): each for each in (*night.bookings, self.booking)}
        return replace(night, bookings=tuple(by_name.values()))

    def touches(self) -> Iterable[Hashable]:
        return [("booking", name_key(self.booking.name))]


class BookingsEnded(Event):
    names: tuple[str, ...]
    entered: bool = False

    def apply(self, night: Night) -> Night:
        keys = set(map(name_key, self.names))
        return replace(
            night, bookings=tuple(each for each in night.bookings if name_key(each.name) not in keys)
        )

    def touches(self) -> Iterable[Hashable]:
        return [("booking", name_key(name)) for name in self.names]


def may_be_sold(night: Night, booking: Booking, now: Instant) -> bool:
    """They have neither come nor called within the house's time."""
    rules = night.house.entries
    lapses = rules.no_show == "seat_sold" and booking.reserved and not booking.called
    return lapses and night.clock.state != "ready" and night.played_at(now) >= rules.no_show_minutes * MINUTE


def seats_to_sell(night: Night, now: Instant, to: Sequence[str | None] = ()) -> int | None:
    """Under the cap, after the seats that are reserved for anyone else. None if there is no cap."""
    if not night.house.entries.cap:
        return None
    keys = {name_key(name) for name in to if name}
    others = (each for each in night.bookings if name_key(each.name) not in keys)
    kept = sum(each.reserved and not may_be_sold(night, each, now) for each in others)
    return night.house.entries.cap - field.size(night) - kept


def check_room(night: Night, moment: Moment, names: Sequence[str | None]) -> None:
    room, cap = seats_to_sell(night, moment.now, names), night.house.entries.cap
    if room is None:
        return
    if room < len(names):
        reserved = ", counting reserved seats" if field.size(night) + len(names) <= cap else ""
        moment.forbid(f"The night is full at {cap} players{reserved}. Offer the waiting list.")
        return
    keys = {name_key(name) for name in names if name}
    booked = {name_key(each.name) for each in night.bookings if each.reserved}
    waiting = [each.name for each in night.bookings if not each.reserved]
    # The free seats belong to the head of the list, whose own entries use them up.
    ahead = [name for name in waiting[: room - len(keys & booked)] if name_key(name) not in keys]
    if ahead and room - len(ahead) < len(names):
        moment.forbid(f"{ahead[0]} is ahead on the waiting list.")


def taken_up(night: Night, names: Sequence[str | None]) -> Iterator[Event]:
    keys = {name_key(name) for name in names if name}
    if used := tuple(each.name for each in night.bookings if name_key(each.name) in keys):
        yield BookingsEnded(used, entered=True)


class _AboutABooking(NightCommand):
    name: Text

    def known_as(self, moment: Moment) -> str:
        name = clean_name(self.name)
        member = find_member(moment.roster, name)
        return member.name if member else name

    def booking(self, night: Night, moment: Moment) -> Booking | None:
        keys = {name_key(self.known_as(moment)), name_key(self.name)}
        return next((each for each in night.bookings if name_key(each.name) in keys), None)

    def existing(self, night: Night, moment: Moment) -> Booking:
        if booking := self.booking(night, moment):
            return booking
        raise Refusal(f"{self.known_as(moment)} has no reserved seat, and is not on the waiting list.")

    def new(self, night: Night, moment: Moment, *, reserved: bool) -> Booked:
        name, old = self.known_as(moment), self.booking(night, moment)
        if field.player_called(night, name):
            raise Refusal(f"{name} has already entered. If this is someone else, add an initial.")
        if old and (old.reserved or not reserved):
            raise Refusal(f"{name} is already booked. If this is someone else, add an initial.")
        if len(night.bookings) >= MOST_BOOKINGS:
            raise Refusal(f"A night holds at most {MOST_BOOKINGS} bookings. Cancel some first.")
        return Booked(Booking(old.name if old else name, reserved))


class ReserveSeat(_AboutABooking):
    """Keep a seat under the cap. `register` takes it up."""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        event = self.new(night, moment, reserved=True)
        check_room(night, moment, [event.booking.name])
        yield event


class JoinWaitingList(_AboutABooking):
    """Wait for a seat. The director is prompted when one is free."""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield self.new(night, moment, reserved=False)


class NoteCall(_AboutABooking):
    """They have called to say that they are coming, so their reserved seat is not sold."""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        booking = self.existing(night, moment)
        if booking.called:
            raise Refusal(f"{booking.name}'s call is already noted.")
        yield Booked(replace(booking, called=True))


class CancelBooking(_AboutABooking):
    """Give up a reserved seat, or leave the waiting list."""

    def decide(self, night: Night, moment: Moment) -> Iterator[Event]:
        yield BookingsEnded((self.existing(night, moment).name,))
