"""The time of day, and the dates of nights."""

from kiosk.core.feature import Feature
from kiosk.features.time_of_day import commands, dates, views

FEATURE = Feature(
    commands=(commands.SetTimeOfDay, dates.CorrectDate),
    projections=(dates.undo_past_dates,),
    listings=(views.time_of_day,),
    sentences=(views.SENTENCES,),
)
