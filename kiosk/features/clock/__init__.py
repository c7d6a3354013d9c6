"""The level clock and the clock on a player."""

from kiosk.core.feature import Feature
from kiosk.features.clock import announcements, sentences

FEATURE = Feature(
    sentences=(sentences.SENTENCES,),
    watchers=(announcements.levels, announcements.rebuys_close, announcements.the_count),
)
