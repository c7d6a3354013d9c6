"""A director with three buttons, who reads the menu and takes the shorter way to a line."""

from kiosk.features.wall.views import wall_view


def from_the_menu(night, *labels):
    night.hold("pause")
    for label in labels:
        night.pick(label)


def name(night, player):
    """Pick them in the open list of players, through their table or their run of the alphabet."""
    while True:
        items = night.menu.items
        if found := [item for item in items if item == player or item.endswith(f": {player}")]:
            return night.pick(found[0])
        runs = (item for item in items if " to " in item and _covers(item, player))
        table = night.player(player)["table"]
        night.pick(next(runs, f"Table {table}" if table else "With no seat"))


def _covers(run, player):
    first, last = run.split(" to ")
    return first <= player <= last


def on_the_wall(night):
    return wall_view(night.station.scene(), captioned=False, buttons="clock")


def notices(night):
    """What stands at the foot of the wall in the next half minute."""
    seen = set()
    for _ in range(5):
        seen.add(on_the_wall(night).notice)
        night.wait(6)
    return seen - {None}


def counting_presses(night):
    """A list that gets each press from now on."""
    presses, press = [], night.press
    night.press = lambda button, *held: (presses.append(button), press(button, *held))
    return presses
