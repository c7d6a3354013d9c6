"""What the log says of a correction to the results."""

from engine.night.players.scoresheet import CorrectionNoted, PlacesCorrected
from kiosk.common import words
from kiosk.core.sentences import Sentences, Telling, Told

SENTENCES = Sentences()


def points_in_words(points: float) -> str:
    return f"{points:,.10g} point{'' if points == 1 else 's'}"


def moves_to(name: str, place: int | None, *, tied: bool) -> str:
    if place is None:
        return f"{name} has no place."
    return f"{name} {'shares' if tied else 'moves to'} {words.ordinal(place)} place."


@SENTENCES.of(PlacesCorrected)
def _places_corrected(event: PlacesCorrected, telling: Telling) -> Told:
    places = dict(event.places)
    place = places[event.player]
    return moves_to(telling.label(event.player), place, tied=list(places.values()).count(place) > 1)


@SENTENCES.of(CorrectionNoted)
def _correction_noted(event: CorrectionNoted, telling: Telling) -> Told:
    return event.words
