import json

import pytest


@pytest.fixture
def play(tableside, tmp_path):
    def run(*lines, options=()):
        script = tmp_path / "night.jsonl"
        script.write_text("\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines))
        done = tableside("play", script, *options)
        assert (done.code, done.err) == (0, "")
        return [json.loads(line) for line in done.out.splitlines()]

    return run


def test_each_line_gives_the_captions_since_the_last_and_the_view(play):
    entered, started, waited = play(
        {"type": "register", "name": "Ann"}, {"press": "pause"}, {"wait": 1200}, options=["--house", "league"]
    )
    ann = entered["view"]["players"][0]
    assert [ann[key] for key in ("name", "table", "seat", "stack", "place", "points")] == [
        "Ann", None, None, 1500, None, None,
    ]  # fmt: skip
    assert started["said"] == ["Shuffle up and deal. Level 1. Blinds are 10 / 20."]
    assert waited["said"] == ["One minute left in this level.", "Level 2. Blinds are 15 / 30."]
    assert (waited["ok"], waited["view"]["hand"], waited["view"]["showdown"]) == (True, None, None)
    assert waited["view"]["clock"]["remaining"] == 1200


def test_a_showdown_is_read_counted_down_and_called(play):
    *_, counting, called = play(
        {"place": "seat 3", "cards": "KsAh"},
        {"place": "seat 7", "cards": "KhQd"},
        {"place": "board", "cards": "Kd9c9h4c2d"},
        {"wait": 2},
        {"press": "showdown"},
        {"wait": 3.1},
    )
    assert counting["view"]["showdown"] is None
    assert called["view"]["showdown"]["winners"] == [3]
    assert called["said"][-1] == "Seat 3 wins with two pair, kings and nines, ace kicker."


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("start", "not JSON"),
        ("[1]", "a JSON object"),
        ("[" * 100_000, "not JSON"),
        ("{}", "needs one of"),
        ('{"wait": NaN}', "no text, number"),
        ('{"wait": -1}', "greater than or equal to 0"),
        ('{"wait": "5"}', "should be a number"),
        ('{"wait": 1, "press": "next"}', "press is not known"),
        ('{"press": "nxt"}', "Did you mean next?"),
        ('{"press": "out"}', "Nobody has entered"),
        ('{"place": "seat 12", "cards": "As"}', "There is no place"),
        ('{"place": "board", "cards": "Xx"}', "Xx"),
        ('{"place": "board", "cards": "As", "deck": 3}', "deck should be 1 or 2"),
        ('{"restart": "soon"}', "'power' or 'crash'"),
        ('{"type": "regster"}', "Did you mean register?"),
        ('{"type": 5}', "with a type"),
        ('{"type": "pause_for_power_cut"}', "There is no command"),
        ('{"type": "register", "nmae": "Ann"}', "Did you mean name?"),
        ('{"type": "register", "name": 5}', "should be text"),
        ('{"type": "register", "name": "\\ud800"}', "in plain letters and numbers"),
        ('{"type": "add_time"}', "“Time to add” is empty"),
        ('{"type": "add_time", "seconds": true}', "whole number"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_line_is_refused_and_the_script_goes_on(play, line, message):
    refused, started = play(line, {"type": "start"})
    assert not refused["ok"]
    assert message in refused["error"]
    assert started["view"]["clock"]["state"] == "running"


def test_a_second_run_on_one_folder_finds_the_night(play, tmp_path):
    options = ["--data", tmp_path / "data", "--house", "league"]
    (*_, left) = play({"type": "register"}, {"type": "start"}, {"wait": 300}, options=options)
    (found,) = play({"wait": 0}, options=options)
    assert (found["view"]["clock"], found["view"]["players"]) == (
        left["view"]["clock"],
        left["view"]["players"],
    )


@pytest.mark.parametrize(
    "options", [["--house", "nowhere"], ["--size", "big"], ["--size", "100x100"], ["--house", "gone.toml"]]
)
def test_bad_options_exit_2_with_one_line(tableside, tmp_path, options):
    (tmp_path / "empty").write_text("")
    done = tableside("play", tmp_path / "empty", *options)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("words", [["nonsense"], ["play"], ["--port", "x"], ["payouts", "--poool", "5"]])
def test_a_slip_on_the_command_line_exits_2_with_one_line(tableside, words):
    done = tableside(*words)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
