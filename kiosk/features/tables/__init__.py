"""Tracked hands and showdowns: the table's screen, the dealer's pad and past hands."""

from kiosk.core.feature import Feature
from kiosk.features.tables import history, news, pad, sentences

FEATURE = Feature(
    listings=(history.hands, news.table_news, pad.pad),
    sentences=(sentences.SENTENCES,),
    watchers=(sentences.chips_for_those_who_are_out, sentences.counted_off_the_pad, sentences.showdowns),
)
