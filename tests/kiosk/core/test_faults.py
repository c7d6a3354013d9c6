"""A fault of our own, in any one part, never stops the clock or half applies a command."""

from dataclasses import replace

from engine.night.players import field
from engine.night.players.entries import Registered
from kiosk.app.opening import WIRING
from kiosk.features.catalogue import PROJECTIONS, SENTENCES
from kiosk.station.felt.dealer import Dealer


def broken(*arguments):
    raise RuntimeError("a fault that the test put there")


def test_a_fault_in_the_figures_leaves_the_clock_on_the_wall(league, monkeypatch, caplog):
    league.register(3)
    league.do("start")
    monkeypatch.setattr(field, "chips_in_play", lambda night: broken() if night.players else 0)
    league.wait(minutes=21)
    assert (league.wall.level, league.wall.clock) == (2, "19:00")
    assert [mark.label for mark in league.station.scene().marks] == ["Figures missing"]
    caplog.clear()


def test_a_command_that_fails_half_way_changes_nothing(league, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(league.core, "_wiring", replace(WIRING, projections=(*PROJECTIONS, broken)))
        assert "nothing has changed" in league.send({"type": "register", "name": "Ann"}).error
    league.register("Bob")
    league.restart(power_cut=False)
    assert [player["name"] for player in league.view["players"]] == ["Bob"]
    assert [member["name"] for member in league.listing("roster")] == ["Bob"]
    caplog.clear()


def test_a_fault_in_a_sentence_a_listener_or_the_felt_stops_nothing(league, monkeypatch, caplog):
    monkeypatch.setitem(SENTENCES, Registered, broken)
    monkeypatch.setattr(Dealer, "step", broken)
    league.core.listen(broken)
    league.press("entry")
    league.press("pause")
    league.wait(10)
    assert (league.view["entries"], league.wall.clock) == (1, "19:50")
    caplog.clear()
