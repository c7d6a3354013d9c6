"""Makes the pictures in docs/images, by playing nights on emulated devices: `python -m docs.screenshots`."""

import io
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame
from playwright.sync_api import sync_playwright

from engine.cards.card import parse_cards
from kiosk.app.sim.rig import Rig
from kiosk.common.layouts import Layout
from kiosk.files.houses import find_house
from kiosk.screens.picture import picture
from tests.support import needs
from tests.support.dressing import busy, dressed, logo
from tests.support.served import Served
from tests.support.thumb import Thumb

SIZE = (1280, 720)
FIELD = "Ann Bob Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Mo Nia Oz Pia Raj Zoë"

Shots = Iterator[tuple[str, pygame.Surface]]


class Night(Rig):
    def do(self, command: str, **fields: Any) -> None:
        reply = self.send({"type": command, **fields})
        if not reply.ok:
            raise SystemExit(f"{command} was refused: {reply.error}")

    def bets(self, words: str) -> None:
        for word in words.split():
            if word.isdigit():
                self.do("raise_to", amount=int(word))
            else:
                self.do(word)

    def balance(self) -> None:
        """The director confirms what is proposed. The last move is left standing."""
        if proposal := self.view["proposal"]:
            if self.view["moves"]:
                self.do("move_done")
            for table in proposal["asks"]:
                seats = (each["seat"] for each in self.view["players"] if each["table"] == table)
                self.do("big_blind_next", table=table, seat=next(seat for seat in seats if seat))
            self.do("confirm_moves")

    def shot(self, second: int = 0, layout: Layout = "standard", **look: Any) -> pygame.Surface:
        """With no caption. `second` chooses among whatever takes turns."""
        scene = replace(self.station.scene(), caption=None, second=second)
        return picture(dressed(scene, **look), SIZE, layout=layout)


@contextmanager
def night_of(house: str, names: list[str]) -> Iterator[Night]:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Night(Path(folder), find_house(house, Path(folder)), seed=3)) as night,
    ):
        night.do("set_venue", title="Thursday Night Poker")
        for name in names:
            night.do("register", name=name)
        yield night


def a_managed_night() -> Shots:
    names = FIELD.split()
    with night_of("standard", names) as night:
        states = [night.shot()]
        night.do("draw_seats")
        seats = night.shot(layout="far")
        yield "lobby", night.shot(layout="lobby")
        night.do("start")
        night.wait(night.view["clock"]["next_break"] + 95)
        states.append(night.shot())
        for name in names[-5:-1]:
            night.do("bust", name=name)
            night.balance()
        left = [player["name"] for player in night.view["players"] if player["status"] == "in"]
        stacks = [
            31_400,
            24_800,
            19_100,
            15_600,
            13_200,
            12_500,
            11_900,
            10_700,
            9_800,
            8_600,
            7_300,
            6_400,
            5_200,
        ]
        stacks.append(night.view["chips_in_play"] - sum(stacks))
        for name, stack in zip(left[3:] + left[:3], stacks, strict=True):
            night.do("set_stack", name=name, stack=stack)
        night.wait(night.view["clock"]["remaining"] + 7 * 60 + 19)
        yield "wall", night.shot()
        pictures = {"background": busy(), "logo": logo(), "large_logo": True}
        dark = night.shot(theme="midnight", **pictures), night.shot(theme="felt"), night.shot(theme="brass")
        yield "themes", four(*dark, night.shot(theme="daylight", **pictures))
        in_play = night.shot(layout="far")
        night.station.open_menu()
        menu = night.shot(layout="far")
        night.station.menu.close()
        hands = [{"seat": 3, "cards": "KsKh"}, {"seat": 7, "cards": "JcTc"}]
        night.do("table_hands", hands=hands, board="Qc9c4d2d4h")
        yield "far", four(in_play, seats, night.shot(layout="far"), menu)
        night.do("undo")
        night.do("pause")
        states.append(night.shot())
        for name in left[1:]:
            night.do("bust", name=name)
        states.append(night.shot(second=20))
    yield "states", four(*states)


def four(*screens: pygame.Surface) -> pygame.Surface:
    sheet = pygame.Surface(SIZE)
    sheet.fill("white")
    for number, screen in enumerate(screens):
        small = pygame.transform.smoothscale(screen, (SIZE[0] // 2 - 3, SIZE[1] // 2 - 3))
        sheet.blit(small, (number % 2 * (SIZE[0] // 2 + 3), number // 2 * (SIZE[1] // 2 + 3)))
    return sheet


def a_tracked_hand() -> Shots:
    stacks = {"Ann": 12_150, "Bob": 4_000, "Cy": 9_500, "Di": 14_500, "Ed": 11_650, "Flo": 8_200}
    with night_of("standard", list(stacks)) as night:
        night.do("start")
        for seat, (name, stack) in enumerate(stacks.items(), 1):
            night.do("seat", name=name, table=1, seat=seat)
            night.do("set_stack", name=name, stack=stack)
        night.wait(47 * 60 + 19)
        night.do("start_hand", button=1)
        for seat, cards in {2: "JcTc", 4: "KsKh", 6: "9s9d"}.items():
            night.place(f"seat {seat}", parse_cards(cards))
        night.bets("600 fold call fold call fold")
        night.place("board", parse_cards("Qc9c4d"))
        night.wait(3)
        night.bets("check 1200")
        yield "table", night.shot()
        night.bets("all_in call call")
        night.wait(6)
        yield "odds", night.shot()
        for board in ("Qc9c4d2c", "Qc9c4d2c6h"):
            night.place("board", parse_cards(board))
            night.wait(2)
        yield "showdown", night.shot()


def a_directors_phone() -> Shots:
    names = FIELD.split()[:8]
    with night_of("home", []) as night, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.program("chromium", "chromium-browser"))
        with closing(Served(night, lambda: browser)) as web:
            phone, screens = Thumb(web.phone("/director", "director")), []

            def shoot(text: str) -> None:
                phone.sees(text)
                screens.append(pygame.image.load(io.BytesIO(phone.page.screenshot())))

            shoot("buy-in")
            phone.tap("Set up tonight")
            shoot("Bar tour")
            for name in names:
                night.do("register", name=name)
            night.do("start")
            night.wait(7 * 60 + 19)
            phone.tap("More")
            shoot("12:4")
            for name in names[:0:-1]:
                night.do("bust", name=name)
                night.do("decline_rebuy", name=name)
            phone.tap("Clock")
            shoot("Results picture")
    width, height = screens[0].get_size()
    sheet = pygame.Surface((len(screens) * (width + 6) - 6, height))
    sheet.fill("white")
    for number, screen in enumerate(screens):
        sheet.blit(screen, (number * (width + 6), 0))
    yield "phone", sheet


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for night in (a_managed_night, a_tracked_hand, a_directors_phone):
        for name, surface in night():
            pygame.image.save(surface, folder / f"{name}.png")
            print(folder / f"{name}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent / "images")
