"""Results, seasons and standings."""

from kiosk.core.feature import Feature
from kiosk.features.seasons import commands, results, views

FEATURE = Feature(
    commands=(
        commands.StartSeason,
        commands.EditSeason,
        commands.PaySeasonFee,
        commands.AdjustStanding,
        results.CorrectResult,
        results.CountNight,
        results.RemoveImportedNight,
    ),
    projections=(results.keep_results,),
    listings=(
        views.seasons,
        views.standings,
        views.season_fees,
        views.past_nights,
        views.results,
        views.player_page,
    ),
    sentences=(views.SENTENCES,),
)
