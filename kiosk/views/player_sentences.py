"""What is said as players come, go and win."""

from engine.night import field
from engine.night.busts import Busted
from engine.night.entries import ReEntered, Registered
from engine.night.finish import Finished, ResultsCorrected
from engine.night.rebuys import AddedOn, Rebought, Reopened
from kiosk.core.captions import Caption
from kiosk.views import words
from kiosk.views.telling import Telling, Told, tells


def _name(player: int | None, telling: Telling) -> str | None:
    return None if player is None else telling.after.players[player].name


def _left(telling: Telling) -> str:
    return f"{words.counted(field.players_left(telling.after), 'player')} left."


@tells(Registered)
def _registered(event: Registered, telling: Telling) -> Told:
    who = f"{event.name} is in." if event.name else "An entry."
    return Caption(f"{who} {words.counted(field.entries(telling.after), 'entry', 'entries')}.", spoken=False)


@tells(ReEntered)
def _re_entered(event: ReEntered, telling: Telling) -> Told:
    return Caption(f"{telling.after.players[event.player].label} re-enters. {_left(telling)}", spoken=False)


@tells(Busted)
def _busted(event: Busted, telling: Telling) -> Told:
    name = _name(event.player, telling)
    return Caption(f"{name or 'A player'} is out. {_left(telling)}", spoken=name is not None)


@tells(Rebought)
def _rebought(event: Rebought, telling: Telling) -> Told:
    name = _name(event.player, telling)
    so_far = words.counted(field.rebuys(telling.after), "rebuy")
    return Caption(f"{f'{name} rebuys' if name else 'A rebuy'}. {so_far} so far.", spoken=False)


@tells(AddedOn)
def _added_on(event: AddedOn, telling: Telling) -> Told:
    name = _name(event.player, telling)
    so_far = words.counted(field.add_ons(telling.after), "add-on")
    return Caption(f"{f'{name} adds on' if name else 'An add-on'}. {so_far} so far.", spoken=False)


@tells(Reopened)
def _reopened(event: Reopened, telling: Telling) -> Told:
    return Caption("The night is open again, with the clock paused.")


@tells(Finished)
def _finished(event: Finished, telling: Telling) -> Told:
    first = [_name(result.player, telling) for result in event.results if result.place == 1]
    names = [name for name in first if name]
    if len(names) == len(first) == 1:
        return Caption(f"The night is finished. {names[0]} wins.", chime="level")
    if 1 < len(names) == len(first) <= 4:
        return Caption(f"The night is finished. {words.listed(names)} share first place.", chime="level")
    return Caption("The night is finished.", chime="level")


@tells(ResultsCorrected)
def _corrected(event: ResultsCorrected, telling: Telling) -> Told:
    return "The results were corrected."
