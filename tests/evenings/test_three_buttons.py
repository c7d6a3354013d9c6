"""Each house is played to its end with three buttons, and again by commands. Both must pay the same."""

from random import Random

import pytest

from tests.support.buttons import from_the_menu, name
from tests.support.floor import NAMES


class ByCommands:
    def __init__(self, night):
        self.night = night

    def open(self, house, unnamed):
        self.night.do("new_night", house=house["name"], players=unnamed)

    def draw_and_start(self):
        self.night.do("draw_seats")
        self.night.do("start")

    def out(self, player, table):
        self.night.do("bust", name=player, table=None if player else table)

    def rebuy(self, player):
        self.night.do("rebuy", name=player)

    def entry(self):
        self.night.do("register")

    def answer(self, prompt):
        self.night.send(prompt["actions"][0]["command"])

    def resume(self):
        self.night.do("resume")


class ByButtons(ByCommands):
    def open(self, house, unnamed):
        night = self.night
        from_the_menu(night, "New night", house["title"])
        while night.menu.value != str(unnamed):
            night.press("next" if int(night.menu.value) < unnamed else "back")
        night.press("pause")
        night.press("pause")

    def draw_and_start(self):
        from_the_menu(self.night, "More", "Draw seats")
        self.night.press("pause")

    def out(self, player, table):
        from_the_menu(self.night, "Out")
        if player:
            name(self.night, player)
        elif self.night.menu:
            self.night.pick(f"Table {table}")

    def rebuy(self, player):
        from_the_menu(self.night, "Rebuy")
        if player:
            name(self.night, player)

    def entry(self):
        from_the_menu(self.night, "Entry")

    def answer(self, prompt):
        from_the_menu(self.night, prompt["title"])
        if prompt["kind"] == "big_blind":
            self.night.pick(prompt["actions"][0]["label"])

    def resume(self):
        self.night.wait(6)
        self.night.press("pause")


def play(director, house, named):
    night, dice = director.night, Random(7)
    row = next(each for each in night.do("list_houses").result["houses"] if each["name"] == house)
    size = min(row["cap"] or 20, 20)
    director.open(row, 0 if named else size - 1)
    night.do("register_names", names=NAMES[:size]) if named else director.entry()
    director.draw_and_start()
    losers, rebuys = dice.sample(NAMES[:size], size), 2 * bool(night.night.house.rebuys.until_level)
    while night.wall.state != "finished":
        player = losers[-1] if named else None
        director.out(player, dice.choice([table["table"] for table in night.listing("seats")]))
        if rebuys:
            director.rebuy(player)
            losers.insert(0, losers.pop())
            rebuys -= 1
        else:
            losers.pop()
        # Whole minutes of play, so that the presses' own seconds put no bust in another level.
        night.do("add_time", seconds=-240) if night.wall.clock and night.wall.state == "running" else None
        night.wait(minutes=5.1 if night.view["countdowns"] else 0.1)
        waiting = ("big_blind", "move", "moving")
        while prompt := next((each for each in night.listing("prompts") if each["kind"] in waiting), None):
            director.answer(prompt)
        if night.wall.state == "paused":
            director.resume()
    assert night.refusals == []
    rows = night.listing("results")["rows"]
    return [(row["name"] if named else None, row["place"], row["prize"], row["points"]) for row in rows]


@pytest.mark.parametrize("named", [False, True], ids=["unnamed", "named"])
@pytest.mark.parametrize("house", ["standard", "home", "bar", "monthly", "league", "quick"])
def test_three_buttons_give_the_places_prizes_and_points_that_commands_do(evening, tmp_path, house, named):
    by_buttons = evening("standard", tmp_path / "buttons")
    results = play(ByButtons(by_buttons), house, named)
    assert results == play(ByCommands(evening("standard", tmp_path / "commands")), house, named)
    assert [place for _, place, _, _ in results] == list(range(1, 11 if house == "quick" else 21))
    assert sum(prize for _, _, prize, _ in results) == by_buttons.view["prize_pool"]
    assert (results[0][3] == 2300) == (house == "league")
