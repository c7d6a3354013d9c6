"""A dealer's thumb on the pad, in a real browser."""

from tests.web.served import photograph

SUITS = {"s": "Spades", "h": "Hearts", "d": "Diamonds", "c": "Clubs"}


class Pad:
    def __init__(self, web, table=1, **device):
        self.evening, self.table, self.taps = web.evening, table, 0
        self.page = web.phone("/dealer", "dealer", table, **device)
        self.page.locator(".pad").wait_for()

    def key(self, name):
        """By its label, or how that starts. An open sheet's keys come first."""
        sheets = self.page.locator("dialog.sheet[open]")
        within = sheets.last if sheets.count() else self.page
        exact = within.get_by_role("button", name=name, exact=True)
        return exact.first if exact.count() else within.get_by_role("button", name=name).first

    def tap(self, *names):
        for name in names:
            self.key(name).tap()
            self.taps += 1
            self.settle()

    def settle(self):
        self.page.locator("body:not([aria-busy=true]):not(:has(.sheet.settling))").wait_for()

    def pick(self, cards):
        for rank, suit in zip(cards[::2], cards[1::2], strict=True):
            self.tap("10" if rank == "T" else rank, SUITS[suit])

    def fill(self, label, value):
        self.page.get_by_label(label).last.fill(str(value))

    def look(self, name):
        photograph(self.page, name)

    @property
    def state(self):
        return self.evening.listing("pad", table=self.table)

    @property
    def stacks(self):
        return {seat["seat"]: seat["stack"] for seat in self.state["tracked"]["seats"]}

    @property
    def told(self):
        return self.page.locator(".told").inner_text()

    @property
    def toast(self):
        return self.page.locator(".toast").inner_text()


def sit(evening, *names, stacks=()):
    evening.register(*names)
    for seat, name in enumerate(names, 1):
        evening.do("seat", name=name, table=1, seat=seat)
    for name, stack in zip(names, stacks, strict=False):
        evening.do("set_stack", name=name, stack=stack)
    evening.do("start")
