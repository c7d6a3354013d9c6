"""Chip counts, colour-ups and the chip case."""

from kiosk.core.feature import Feature
from kiosk.features.chips import sentences, views

FEATURE = Feature(
    listings=(views.leaders, views.chip_changes, views.chip_case),
    sentences=(sentences.SENTENCES,),
    watchers=(sentences.colour_up_is_due,),
)
