"""A dealer at the pad, in a real browser."""

from tests.support.thumb import Thumb

SUITS = {"s": "Spades", "h": "Hearts", "d": "Diamonds", "c": "Clubs"}
SMALL = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


class Pad(Thumb):
    def __init__(self, web, table=1, role="dealer", **device):
        super().__init__(web.phone("/dealer", role, table if role == "dealer" else None, **device))
        self.evening, self.table = web.evening, table

    def pick(self, cards):
        for rank, suit in zip(cards[::2], cards[1::2], strict=True):
            self.tap("10" if rank == "T" else rank, SUITS[suit])

    def offers(self, selector):
        return self.page.locator(f"{selector} button:enabled").evaluate_all(
            "(keys) => keys.map((key) => key.ariaLabel || key.innerText.replace(/\\s+/g, ' ').trim())"
        )

    def out_of_sight(self):
        """The keys that are off the screen, and the short names that are cut short."""
        return self.page.evaluate(
            """() => [
              ...[...document.querySelectorAll("button")].filter((key) => {
                const { top, bottom } = key.getBoundingClientRect();
                return scrollY + top < 0 || scrollY + document.body.scrollTop + bottom > innerHeight;
              }),
              ...[...document.querySelectorAll(".who span")].filter(
                (name) => name.textContent.length < 8 && name.scrollWidth > name.clientWidth),
            ].map((each) => each.textContent)"""
        )

    @property
    def state(self):
        return self.evening.listing("pad", table=self.table)

    @property
    def stacks(self):
        return {seat["seat"]: seat["stack"] for seat in self.state["tracked"]["seats"]}

    @property
    def last(self):
        return self.state["record"][-1]["text"]

    @property
    def told(self):
        return self.page.locator(".told .said").inner_text()


def sit(evening, *names):
    evening.register(*names)
    for seat, name in enumerate(names, 1):
        evening.do("seat", name=name, table=1, seat=seat)
    evening.do("start")
