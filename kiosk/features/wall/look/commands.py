"""Choosing the theme and the figures, and putting pictures and sounds up and taking them down."""

import base64
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from engine.refusal import Refusal
from engine.units import AtMost, Between
from kiosk.common.captions import OCCASIONS, Caption
from kiosk.common.words import listed, quoted
from kiosk.core.transaction import KioskCommand, Transaction
from kiosk.features.wall.hideable import HIDEABLE
from kiosk.features.wall.look.keeper import Keeper, called
from kiosk.features.wall.look.pieces import PutUp, fill
from kiosk.features.wall.look.shelves import LOOK, MOST_SLIDES, TITLES, Occasion, Piece, Place, look_of
from kiosk.features.wall.themes import ThemeName
from kiosk.files.media.fitted import MOST_BYTES, too_large

Key = Annotated[str, AtMost(40)]


class SetLook(KioskCommand):
    """What is left out stays. `hidden` lists every figure that the walls leave out; `hide` and `show` change it."""

    theme: ThemeName | None = None
    hidden: Annotated[tuple[Key, ...], AtMost(100)] | None = None
    hide: Key | None = None
    show: Key | None = None
    large_logo: bool | None = None

    def run(self, tx: Transaction) -> None:
        look = look_of(tx.shelves)
        if self.theme is not None:
            look = replace(look, theme=self.theme)
        if self.large_logo is not None:
            look = replace(look, large_logo=self.large_logo)
        for key in filter(None, (*(self.hidden or ()), self.hide, self.show)):
            if key not in HIDEABLE:
                none = f"There is no figure called {quoted(key)}."
                raise Refusal(
                    f"{none} Pick one from the list.",
                    as_written=f"{none} Choose from {listed(list(HIDEABLE))}.",
                )
        hidden = {*(look.hidden if self.hidden is None else self.hidden), self.hide} - {self.show}
        tx.put(LOOK, "kiosk", replace(look, hidden=tuple(sorted(filter(None, hidden)))))


class Upload(KioskCommand, abstract=True):
    """A file in base64. It takes seconds to fit, so a sender with a thread of its own orders `taken_in` instead."""

    base64: str | None = None
    name: Annotated[str, AtMost(300)] = ""

    @property
    def place(self) -> Place:
        raise NotImplementedError

    def run(self, tx: Transaction) -> Mapping[str, Any] | None:
        if self.base64 is None or not (self.base64 or self.name):
            fill(tx, self.place, [])
            return None
        keeper = tx.service(Keeper)
        order = self.taken_in(keeper)
        keeper.release(order)
        return order.run(tx)

    def taken_in(self, keeper: Keeper) -> PutUp:
        try:
            data = base64.b64decode("".join((self.base64 or "").rpartition(",")[2].split()), validate=True)
        except ValueError:
            raise Refusal(f"The {TITLES[self.place]} is not in base64. Choose the file again.") from None
        if len(data) > MOST_BYTES:
            raise too_large(called(self.name))
        with keeper.in_tray() as file:
            file.write(data)
            return keeper.take_in(self.place, file, self.name)


class SetLogo(Upload):
    """A picture, in base64. With none, the logo is taken down."""

    @property
    def place(self) -> Place:
        return "logo"


class SetBackground(Upload):
    """A picture to go behind the walls' text, in base64. With none, it is taken down."""

    @property
    def place(self) -> Place:
        return "background"


class AddSlide(Upload):
    """A sponsor's picture, in base64, to take its turn after the others before the start and on breaks."""

    @property
    def place(self) -> Place:
        return "slide"

    def run(self, tx: Transaction) -> Mapping[str, Any] | None:
        if not self.base64:
            raise Refusal("A slide needs a picture. Choose one.")
        return super().run(tx)


class SetSound(Upload, kw_only=True):
    """A recording, in base64, to play in place of a chime. With none, the chime is back."""

    occasion: Occasion

    @property
    def place(self) -> Place:
        return self.occasion


class RemoveSlide(KioskCommand):
    """`slide` counts from 1, or is the slide's digest."""

    slide: int | Key

    def run(self, tx: Transaction) -> None:
        fill(tx, "slide", _pick(tx, self.slide)[1])


class MoveSlide(KioskCommand):
    """`slide` counts from 1, or is the slide's digest. `to` is its new turn, from 1."""

    slide: int | Key
    to: Annotated[int, Between(1, MOST_SLIDES)]

    def run(self, tx: Transaction) -> None:
        slide, others = _pick(tx, self.slide)
        others.insert(self.to - 1, slide)
        fill(tx, "slide", others)


def _pick(tx: Transaction, wanted: int | str) -> tuple[Piece, list[Piece]]:
    """A slide, and the others."""
    slides = look_of(tx.shelves).at("slide")
    for number, slide in enumerate(slides, 1):
        if wanted in (number, str(number), slide.digest):
            return slide, [other for other in slides if other is not slide]
    raise Refusal("That slide is not there. Pick one from the list.")


class PlaySound(KioskCommand):
    """Play the room what it hears on that occasion: the venue's own sound, or else the chime."""

    occasion: Occasion

    def run(self, tx: Transaction) -> None:
        if not tx.snapshot().settings.volume:
            raise Refusal("The volume is 0, so nothing would be heard. Turn it up first.")
        chime = next(chime for chime, occasion in OCCASIONS.items() if occasion == self.occasion)
        # A true call cuts it short, and it cuts none short.
        tx.say(Caption(f"Trying the {TITLES[self.occasion]}.", False, chime, "level/trial"))
