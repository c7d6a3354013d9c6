"""What is said about chips."""

from collections.abc import Iterator

from engine.night.chips.changes import ChipsChanged, Forfeited
from engine.night.chips.colour_up import ColouredUp
from engine.night.chips.counting import Counted
from engine.night.chips.found import ChipsFound
from kiosk.common import words
from kiosk.common.captions import Caption
from kiosk.core.sentences import Sentences, Telling, Told
from kiosk.core.snapshot import Snapshot
from kiosk.features.chips.views import colour_up_view, difference_text

SENTENCES = Sentences()


@SENTENCES.of(Counted)
def _counted(event: Counted, telling: Telling) -> Told:
    player, stack = event.stacks[0]
    text = (
        f"{len(event.stacks):,} stacks were counted."
        if len(event.stacks) > 1
        else f"{telling.label(player)} has {stack:,}."
    )
    flag = difference_text(telling.after)
    return Caption(f"{text} {flag}" if flag else text, spoken=False, topic="counts")


def _in_play(amount: int) -> str:
    return f"{abs(amount):,} in chips {'enters' if amount > 0 else 'leaves'} play."


@SENTENCES.of(ChipsChanged)
def _changed(event: ChipsChanged, telling: Telling) -> Told:
    if not event.in_play:
        return None
    whose = f"{telling.label(event.player)}: " if event.player else ""
    text = f"{'A chip penalty. ' if event.why == 'penalty' else ''}{whose}{_in_play(event.in_play)}"
    return Caption(text, spoken=False)


@SENTENCES.of(Forfeited)
def _forfeited(event: Forfeited, telling: Telling) -> Told:
    text = f"{telling.label(event.player)} gives up {event.chips:,}."
    if event.to_the_pot:
        text += " It posts any blind, the rest goes into the next main pot, and that hand is dead."
    return Caption(text)


@SENTENCES.of(ChipsFound)
def _found(event: ChipsFound, telling: Telling) -> Told:
    ruling = {
        "owner": "They keep them, but the chips are not matched.",
        "winner": f"They go to {telling.label(event.winner or event.player)}.",
        "next_pot": "They go into the next pot.",
        "out_of_play": "They are taken off the table.",
    }[event.goes_to]
    return Caption(
        f"{event.chips:,} of {telling.label(event.player)}'s chips were found. {ruling}", spoken=False
    )


@SENTENCES.of(ColouredUp)
def _coloured_up(event: ColouredUp, telling: Telling) -> Told:
    lines = [f"The {words.listed([f'{value:,}s' for value in event.values])} are coloured up."]
    if event.raced and (won := [telling.label(player) for player, gain in event.stacks if gain > 0]):
        who = words.listed(won) if len(won) <= 11 else f"{len(won):,} players"
        lines.append(f"The race: {event.unit:,} {'each ' if len(won) > 1 else ''}to {who}.")
    if event.added:
        lines.append(_in_play(event.added))
    if event.unsettled:
        lines.append(f"Count {words.counted(len(event.unsettled), 'stack')} again.")
    return Caption(" ".join(lines), spoken=event.raced and bool(event.stacks))


def colour_up_is_due(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    moved_on = after.night.clock_at(after.now).row != before.night.clock_at(before.now).row
    if moved_on and (due := colour_up_view(after.night, after.now)):
        yield Caption(due["text"], topic="colour up")
