"""What a joined station shows until it has a night to show, and while it has a code to be approved."""

from kiosk.join.link import RemoteLink
from kiosk.station.menu.menu import Menu, MenuView, Page


class WaitingPage(Page):
    guided = True

    def __init__(self, link: RemoteLink, menu: Menu) -> None:
        self._link, self._menu = link, menu
        self._is_open = False
        link.on_standing = self._follow
        self._follow()

    def view(self) -> MenuView:
        link, hint = self._link, "Hold Pause to put this away."
        if link.standing.code and link.standing.lost is None:
            how = "Approve this code in the main kiosk's menu, or on the director's phone."
            return MenuView(f"Pair table {link.table}", (how,), value=link.standing.code, hint=hint)
        return MenuView(
            "Waiting for the main kiosk", (link.trouble or f"Calling {link.address}.",), hint=hint
        )

    def closed(self) -> None:
        self._is_open = False

    def _follow(self) -> None:
        link = self._link
        needed = not link.has_heard or bool(link.standing.code and link.standing.lost is None)
        if needed and self._menu.page is None:
            self._menu.open(self)
            self._is_open = True
        elif self._is_open and not needed:
            self._menu.close()
