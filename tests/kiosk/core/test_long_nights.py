"""Nights long enough for compressed history and a stored checkpoint."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from kiosk.core.ledger import Ledger
from kiosk.features.catalogue import read_order
from kiosk.store.database import FILE_NAME
from tests.support.busy_night import next_command


def replayed_from_the_start(night):
    return Ledger(1, night.core.storage.journal.read(1)).night


@pytest.mark.long
def test_a_long_night_reopens_the_same_from_its_checkpoint_and_can_be_undone_beneath_it(bar):
    rng = Random(0)
    bar.do("add_time", seconds=600, sender="phone")
    while bar.core.look().history.count < 2100:
        bar.core.handle(read_order(next_command(bar.core.look(), rng, 18, gentle=True), "wall"))
    bar.wait(1)
    before = bar.night
    bar.restart(power_cut=False)
    assert min(bar.core.storage.ledger.checkpoints) >= 1024
    assert bar.night == before == replayed_from_the_start(bar)
    assert [entry.number for entry in bar.core.look().history] == list(
        range(1, bar.core.look().history.count + 1)
    )

    with closing(sqlite3.connect(bar.folder / FILE_NAME)) as database, database:
        database.execute("UPDATE checkpoint SET state = replace(state, 'Player 1 ', 'Someone else ')")
    bar.restart(power_cut=False)
    assert bar.night == before

    bar.wait(1)
    remaining = bar.view["clock"]["remaining"]
    bar.do("undo", sender="phone")
    bar.restart(power_cut=False)
    assert bar.view["clock"]["remaining"] == pytest.approx(remaining - 600, abs=1)
    assert bar.night == replayed_from_the_start(bar)
