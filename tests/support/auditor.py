"""What must hold of a night after every step, worked out apart from the product's own books."""

import re
from collections import Counter
from typing import Any

from engine.names import name_key
from engine.night.money import purse
from engine.night.players import field
from engine.night.state import Night
from engine.night.tables.lookup import chips_in_pots
from engine.units import to_minor
from kiosk.core.snapshot import Snapshot
from kiosk.features.seasons.shelves import RESULTS


def difference(night: Night) -> int:
    """The chips in stacks and pots, less the chips issued."""
    stacks = sum(night.stack_of(each) for each in night.players.values() if each.status == "in")
    return stacks + chips_in_pots(night) - field.chips_in_play(night)


def check_seats_and_places(night: Night) -> None:
    players = night.players.values()
    seats = [(player.table, player.seat) for player in players if player.seat]
    assert len(seats) == len(set(seats)), "two in one seat"
    assert all(player.status == "in" for player in players if player.seat)
    if night.drawn and not night.finished:
        # A table may merge while places are held, and that many of the names are then of players who are out.
        assert len(seats) >= field.players_left(night), "someone has no seat"
    names = [name_key(player.name) for player in players if player.name]
    assert len(names) == len(set(names)), "two with one name"
    assert all(night.stack_of(player) >= 0 for player in players), "a negative stack"
    out = sorted(player.number for player in players if player.status == "out")
    assert out == sorted(each.player for each in night.outs if each.player), "busts and players disagree"
    places = [1] * field.players_left(night) + sorted(field.out_places(night))
    assert len(places) == sum(player.status != "removed" for player in players)
    assert all(place == places.index(place) + 1 for place in places), "the places have a gap"
    assert night.unnamed_rebuys >= 0 <= night.unnamed_add_ons


def check_purchases(snapshot: Snapshot) -> None:
    """Counted from the standing events alone, so that it does not share the state's arithmetic."""
    events = [event for entry in snapshot.history.standing() for event in entry.events]
    kinds, night = Counter(event.type for event in events), snapshot.night
    listed = sum(len(event.entries) for event in events if event.type == "list_registered")
    entries = kinds["registered"] + kinds["re_entered"] + listed - kinds["unregistered"]
    bought = field.entries(night), field.rebuys(night), field.add_ons(night)
    assert bought == (entries, kinds["rebought"], kinds["added_on"]), "purchases came or went"


def check_money(night: Night, box: dict[str, Any]) -> None:
    """Money in is awards, deductions and fees; and only the house puts more in."""
    aside = {each["name"]: to_minor(each["amount"]) for each in box["set_aside"]}
    won = sum(to_minor(each["prize"]) + to_minor(each["bounties"]) for each in box["accounts"])
    sold = sum(to_minor(each["amount"]) for each in box["sold"])
    assert sold == won + sum(aside.values()) - aside.get("Written off", 0), "money came or went"
    due = to_minor(box["in_the_box"]) + to_minor(box["owed_to_the_box"]) - to_minor(box["owed_to_players"])
    assert due == sum(aside.values()), "the cash box does not add up"
    assert all(amount > 0 for name, amount in aside.items() if "not yet won" in name), (
        "more was won than there is"
    )
    assert sum(purse.prize_list(night)) == purse.pool(night).total
    if night.finished and field.size(night) and not (field.held_places(night) or night.deal):
        assert "Prizes not yet won" not in aside, "a prize went to nobody"


def check_the_prizes_agree(snapshot: Snapshot, view: dict[str, Any], shown: dict[str, Any]) -> None:
    """`shown` has every listing, with `results` as tonight's."""
    night, rows = snapshot.night, shown["payouts"]["prizes"]
    prizes = {each["player"]: each["prize"] for each in shown["cash_box"]["accounts"]}
    by_name = {night.players[player].label: prize for player, prize in prizes.items() if prize}
    assert {each["number"]: each["prize"] for each in view["players"]} == prizes
    assert {name: row["prize"] for row in rows for name in row["names"]} == by_name | {
        name: 0 for row in rows for name in row["names"] if not row["prize"]
    }, "Payouts and the cash box disagree"
    assert view["prizes"] == [row["prize"] for row in rows[:10]]
    assert all(prizes[each["player"]] == each["prize"] for each in shown["outs"] if each["player"])
    if (deal := shown["deal"]) and deal["state"] == "agreed":
        for each in deal["rows"]:
            extra = to_minor(prizes[each["player"]]) - to_minor(each["amount"])
            assert each["prize"] == prizes[each["player"]]
            assert 0 <= extra <= to_minor(deal["play_for"]) or each["player"] in night.prizes_set
    for panel in shown["wall"].lists:
        if panel.title in ("Payouts", "The deal"):
            figures = [float(re.sub(r"[^\d.]", "", row.figure[0])) for row in panel.rows]
            assert figures == [prize for prize in view["prizes"] if prize], "the wall disagrees"
    if night.finished and night.players:
        sheet = snapshot.shelves.of(RESULTS)[str(snapshot.night_number)]
        assert [line.prize for line in sheet.lines[: len(prizes)]] == list(map(to_minor, prizes.values()))
        listed = sorted(each["prize"] for each in shown["results"]["rows"] if each["prize"])
        assert listed == sorted(by_name.values()), "the results disagree"
