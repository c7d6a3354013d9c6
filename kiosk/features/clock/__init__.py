"""The start, the level clock with what it closes, and the clock on a player."""

from kiosk.core.feature import Feature
from kiosk.features.clock import announcements, commands, sales, sentences, start

FEATURE = Feature(
    commands=(commands.SetStart,),
    sentences=(sentences.SENTENCES, start.SENTENCES),
    watchers=(announcements.levels, sales.open_and_close, start.countdown, announcements.the_count),
)
