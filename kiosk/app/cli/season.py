"""`tableside season`: standings, results and players, and what a league's organiser changes."""

import json
import sys
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import typer

from engine.refusal import Refusal
from kiosk.app.cli import corrections
from kiosk.app.cli.club import Name, NightKey, look, send
from kiosk.app.cli.options import AllowAnyway, DataOption, JsonOption
from kiosk.app.cli.typed import one, several
from kiosk.store.folder import data_folder

_View = TypeVar("_View")

Which = Annotated[str | None, typer.Option("--season", metavar="NAME", help="By default, the newest.")]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="RULE=VALUE", help="A [season] setting, such as formula=dr_neau. Repeatable."
    ),
]

group = typer.Typer(name="season", help="Run a league: standings, results, fees.", no_args_is_help=True)


def _print(view: _View, as_text: Callable[[_View], str], as_json: bool) -> None:
    print(json.dumps(view) if as_json else as_text(view))


@group.command("list")
def list_seasons(data: DataOption = None, as_json: JsonOption = False) -> None:
    """Every season."""
    from kiosk.app.cli import printed
    from kiosk.features.seasons import views

    _print(views.seasons(look(data)), printed.seasons, as_json)


@group.command()
def standings(season: Which = None, data: DataOption = None, as_json: JsonOption = False) -> None:
    """The season's table. Dropped scores are in brackets."""
    from kiosk.app.cli import printed
    from kiosk.features.seasons import views

    _print(views.standings(look(data), season=season or ""), printed.standings, as_json)


@group.command()
def nights(data: DataOption = None, as_json: JsonOption = False) -> None:
    """Every finished or imported night."""
    from kiosk.app.cli import printed
    from kiosk.features.seasons import views

    rows = views.past_nights(look(data))
    print(json.dumps({"nights": rows}) if as_json else printed.nights(rows))


@group.command()
def results(
    night: Annotated[str, typer.Argument(metavar="[NIGHT]", help="By default, the last.")] = "",
    data: DataOption = None,
    as_json: JsonOption = False,
) -> None:
    """One night's places, prizes and points."""
    from kiosk.app.cli import printed
    from kiosk.features.seasons import views

    _print(views.results(look(data), night=night), printed.results, as_json)


@group.command()
def player(name: Name, data: DataOption = None, as_json: JsonOption = False) -> None:
    """One player's results and winnings."""
    from kiosk.app.cli import printed
    from kiosk.features.seasons import views

    _print(views.player_page(look(data), called=name), printed.player, as_json)


@group.command()
def fees(season: Which = None, data: DataOption = None, as_json: JsonOption = False) -> None:
    """Who has paid the season's fee, and who owes it."""
    from kiosk.app.cli import printed
    from kiosk.features.seasons import views

    _print(views.season_fees(look(data), season=season or ""), printed.fees, as_json)


@group.command()
def start(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]")] = None,
    house: Annotated[str | None, typer.Option(metavar="NAME", help="Only this house's nights count.")] = None,
    settings: Settings = None,
    allow_anyway: AllowAnyway = False,
    data: DataOption = None,
) -> None:
    """Start a season, scored as the house says or as --set says."""
    from engine.club.rules import SeasonRules
    from kiosk.common import schema
    from kiosk.files.houses import find_house

    rules = find_house(house, data_folder(data)).season if house else SeasonRules()
    command = {
        "type": "start_season",
        "name": name,
        "house": house,
        "rules": _with(schema.dump(rules), settings),
    }
    print(send(data, command, allow_anyway=allow_anyway)["summary"])


@group.command()
def edit(
    name: Annotated[str | None, typer.Option(metavar="NEW_NAME", help="Rename it.")] = None,
    settings: Settings = None,
    season: Which = None,
    allow_anyway: AllowAnyway = False,
    data: DataOption = None,
) -> None:
    """Change a season's rules, which scores its nights again, or its name. Then print its rules."""
    from kiosk.common import schema
    from kiosk.features.seasons.shelves import find_season

    found = find_season(look(data).shelves, season)
    rules = _with(schema.dump(found.rules), settings)
    if name is not None or rules:
        command = {"type": "edit_season", "season": found.number, "name": name, "rules": rules}
        # The rules alone go to the output, which reads as TOML.
        print(send(data, command, allow_anyway=allow_anyway)["summary"], file=sys.stderr)
    for setting, value in (rules or schema.dump(found.rules)).items():
        print(f"{setting} = {json.dumps(value)}")


def _with(rules: dict[str, Any], settings: list[str] | None) -> dict[str, Any] | None:
    """A list is typed with commas. A formula puts away the table, and a table the formula."""
    from kiosk.common.schema import nearest
    from kiosk.files.numbers import number

    def figure(text: str) -> float:
        value = number(text, thousands="," in text)
        return int(value) if value == int(value) else float(value)

    for setting in settings or ():
        name, _, text = (part.strip() for part in setting.partition("="))
        if name not in rules or "=" not in setting:
            raise Refusal(f"--set: write a rule and its value, like weeks=10. {nearest(name, rules)}")
        if name == "formula":
            rules["formula"] = text
            if text:
                rules["points"] = []
        elif name == "tie_breaks":
            rules[name] = text.replace(",", " ").split()
        elif isinstance(rules[name], list):
            rules[name] = several(name, text, figure) if text else []
            if name == "points" and text:
                rules["formula"] = ""
        else:
            rules[name] = one(name, text, figure)
    return rules if settings else None


@group.command()
def end(
    reopen: Annotated[
        bool, typer.Option("--reopen", help="Open it again, even after its last week.")
    ] = False,
    season: Which = None,
    data: DataOption = None,
) -> None:
    """End a season before its last week, or one with no set length."""
    print(send(data, {"type": "edit_season", "season": season, "ended": not reopen})["summary"])


@group.command()
def pay(
    name: Name,
    refund: Annotated[bool, typer.Option("--refund", help="Mark it as not paid.")] = False,
    season: Which = None,
    allow_anyway: AllowAnyway = False,
    data: DataOption = None,
) -> None:
    """Note that a player has paid the season's fee."""
    command = {"type": "pay_season_fee", "name": name, "paid": not refund, "season": season}
    print(send(data, command, allow_anyway=allow_anyway)["summary"])


@group.command()
def adjust(
    name: Name,
    points: Annotated[float, typer.Option(help="To add; below 0, to take away. It replaces the last.")] = 0,
    struck_off: Annotated[bool, typer.Option("--strike-off", help="Take them out of the standings.")] = False,
    reason: Annotated[str, typer.Option(metavar="TEXT")] = "",
    season: Which = None,
    data: DataOption = None,
) -> None:
    """Give or take season points outside any night."""
    fields = {"name": name, "points": points, "struck_off": struck_off, "reason": reason, "season": season}
    print(send(data, {"type": "adjust_standing", **fields})["summary"])


group.command()(corrections.correct)
group.command("corrections")(corrections.list_corrections)
group.command()(corrections.undo)


@group.command()
def count(
    night: NightKey,
    friendly: Annotated[bool, typer.Option("--none", help="Count it towards no season.")] = False,
    season: Which = None,
    data: DataOption = None,
) -> None:
    """Make a night count towards a season, or towards none."""
    command = {"type": "count_night", "night": night, "season": season, "counts": not friendly}
    print(send(data, command)["summary"])


@group.command()
def forget(night: NightKey, data: DataOption = None) -> None:
    """Remove a night that was imported."""
    send(data, {"type": "remove_imported_night", "night": night})
    print("Removed.")
