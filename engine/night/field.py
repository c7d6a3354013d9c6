"""What can be worked out about the field: who is left, the chips among them, and their places."""

import difflib

from engine.names import clean_name, name_key
from engine.night.state import Night, Player
from engine.refusal import Refusal


def still_in(night: Night) -> list[Player]:
    """Those not known to be out. While a place is held for someone unnamed, that is one too many."""
    return [player for player in night.players.values() if player.status == "in"]


def players_left(night: Night) -> int:
    return len(still_in(night)) - sum(out.player is None for out in night.outs)


def entries(night: Night) -> int:
    """Re-entries count; rebuys do not."""
    return sum(player.entries for player in night.players.values())


def rebuys(night: Night) -> int:
    return sum(player.rebuys for player in night.players.values()) + night.unnamed_rebuys


def add_ons(night: Night) -> int:
    return sum(player.add_ons for player in night.players.values()) + night.unnamed_add_ons


def chips_in_play(night: Night) -> int:
    house = night.house
    stack = house.chips.stack
    bought = rebuys(night) * (house.rebuys.chips or stack) + add_ons(night) * (house.add_ons.chips or stack)
    return entries(night) * stack + bought


def out_places(night: Night) -> list[int]:
    """The place of each bust, in their order. A late entry moves them all down, and a tie takes the better."""
    field = sum(player.status != "removed" for player in night.players.values())
    places = [field - index for index in range(len(night.outs))]
    for index in reversed(range(1, len(places))):
        if night.outs[index].tied:
            places[index - 1] = places[index]
    return places


def places(night: Night) -> dict[int, int]:
    """By player, for those who have one. A finished night gives what was recorded."""
    if night.finished:
        return {result.player: result.place for result in night.results if result.place is not None}
    placed = zip(night.outs, out_places(night), strict=True)
    return {out.player: place for out, place in placed if out.player is not None}


def player_called(night: Night, name: str) -> Player | None:
    key = name_key(name)
    return next((each for each in night.players.values() if each.name and name_key(each.name) == key), None)


def find_player(night: Night, name: str | None, number: int | None = None) -> Player:
    """The player that a command means, by name or by number."""
    if number is not None:
        if number not in night.players:
            raise Refusal(f"There is no player number {number} tonight. Pick one from the list.")
        return night.players[number]
    if name is None:
        raise Refusal("Say which player, by name or by number.")
    name = clean_name(name)
    if player := player_called(night, name):
        return player
    close = difflib.get_close_matches(name, [each.name for each in night.players.values() if each.name], n=1)
    advice = f"Did you mean {close[0]}?" if close else "Register them first."
    raise Refusal(f"{name} is not playing tonight. {advice}")
