"""A deal from three buttons: count the chips, pick a split, and vote."""

from collections.abc import Iterator
from functools import partial

from drivers.presses import Press
from engine.night.deals.offers import CancelDeal, ProposeDeal
from engine.night.deals.state import Method
from engine.night.deals.votes import AcceptDeal, ChooseDeal, VoteOnDeal
from kiosk.features.money.deals import DealRow, DealView, whole_deal
from kiosk.features.players.field import PlayerView, players
from kiosk.station.link import Answer
from kiosk.station.menu.chips import ChipsPage, smallest_chip
from kiosk.station.menu.menu import Item, MenuView, Page
from kiosk.station.menu.section import Section

# Counting more stacks than a table has is for a phone.
_MOST_TO_COUNT = 11
_SPLITS: dict[Method, str] = {"icm": "ICM", "chip_chop": "Chip chop", "even": "Even split"}


class _Ballot(Page):
    """The screen is the same after a yes as after a no. It follows the night, so an undone vote is taken again."""

    guided = True

    def __init__(self, section: Section) -> None:
        self._section, self._unanswered = section, False

    def _voter(self) -> DealRow | None:
        deal = self._section.link.listing(whole_deal)
        rows = deal["rows"] if deal and deal["state"] == "voting" else []
        return next((row for row in rows if not row["voted"]), None)

    def view(self) -> MenuView:
        voter, hint = self._voter(), "Cover the buttons with your other hand. Hold Pause to leave."
        name = voter["name"] if voter else None
        return MenuView("A secret vote", ("Tap Next for yes, or Back for no.",), value=name, hint=hint)

    def grabs(self, press: Press) -> bool:
        """A slow press must not vote for the next player too."""
        return press.kind == "repeat"

    def move(self, by: int, *, held: bool) -> None:
        def answered(answer: Answer) -> None:
            self._unanswered = False
            self.step(0)

        if (voter := self._voter()) and not self._unanswered:
            self._unanswered = True
            self._section.sender.send(VoteOnDeal(by > 0, player=voter["player"]), answered)

    def step(self, now: float) -> None:
        if self._voter() is None and self._section.menu.page is self:
            self._section.menu.close()


class DealPages(Section):
    def items(self) -> Iterator[Item]:
        view = self.link.view()
        deal = view["deal"]
        if view["clock"]["state"] in ("ready", "finished"):
            return
        if deal is None:
            if view["prize_pool"] and view["players_left"] > 1:
                yield Item("Deal", self._propose, "Those who are left split the prizes.")
        elif deal["state"] == "agreed":
            cancel = partial(self.menu.confirm, "Cancel the deal?", "Cancel it", self.sending(CancelDeal()))
            yield Item("Cancel the deal", cancel, "The prizes go by place again.")
        else:
            title = "Pick a split" if deal["state"] == "offered" else "Vote on the deal"
            yield Item(
                title, partial(self.with_listing, whole_deal, partial(self._answer, title)), urgent=True
            )

    def _propose(self) -> None:
        items = [
            Item("With no count", self.sending(ProposeDeal()), "An even split, unless a phone has counted.")
        ]
        if self.link.view()["players_left"] <= _MOST_TO_COUNT:
            count = partial(self.with_listing, players, self._begin_the_count)
            items.insert(0, Item("Count the chips", count, "For ICM or a chip chop."))
        self.menu.descend("Deal", items)

    def _begin_the_count(self, field: list[PlayerView]) -> None:
        if self.link.view()["held_places"]:
            self.close_and_send(ProposeDeal())  # Its refusal says what to do.
        else:
            self._count([each for each in field if each["status"] == "in"], ())

    def _count(self, left: list[PlayerView], stacks: tuple[int, ...]) -> None:
        """Each begins at an even share of what is uncounted, so the last should need no change."""
        if len(stacks) == len(left):
            self.close_and_send(ProposeDeal(stacks))
            return
        view, player = self.link.view(), left[len(stacks)]
        smallest = smallest_chip(view)
        start = max(smallest, (view["chips_in_play"] - sum(stacks)) // (len(left) - len(stacks)))
        if len(stacks) < len(left) - 1:
            start -= start % smallest
        title = (
            f"{player['name']}'s chips?"
            if player["name"]
            else f"Chips of player {len(stacks) + 1} of {len(left)}?"
        )
        page = ChipsPage(title, start, smallest, lambda chips: self._count(left, (*stacks, chips)))
        # Counting a stack takes longer than the menu would wait.
        page.guided = True
        self.menu.open(page)

    def _answer(self, title: str, deal: DealView | None) -> None:
        if deal is None:
            return
        splits = [
            Item(name, self.sending(ChooseDeal(method)))
            for method, name in _SPLITS.items()
            if method == "even" or deal["rows"][0]["stack"] is not None
        ]
        no_deal = Item("No deal", self.sending(CancelDeal()))
        if deal["state"] == "offered":
            self.menu.ask(title, [*splits, no_deal], [deal["caution"]] if deal["caution"] else [])
            return
        if deal["secret"]:
            vote = Item(
                "Take the vote", partial(self.menu.open, _Ballot(self)), "Each player in turn, in secret."
            )
        else:
            lines = [] if deal["play_on"] else ["That ends the night."]
            agree = partial(
                self.menu.confirm, "Has everyone said yes?", "Yes", self.sending(AcceptDeal()), lines
            )
            vote = Item("Everyone agrees", agree)
        self.menu.ask(
            title, [vote, Item("Another split", partial(self.menu.descend, "Pick a split", splits)), no_deal]
        )
