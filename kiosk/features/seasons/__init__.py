"""Results, seasons and standings."""

from kiosk.core.feature import Feature
from kiosk.features.seasons import commands, correcting, fees, keeping, results, sentences, undoing, views

FEATURE = Feature(
    commands=(
        commands.StartSeason,
        commands.EditSeason,
        fees.PaySeasonFee,
        fees.AdjustStanding,
        correcting.CorrectResult,
        undoing.UndoCorrection,
        results.CountNight,
        results.RemoveImportedNight,
    ),
    projections=(keeping.keep_results, undoing.follow_the_log),
    listings=(
        views.seasons,
        views.standings,
        views.season_fees,
        views.past_nights,
        views.results,
        views.corrections,
        views.player_page,
    ),
    sentences=(sentences.SENTENCES,),
)
