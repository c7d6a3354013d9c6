import tomllib

import pytest

from engine.night.tables.staging import StageHand
from engine.refusal import Refusal
from kiosk.app.sim.recorded import recorded_hands
from kiosk.core.orders import Order
from tests.support import needs


@pytest.mark.parametrize("name", ["wsop", "online-tournaments"])
def test_real_hands_entered_on_the_pad_end_with_their_recorded_stacks(standard, name):
    path = needs.shared(f"data/hands/{name}.phhs")
    stacks = []
    for cue in recorded_hands(path):
        if isinstance(cue, StageHand):
            stacks.append(None)
        if not isinstance(cue, float):
            reply = standard.core.handle(Order(cue, allow_anyway=True))
            assert reply.ok, reply.error
            stacks[-1] = [player.stack for player in standard.night.players.values()]
    assert stacks == [hand["finishing_stacks"] for hand in tomllib.loads(path.read_text("utf-8")).values()]


def test_a_file_with_nothing_to_play_is_refused_at_once(tmp_path):
    (tmp_path / "omaha.phh").write_text("variant = 'PO'")
    with pytest.raises(Refusal, match=r"no hand that can be played\. The variant is 'PO'"):
        recorded_hands(tmp_path / "omaha.phh")
