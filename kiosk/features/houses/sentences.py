"""What is said when tonight's pace is changed."""

from engine.night.clock.presets import PaceSet
from kiosk.common import words
from kiosk.common.captions import Caption
from kiosk.core.sentences import Sentences, Telling, Told

SENTENCES = Sentences()


@SENTENCES.of(PaceSet)
def _pace_set(event: PaceSet, telling: Telling) -> Told:
    length = words.counted(event.hands, "hand") if event.hands else words.duration(round(event.minutes * 60))
    started = telling.after.clock.state != "ready"
    text = f"Levels last {length}" + (f", from level {event.from_level}." if started else ".")
    if (stack := telling.after.house.chips.stack) != telling.before.house.chips.stack:
        text += f" The starting stack is {words.chips(stack)}."
    return Caption(text, spoken=started)
