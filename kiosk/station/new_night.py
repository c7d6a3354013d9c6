"""A new night from the buttons: the house, the head count and the buy-in."""

from typing import TYPE_CHECKING, Any

from engine.night.entries import MOST_PLAYERS
from engine.night.finish import Finish
from engine.units import MOST_MONEY, to_minor
from kiosk.core.errands.houses import ListHouses
from kiosk.core.errands.nights import NewNight
from kiosk.station.link import Answer
from kiosk.station.menu import Item, ListPage, NumberPage
from kiosk.views import words
from kiosk.views.public import Summary

if TYPE_CHECKING:
    from kiosk.station.station import Station

_USUAL_HEAD_COUNT = 8


def ask_for_a_new_night(station: "Station") -> None:
    view = station.link.view()
    state = view["clock"]["state"]

    def ask() -> None:
        station.send(ListHouses(), lambda answer: _ask_for_the_house(station, answer))

    if state in ("running", "paused"):
        station.menu.confirm(
            "Finish tonight first?",
            "Finish",
            lambda: station.send(Finish(), lambda answer: ask()),
            if_finished(view),
        )
    elif state == "ready" and view["entries"]:
        counted = words.counted(view["entries"], "entry", "entries")
        station.menu.confirm(f"Drop tonight's {counted}?", "Start again", ask)
    else:
        ask()


def if_finished(view: Summary) -> list[str]:
    """What the director should know before ending the night early."""
    left = view["players_left"]
    return [f"The {left:,} who are still in will share first place and their prizes."] if left > 1 else []


def _ask_for_the_house(station: "Station", answer: Answer) -> None:
    if answer.result is None:
        return
    houses = answer.result["houses"]
    names = [house["name"] for house in houses]
    tonight = station.link.view()["house"]

    def item(house: dict[str, Any]) -> Item:
        if house["error"]:
            return Item(f"{house['name']} (broken)", lambda: station.refuse(house["error"]), house["error"])
        twin = sum(each["title"] == house["title"] for each in houses) > 1
        label = house["name"] if twin else house["title"]
        return Item(label, lambda: _ask_for_the_head_count(station, house), house["about"])

    selected = names.index(tonight) if tonight in names else 0
    station.menu.open(ListPage("Which house?", [item(house) for house in houses], selected=selected))


def _ask_for_the_head_count(station: "Station", house: dict[str, Any]) -> None:
    view = station.link.view()
    most = house["cap"] or MOST_PLAYERS
    station.menu.open(
        NumberPage(
            "How many players?",
            min(most, view["entries"] or _USUAL_HEAD_COUNT),
            most,
            lambda players: _ask_for_the_buy_in(station, house, players),
        )
    )


def _ask_for_the_buy_in(station: "Station", house: dict[str, Any], players: int) -> None:
    view = station.link.view()
    usual = to_minor(view["buy_in"] if view["house"] == house["name"] else house["buy_in"])

    def begin(buy_in: int) -> None:
        station.menu.close()
        # Any entries that it leaves behind were asked about on the first page.
        ready = station.link.view()["clock"]["state"] == "ready"
        station.send(NewNight(house["name"], players, buy_in), allow_anyway=ready)

    # A tap is a dollar on a buy-in of twenty, and a hundred on one of two thousand.
    by = 10 ** max(2, len(str(usual)) - 2)
    station.menu.open(
        NumberPage(
            "Buy-in?", usual, MOST_MONEY, begin, by, lambda minor: words.money(minor, view["currency"])
        )
    )
