"""The pool, prizes, deals and the cash box."""

from kiosk.core.feature import Feature
from kiosk.features.money import deals, sentences, views

FEATURE = Feature(
    listings=(views.payouts, views.outs, views.cash_box, deals.whole_deal),
    sentences=(sentences.SENTENCES, deals.SENTENCES),
    watchers=(sentences.prizes_follow_the_pool, sentences.the_bubble),
)
