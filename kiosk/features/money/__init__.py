"""The pool, prizes, deals and the cash box."""

from kiosk.core.feature import Feature
from kiosk.features.money import deals, debts, sentences, views

FEATURE = Feature(
    commands=(debts.SettleDebt,),
    projections=(debts.keep_debts,),
    listings=(views.payouts, views.outs, views.cash_box, deals.whole_deal, debts.debts),
    sentences=(sentences.SENTENCES, deals.SENTENCES),
    watchers=(sentences.prizes_follow_the_pool, sentences.the_bubble),
)
