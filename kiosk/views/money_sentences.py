"""What is said about money and chips."""

from collections.abc import Iterator

from engine.night import cash, field, purse
from engine.night.cash import PaidOut, PaymentsTaken
from engine.night.chips.changes import ChipsChanged, Forfeited
from engine.night.chips.colour_up import ColouredUp
from engine.night.chips.counting import Counted
from engine.night.chips.found import ChipsFound
from engine.night.opening import RulesEdited
from engine.night.prizes import PayoutsSet, PrizesShown, changed_prizes, money_stage
from engine.night.state import Night
from engine.night.windows import deciding
from kiosk.core.captions import Caption
from kiosk.core.snapshot import Snapshot
from kiosk.views import words
from kiosk.views.chips import colour_up_view, difference_text
from kiosk.views.telling import Telling, Told, tells, watcher

_NAMED = 3


@tells(PaymentsTaken)
def _taken(event: PaymentsTaken, telling: Telling) -> Told:
    who = (
        telling.label(event.payments[0][0])
        if len(event.payments) == 1
        else f"{len(event.payments):,} players"
    )
    return f"{who} paid {telling.money(sum(amount for _, amount in event.payments))}."


@tells(PaidOut)
def _paid_out(event: PaidOut, telling: Telling) -> Told:
    return f"{telling.label(event.player)} was paid {telling.money(event.amount)}."


@tells(PayoutsSet)
def _payouts(event: PayoutsSet, telling: Telling) -> Told:
    return Caption("The payouts have changed.", spoken=False)


@tells(RulesEdited)
def _edited(event: RulesEdited, telling: Telling) -> Told:
    shown = ", ".join(event.settings[:6]) + (", and more" if event.settings[6:] else "")
    owing = [sum(each.balance for each in cash.accounts(night)) for night in (telling.before, telling.after)]
    return f"The rules were edited: {shown}.{' See the cash box for what is owed.' if owing[0] != owing[1] else ''}"


@tells(PrizesShown)
def _prizes(event: PrizesShown, telling: Telling) -> Told:
    if event.again:
        return "The changed prizes were accepted."
    night, places = telling.after, field.places(telling.after)
    undecided = {out.player for out in deciding(night, telling.now)}
    lines = []
    for player, prize in event.prizes[-_NAMED:]:
        if player in places:
            name, place = night.players[player].name, words.ordinal(places[player])
            wins = f"{name} takes {place} place and" if name else f"{place} place wins"
            lines.append(
                f"{wins} {telling.money(prize)}{', unless they rebuy' if player in undecided else ''}."
            )
    return Caption(" ".join(lines)) if lines else None


def changed_prizes_text(night: Night, changed: list[tuple[int, int, int]], currency: str) -> str:
    lines = [
        f"{night.players[player].label} was shown {words.money(was, currency)}, "
        f"and now gets {words.money(now, currency)}."
        for player, was, now in changed[:_NAMED]
    ]
    more = f" And {len(changed) - _NAMED:,} more." if changed[_NAMED:] else ""
    return f"Prizes have changed. {' '.join(lines)}{more}"


@watcher
def _prizes_follow_the_pool(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    was, night, currency = before.night, after.night, after.settings.currency
    if night is was:
        return
    if (changed := changed_prizes(night)) and changed != changed_prizes(was):
        yield Caption(changed_prizes_text(night, changed, currency), spoken=False, topic="prizes")
    if night.rules.entries.announce_prizes and night.clock.state in ("running", "paused"):
        prizes = purse.prize_list(night)
        if prizes and prizes != purse.prize_list(was):
            pool, first = words.money(sum(prizes), currency), words.money(prizes[0], currency)
            paid = words.counted(len(prizes), "place")
            yield Caption(
                f"The prize pool is now {pool}. First place wins {first}; {paid} paid.", topic="pool"
            )


@watcher
def _the_bubble(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    stage = money_stage(after.night, after.now)
    if (
        stage
        and (was := money_stage(before.night, before.now)) not in (stage, "money")
        and not before.night.finished
    ):
        paid = words.counted(len(purse.prize_list(after.night)), "place")
        burst = "The bubble has burst. " if was else ""
        text = (
            f"This is the bubble: {paid} are paid."
            if stage == "bubble"
            else f"{burst}Everyone left is in the money."
        )
        yield Caption(text, topic="bubble")


@tells(Counted)
def _counted(event: Counted, telling: Telling) -> Told:
    player, stack = event.stacks[0]
    text = (
        f"{len(event.stacks):,} stacks were counted."
        if event.stacks[1:]
        else f"{telling.label(player)} has {stack:,}."
    )
    flag = difference_text(telling.after)
    return Caption(f"{text} {flag}" if flag else text, spoken=False, topic="counts")


def _in_play(amount: int) -> str:
    return f"{abs(amount):,} in chips {'enters' if amount > 0 else 'leaves'} play."


@tells(ChipsChanged)
def _changed(event: ChipsChanged, telling: Telling) -> Told:
    if not event.in_play:
        return None
    whose = f"{telling.label(event.player)}: " if event.player else ""
    text = f"{'A chip penalty. ' if event.why == 'penalty' else ''}{whose}{_in_play(event.in_play)}"
    return Caption(text, spoken=False)


@tells(Forfeited)
def _forfeited(event: Forfeited, telling: Telling) -> Told:
    where = (
        " It posts any blind, the rest goes into the next main pot, and that hand is dead."
        if event.to_the_pot
        else ""
    )
    return Caption(f"{telling.label(event.player)} gives up {event.chips:,}.{where}")


@tells(ChipsFound)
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


@tells(ColouredUp)
def _coloured_up(event: ColouredUp, telling: Telling) -> Told:
    lines = [f"The {words.listed([f'{value:,}s' for value in event.values])} are coloured up."]
    if event.raced and (won := [telling.label(player) for player, gain in event.stacks if gain > 0]):
        who = words.listed(won) if len(won) <= 11 else f"{len(won):,} players"
        lines.append(f"The race: {event.unit:,} {'each ' if won[1:] else ''}to {who}.")
    return Caption(
        " ".join([*lines, _in_play(event.added)] if event.added else lines),
        spoken=event.raced and bool(event.stacks),
    )


@watcher
def _colour_up_is_due(before: Snapshot, after: Snapshot) -> Iterator[Caption]:
    moved_on = after.night.clock_at(after.now).row != before.night.clock_at(before.now).row
    if moved_on and (due := colour_up_view(after.night, after.now)):
        yield Caption(due["text"], topic="colour up")
