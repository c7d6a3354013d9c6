"""Seeded mutations of a sound file, for every text parser."""

import signal
import tempfile
import traceback
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from engine.cards.card import parse_cards
from engine.club.points import Facts
from engine.hand.rules import HandRules
from engine.refusal import Refusal
from kiosk.app.sim.rig import Rig
from kiosk.app.sim.script import play
from kiosk.common.decks import made_up_decks
from kiosk.files import phh
from kiosk.files.decks import read_decks, write_deck
from kiosk.files.formula import work_out
from kiosk.files.houses import SHIPPED, read_house
from kiosk.files.names import read_names
from kiosk.files.past_results import read_results
from kiosk.files.payout_tables import read_payouts
from kiosk.files.phh_replay import finishing_stacks
from kiosk.files.structures import read_structure
from kiosk.files.text import decode
from kiosk.hardware.settings import parse_hardware
from kiosk.hardware.voice.wording import spoken

LONGEST = 5.0

_AWKWARD = [
    *(each.encode() for each in ("²", "٣", "李", "ß", "İ", "\u00a0", "\u2028", "\ufeff", "½", "€")),
    *b'nan inf -inf 1e999 1e-999 -1 0 0.0 .5 1,5 1.5k true null [] {} [[[[ "" \' \\ \\ud800 ?? % : / - = *'.split(),
    *(b"9" * length for length in (13, 30, 400, 5000)),
    *(b"\x00", b"\xff", b"\r", b"\n", b"\t", b",", b";", b" ", b"(" * 400, b"2026-02-30", b"0001-01-01"),
]
HAND = b"""variant = 'NT'
antes = [5, 5, 5]
blinds_or_straddles = [10, 20, 0]
min_bet = 20
starting_stacks = [400, 150.5, 900]
players = ['Ann', 'Bob', 'Cy']
actions = ['d dh p1 AsKs', 'd dh p2 ????', 'd dh p3 7c7d', 'p3 cbr 200', 'p1 cc', 'p2 cc', 'd db 2c3d9h',
  'p1 cbr 195', 'p3 cc', 'p1 sm -', 'p2 sm QhQd', 'p3 sm 7c7d', 'd db Js', 'd db Kd']
"""
_HARDWARE = b"""[gpio]\nbackend = "lgpio"\n[buttons]\npause = 17\nnext = 27\n[lamp]\npin = 12\n[voice]\nspeed = 90
[[readers]]\nprotocol = "eccel"\nport = "/dev/null"\nantennas = [{ place = "seat 1", channel = 1 }]\n"""
_SCRIPT = b"""{"type": "register", "name": "Ann", "id": "7"}\n{"type": "add_time", "seconds": 30}
{"place": "seat 3", "cards": "AsKd", "deck": 2}\n{"type": "set_stack", "name": "Ann", "stack": 500}
{"type": "edit_rules", "changes": {"money": {"buy_in": 12.5}, "clock": {"level_minutes": 15}}}\n{"type": "undo"}"""
SAVE = b"""{ V: "3.7.2", T: new Tournament({Title: "A \\"B\\"", Rounds: [new GameRound({Minutes: 12, SmallBlind: 25,
BigBlind: 50, Ante: 0}), new GameBreak({Minutes: 7, ChipUp: true}),
new GameRound({SmallBlind: 50, BigBlind: 100})]})}"""


def parsers(scratch, rig):
    """Each with a sound sample, and how it is read."""

    def house(data):
        (scratch / "fuzzed.toml").write_bytes(data)
        read_house(scratch / "fuzzed.toml", scratch)

    def hands(data):
        for section in phh.split_hands(decode(data)):
            finishing_stacks(phh.read_hand(section), HandRules())

    def script(data):
        for outcome in play(rig, data.decode("utf-8", "replace").split("\n")):
            assert "Its log says why" not in outcome.get("error", "")

    return {
        "house": ((SHIPPED / "home.toml").read_bytes(), house),
        "hardware": (_HARDWARE, lambda data: parse_hardware(decode(data))),
        "structure": (b"Level,Time,SB,BB,Ante\n1,20m,25,50,-\nBreak,0:10,,,\n2,15,500,1K,100\n", read_structure),
        "pasted levels": (b"25 / 50 20 Minutes\n50-100\n10 min break\n500/1K/1K\n5+ double\n", read_structure),
        "tdt": (SAVE, read_structure),
        "roster": (b"First name;Last name\nAnn;Lee\nBob;Ng\n", read_names),
        "payouts": (b"Players,1st,2nd,3rd\n2-4,100%,,\n5-8,65%,35%,\n9+,50%,30%,20%\n", read_payouts),
        "results": (b"Date,Place,Name,Prize,Points\n2026-01-02,1,Ann,$70,10\n2026-01-02,2,Bob,30,5\n", read_results),
        "hands": (HAND, hands),
        "deck": (write_deck(made_up_decks()[1]).encode(), lambda data: read_decks(decode(data))),
        "formula": (b"round(sqrt(n/r)*(1+log10(b+0.25)))^2-k", lambda d: work_out(decode(d), Facts(9, 2, 20, 20, 1))),
        "cards": (b"As Kd, 10h", lambda data: parse_cards(decode(data))),
        "speech": (b"Level 5. Blinds are 1,500 / 3,000. 2nd wins $36.30 at 9:15.", lambda data: spoken(decode(data))),
        "play script": (_SCRIPT, script),
    }  # fmt: skip


def mutated(sample, rng):
    data = sample
    for _ in range(rng.choice((1, 1, 2, 4))):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice((0, 1, 3, 20))
        if rng.random() < 0.5:
            # A whole word or number, which gets further into a parser than a broken one does.
            while start and data[start - 1 : start].isalnum():
                start -= 1
            end = start
            while data[end : end + 1].isalnum():
                end += 1
        elsewhere = rng.randrange(len(sample))
        new = rng.choice([*_AWKWARD, *[b"", rng.randbytes(1), sample[elsewhere : elsewhere + 12]] * 6])
        data = data[:start] + new + data[end:]
    return data


class Hang(BaseException):
    pass


def _time_is_up(number, frame):
    raise Hang


def fuzz(rounds, seed=0):
    """How many inputs were read and refused, and each different fault with an input that causes it."""
    tally, faults = Counter(), {}
    previous = signal.signal(signal.SIGVTALRM, _time_is_up)
    with tempfile.TemporaryDirectory() as scratch, closing(Rig(Path(scratch))) as rig:
        for name, (sample, read) in parsers(Path(scratch), rig).items():
            read(sample)
            rng = Random(f"{seed} {name}")
            for _ in range(rounds):
                data = mutated(sample, rng)
                signal.setitimer(signal.ITIMER_VIRTUAL, LONGEST)
                try:
                    read(data)
                    tally["read"] += 1
                except Refusal:
                    tally["refused"] += 1
                except (Exception, Hang) as error:
                    where = traceback.extract_tb(error.__traceback__)[-1]
                    faults.setdefault(
                        f"{name}: {type(error).__name__} at {where.filename}:{where.lineno}", data
                    )
                finally:
                    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, previous)
    return tally, faults
