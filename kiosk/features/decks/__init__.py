"""Enrolled decks, and cards entered by hand."""

from kiosk.core.feature import Feature
from kiosk.features.decks import commands, views

FEATURE = Feature(
    commands=(commands.StoreDeck, commands.ForgetDeck, commands.EnterCards, commands.DropEnteredCards),
    projections=(commands.drop_entered_cards,),
    listings=(views.decks, views.entered_cards),
)
