import re
from contextlib import ExitStack

import httpx
import pytest

from engine.refusal import Refusal
from kiosk.join.client import Address
from kiosk.station.media import media_files
from tests.support.joined import Cable, Joined
from tests.support.kiosks import Kiosk, until
from tests.support.media import dress, files_in, fit_in_this_process, played
from tests.support.voices import give_a_slow_voice

HANDLED = ("-m", "tests.support.handled")


@pytest.fixture
def join(league, serve, tmp_path, monkeypatch):
    monkeypatch.setattr("kiosk.join.follower.RETRY", 0.02)
    port = serve(league).server.port
    with ExitStack() as stack:

        def start(table):
            cable = Cable(port)
            stack.callback(cable.close)
            joined = Joined(league, cable, tmp_path / f"table {table}", table)
            stack.callback(joined.link.follower.close)
            return joined

        yield start


def test_a_table_pairs_and_its_buttons_work_until_it_is_unpaired(league, join, tmp_path):
    table = join(2)
    table.hears("Approve code")
    table.press("entry")
    table.pair()
    assert (table.scene.menu, table.scene.marks, league.view["entries"]) == (None, (), 0)
    assert (tmp_path / "table 2/joined.json").stat().st_mode & 0o777 == 0o600
    table.press("pause")
    table.hears("Level 1. Blinds are 10 / 20.")
    table.press("clock")
    table.until(lambda scene: [call["table"] for call in scene.view["called_clocks"]] == [2])
    league.do("revoke_phone", name="Table 2")
    table.until(lambda scene: "Not paired" in scene.view["troubles"].get("link", ""))
    table.press("pause")
    assert league.wall.state == "running"


def test_a_joined_station_has_the_next_levels_ready_even_offline(league, join):
    wall = join(None)
    league.do("start")
    wall.until(lambda scene: scene.view["clock"]["state"] == "running")
    wall.pull_the_cable()
    speaker = give_a_slow_voice(wall.station, league.time, 5)
    wall.wait(19 * 60, by=30)
    wall.wait(70, by=2)
    assert "LEVEL TWO." in speaker.heard
    assert all(sentence.isupper() for sentence in speaker.heard)


def test_offline_the_clock_runs_on_through_levels_and_a_break_and_then_catches_up(league, join):
    wall = join(None)
    league.do("start")
    wall.until(lambda scene: scene.view["clock"]["state"] == "running")
    wall.pull_the_cable()
    assert [(mark.label, mark.urgent) for mark in wall.scene.marks] == [("Offline", True)]
    league.heard()
    wall.said.clear()
    wall.wait(100 * 60, by=60)
    assert wall.scene.view["clock"] == league.view["clock"]
    assert wall.said == league.heard()
    assert wall.said[-1].startswith("The break is over. Level 5.")
    league.register(3)
    league.do("next_level")
    league.do("pause")
    wall.said.clear()
    wall.plug_it_in()
    assert (wall.scene.view["clock"], wall.scene.view["entries"]) == (league.view["clock"], 3)
    assert [caption[:8] for caption in wall.said] == ["Level 6.", "Joined 1"]
    wall.press("pause")
    wall.hears("only a wall")


def test_a_press_happens_once_if_its_reply_is_lost_and_never_if_it_was_made_offline(league, join):
    table = join(2).pair()
    table.pull_the_cable()
    table.press("entry")
    table.hears("that was not done")
    table.plug_it_in()
    table.cable.lose_a_reply = True
    table.press("entry")
    table.press("pause")
    table.until(lambda scene: scene.view["clock"]["state"] == "running")
    assert (table.cable.sent.count(b'"register"'), league.view["entries"]) == (2, 1)


def test_only_shown_cards_leave_the_table_and_a_river_dealt_offline_is_called_later(league, join):
    league.do("store_deck", number=1, tags=league.decks[1])
    table = join(2).pair(grant="dealer")
    table.until(lambda _: table.station.dealer.decks)
    for place, cards in {"seat 1": "AsAd", "seat 2": "KsKd", "seat 3": "7h2c"}.items():
        table.lay(place, cards)
    table.wait(3)
    table.lay("seat 3", "")
    table.lay("board", "3c8d9hJs")
    table.wait(5)
    table.press("showdown", "hold")
    table.wait(2)
    assert b"As" not in table.cable.sent
    table.wait(3)
    table.until(lambda scene: scene.view["showdown"])
    assert b"As" in table.cable.sent
    table.pull_the_cable()
    table.lay("board", "3c8d9hJsKc")
    table.wait(20)
    assert sum("not done" in caption for caption in table.said) <= 1
    table.plug_it_in()
    table.wait(5)
    table.hears("Seat 2 wins with three kings")
    assert league.view["showdown"] is None  # table 1's
    assert not re.search(
        f'7h|2c"|{league.decks[1]["7h"]}'.encode(), re.sub(rb'"id": "\w+"', b"", table.cable.sent)
    )
    table.press("next")
    table.hears("Only the director")


def test_a_wall_that_starts_first_waits_and_shows_no_made_up_night(league, join):
    wall = join(None)
    wall.cable.pull()
    cut_off = Joined(league, wall.cable, league.folder / "wall", None)
    cut_off.until(lambda scene: "No answer from 127.0.0.1" in scene.menu.lines[0])
    assert cut_off.scene.menu.title == "Waiting for the main kiosk"
    assert (cut_off.scene.view["clock"]["remaining"], cut_off.scene.view["clock"]["big_blind"]) == (0, 0)
    cut_off.plug_it_in()
    assert (cut_off.scene.menu, cut_off.scene.view["house"]) == (None, "league")
    cut_off.link.follower.close()


def test_an_address_is_taken_as_people_type_it(tableside):
    for typed in ("tableside.local", "http://Tableside.local:8080/director", " tableside.local:8080 "):
        assert Address.read(typed) == Address("tableside.local", 8080)
    assert str(Address.read("http://[::1]:80")) == "[::1]:80"
    for typed in ("", "ftp://x", "http://x:port", "two words", "a..b", "http://["):
        with pytest.raises(Refusal, match="such as http"):
            Address.read(typed)
    done = tableside("--table", 2)
    assert (done.code, "--join" in done.err) == (2, True)


def test_three_real_kiosks_run_a_night_and_one_is_killed_and_rejoins(tmp_path):
    with ExitStack() as stack:
        main = stack.enter_context(
            Kiosk(tmp_path / "main", "--port", 0, "--house", "league", program=HANDLED)
        )
        main.says("Phones:")
        url = f"http://127.0.0.1:{(main.folder / 'web.port').read_text()}"
        headers = {"Authorization": f"Bearer {(main.folder / 'director.token').read_text()}"}
        api = stack.enter_context(httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=30))

        def do(command, **fields):
            assert api.post("/api/commands", json={"type": command, **fields}).json()["ok"]

        def night(name, value):
            until(lambda: (view := api.get("/api/view").json()) and {**view, **view["clock"]}[name] == value)

        def start(number):
            options = ("--join", url, "--table", number)
            return stack.enter_context(Kiosk(tmp_path / f"table {number}", *options, program=HANDLED))

        two, three = start(2), start(3)
        for table in (two, three):
            do("approve_phone", code=re.search(r"code (\d+)", table.says("Approve code"))[1])
            table.says("Joined")
        for kiosk in (main, two, two, three):
            kiosk.tell("entry")
        night("entries", 4)
        three.tell("pause")
        assert len({kiosk.says("Level 1.") for kiosk in (main, two, three)}) == 1

        two.kill()
        three.tell("out")
        do("next_level")
        three.says("Level 2.")
        two = start(2)
        two.says("Joined")
        two.tell("look")
        assert (two.says("WALL"), two.said("Approve code")) == ("WALL running, level 2, 3 left", [])

        two.tell("out")
        night("players_left", 2)
        main.tell("out")
        night("state", "finished")
        for kiosk in (main, two, three):
            until(lambda kiosk=kiosk: kiosk.tell("look") or kiosk.said("WALL finished"))
            assert not kiosk.said("Traceback")


def test_a_joined_wall_fetches_the_venues_look_and_plays_its_sounds_even_offline(
    league, join, tmp_path, monkeypatch
):
    fit_in_this_process(monkeypatch)
    look, wall = dress(league), join(None)

    def copies(scene):
        return {digest: path.read_bytes() for digest, path in scene.listing(media_files).items()}

    wall.until(lambda scene: copies(scene) == files_in(league.folder))
    copy = tmp_path / "table None/joined/media" / look["slides"][0]
    assert copy.exists()
    league.do("remove_slide", slide=1)
    wall.until(lambda scene: not copy.exists())
    league.do("start")
    wall.hears("Level 1")
    wall.wait(10, by=0.5)
    assert played(wall.station)[:2] == ["level", "Shuffle up and deal."]
    wall.pull_the_cable()
    wall.wait(19 * 60, by=5)
    assert played(wall.station)[0] == "last_minute"
