import json
import tomllib
from decimal import Decimal

import pytest

from kiosk.files import phh
from tests.support import needs

HALF_CHIPS = {177, 925, 2591, 4112, 5356, 5652, 5662, 7124}

HAND = """
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [50, 100, 0]
min_bet = 100
starting_stacks = [1000, 1000, 1000]
actions = ['d dh p1 AsAd', 'd dh p2 ????', 'd dh p3 KsKd', 'p3 cbr 300', 'p1 cbr 1000 # shoves',
  'p2 f', 'p3 cc', 'p1 sm -', 'p3 sm KsKd', 'd db 2c7d9h', 'd db Js', 'd db 3c']
"""
SETTLED = {"finishing_stacks": [2100, 900, 0]}


@pytest.fixture
def replay(tableside, tmp_path):
    def run(text, *options, encoding="utf-8"):
        (tmp_path / "hands.phhs").write_bytes(text.encode(encoding))
        result = tableside("replay", tmp_path / "hands.phhs", "--json", *options)
        result.lines = [json.loads(line) for line in result.out.splitlines()]
        return result

    return run


@pytest.mark.parametrize(("name", "count"), [("pluribus", 8000), ("wsop", 12), ("online-tournaments", 11)])
def test_real_hands_settle_to_their_recorded_stacks(tableside, name, count):
    path = needs.shared(f"data/hands/{name}.phhs")
    recorded = [line for line in path.read_text("utf-8").splitlines() if line.startswith("finishing_stacks")]
    result = tableside("replay", path, "--json")
    assert (result.code, len(recorded)) == (0, count)
    halved = set()
    for number, (line, ours) in enumerate(zip(recorded, result.out.splitlines(), strict=True), 1):
        stacks = json.loads(line.partition("=")[2])
        if halves := [index for index, stack in enumerate(stacks) if stack % 1]:
            halved.add(number)
            stacks[halves[0]] += 0.5
            stacks[halves[1]] -= 0.5
        assert json.loads(ours) == {"finishing_stacks": stacks}, f"hand {number}"
    assert halved == (HALF_CHIPS if name == "pluribus" else set())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("'NT'", "'PO'", "variant is 'PO'"),
        ("min_bet = 100", "min_bet = 100\nmin_bet = 5", "not valid TOML"),
        ("min_bet = 100", "", "min_bet is missing"),
        ("min_bet = 100", "min_bet = ", "Line 13 is not valid TOML"),
        ("[0, 0, 0]", "[0, 0]", "antes has 2 amounts for 3 players"),
        ("[0, 0, 0]", "[0, 'a', 0]", "not an amount"),
        ("[1000, 1000, 1000]", "[1000, inf, 1000]", "not an amount"),
        ("[1000, 1000, 1000]", "[1000, -5, 1000]", "negative"),
        ("cbr 300", "cbr 150", "raise to between 200 and 1,000"),
        ("cbr 300", "cbr 1e9", "no hold'em action"),
        ("'p3 cbr 300', ", "", "out of turn: p3 is to act"),
        ("'p2 f'", "'p4 f'", "The players are p1 to p3"),
        ("db Js", "db As", "ace of spades (As) is dealt twice"),
        ("sm KsKd", "sm QsQd", "not the cards that p3 was dealt"),
        ("'p3 cc',", "'d db 4c5c6c',", "dealt too early"),
        (", 'd db 3c'", "", "whole board is not given"),
        ("'d db 3c'", "'d db 3c', 'p1 cbr 5'", "betting is already over"),
    ],
)
def test_a_broken_hand_names_its_cause_and_the_others_are_settled(replay, old, new, cause):
    result = replay(f"[1]{HAND}[2]{HAND.replace(old, new)}[3]{HAND}")
    assert (result.code, result.lines[0], result.lines[2]) == (2, SETTLED, SETTLED)
    assert cause in result.lines[1]["error"]
    assert len(result.err.splitlines()) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_single_hand_saved_by_windows(replay, encoding):
    assert replay(HAND.replace("\n", "\r\n"), encoding=encoding).lines == [SETTLED]


@pytest.mark.parametrize(
    "text",
    [
        f"```toml{HAND}```",
        HAND.upper(),
        HAND.replace(" ", "\xa0"),
        HAND.replace("[1000, 1000, 1000]", "['1,000', '1000', '1k']"),
        f"{HAND}[_notes]\nseen = true",
    ],
)
def test_a_hand_as_people_paste_and_retype_it(replay, text):
    assert replay(text).lines == [SETTLED]


@pytest.mark.parametrize(
    "line",
    [
        "_a = [1, 2.50, true, 'x = y']",
        "_a = 'c:\\new'",
        "_a = 1_000",
        "_a = [1,] # b",
        "_a = 'a \"b\"'",
        "_a = 1979-05-27",
    ],
)
def test_a_field_reads_as_toml_has_it_however_plainly_it_is_written(line):
    text = HAND.replace("\n  ", " ") + line
    assert phh.read_hand(phh.Section(text)).table == tomllib.loads(text, parse_float=Decimal)


def test_a_missing_fold_is_assumed_only_if_the_next_street_was_dealt(replay):
    fields = HAND.partition("actions")[0]
    (line,) = replay(fields + "actions = ['p1 cbr 300', 'p2 f']").lines
    assert "out of turn: p3 is to act" in line["error"]
    played_on = "actions = ['p1 cbr 300', 'p2 cc', 'd db 2c7d9h', 'p1 cbr 100', 'p2 f']"
    assert replay(fields + played_on).lines == [{"finishing_stacks": [1300, 700, 1000]}]


@pytest.mark.parametrize("field", ["_note = '''\n[9]\n[see above]\n'''", "_pots = [\n  [1]\n]"])
def test_a_line_like_a_header_inside_a_field_starts_no_hand(replay, field):
    assert replay(f"{field}{HAND}").lines == [SETTLED]
    assert replay(f"[1]\n{field}{HAND}[2]{HAND}").lines == [SETTLED, SETTLED]


def test_a_list_left_open_spoils_only_its_own_hand(replay):
    broken, settled = replay(f"[1]{HAND[:-2]},\n[2]{HAND}").lines
    assert ("not valid TOML" in broken["error"], settled) == (True, SETTLED)


def test_an_empty_file_is_refused(replay):
    result = replay("# nothing\n")
    assert (result.code, result.lines) == (2, [])


def test_a_cash_hand_is_split_to_the_cent(replay):
    text = """
        variant = 'NT'
        antes = [0, 0, 0]
        blinds_or_straddles = [0.05, 0.10, 0]
        min_bet = 0.10
        starting_stacks = [10, 10.10, 10.10]
        actions = ['p3 cbr 10.10', 'p1 f', 'p2 cc', 'p2 sm 2c2d', 'p3 sm 3c3d',
          'd db AsKsQs', 'd db Js', 'd db Ts']
    """
    assert replay(text).lines == [{"finishing_stacks": [9.95, 10.13, 10.12]}]
    assert replay(text, "--unit", "0.05").lines == [{"finishing_stacks": [9.95, 10.15, 10.1]}]


@pytest.mark.parametrize(
    ("blinds", "antes", "actions", "stacks"),
    [
        ([50, 100], [0, 100], ["p2 f"], [1050, 950]),
        ([100, 100], [0, 0], ["p2 cbr 200", "p1 f"], [900, 1100]),
        ([100, 100], [0, 0], ["p1 cbr 200", "p2 f"], [1100, 900]),
        ([100, 0, 0], [0, 0, 0], ["p2 f", "p3 cbr 200", "p1 f"], [900, 1000, 1100]),
        ([50, 100, 200], [0, 0, 0], ["p1 cbr 300", "p2 f", "p3 f"], [1300, 900, 800]),
    ],
)
def test_heads_up_a_dead_small_blind_and_a_straddle(replay, blinds, antes, actions, stacks):
    fields = tomllib.loads(HAND) | {"blinds_or_straddles": blinds, "antes": antes, "actions": actions}
    fields["starting_stacks"] = [1000] * len(blinds)
    text = "\n".join(f"{name} = {value!r}" for name, value in fields.items())
    assert replay(text).lines == [{"finishing_stacks": stacks}]
