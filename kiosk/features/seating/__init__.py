"""Seats, moves and hand-for-hand play."""

from kiosk.core.feature import Feature
from kiosk.features.seating import sentences, views

FEATURE = Feature(
    listings=(views.seats, views.moves, views.proposal),
    sentences=(sentences.SENTENCES,),
    watchers=(
        sentences.proposals,
        sentences.reminders,
        sentences.a_bust_at_no_known_table,
    ),
)
