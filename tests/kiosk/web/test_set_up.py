"""Setting a kiosk up, and asking its doctor, from the director's phone."""

from drivers.sim.table import wire_up
from tests.support import needs
from tests.support.served import photograph
from tests.support.venue import Venue


def test_only_a_director_works_the_menu_and_a_stale_tap_does_nothing(league, serve):
    web = serve(league)
    for client, status in ((web.guest, 401), (web.dealer(), 403)):
        asked = [
            client.get("/api/menu"),
            client.post("/api/menu", json={"do": "open"}),
            client.get("/api/doctor"),
        ]
        assert [each.status_code for each in asked] == [status] * 3

    def act(do, **where):
        return web.director.post("/api/menu", json={"do": do, **where})

    assert act("pick", item="Entry").status_code == 409
    assert "Entry" in act("open").json()["menu"]["items"]
    assert act("pick", title="Set up", item="Entry").status_code == 409
    assert (act("jump").status_code, league.view["entries"]) == (422, 0)
    assert act("pick", title="Menu", item="Entry").json()["menu"] is None
    # The menu answers as it sends the command. This one joins the same queue, so it is answered after it.
    assert web.director.post("/api/commands", json={"type": "list_houses"}).json()["view"]["entries"] == 1


def test_a_kiosk_with_no_buttons_is_set_up_from_a_phone(tmp_path, serve):
    expect = needs.module("playwright.sync_api").expect
    venue = Venue(tmp_path, wire_up("pn532", ["seat 1", "board"]))
    page = serve(venue).phone("/director#kiosk", "director")

    def tap(words):
        page.get_by_role("button", name=words).click()

    def asked(title):
        expect(page.get_by_role("heading", name=title)).to_be_visible()

    tap("Set up")
    asked("Set up")
    tap("Card readers")
    asked("Looking for readers")
    venue.wait(3)
    tap("Go on")
    asked("Take every card off the table")
    venue.wait(3)
    asked("Put a card on seat 1")
    venue.lay("seat 1", "As")
    venue.wait(3)
    asked("Put a card on seat 2")
    photograph(page, "kiosk-set-up")
    tap("There are no more seats")
    asked("Put a card on the board")
    venue.lay("board", "Kd")
    venue.wait(3)
    tap("Save")
    expect(page.get_by_role("button", name="The whole menu")).to_be_visible()
    assert [reader.places for reader in venue.saved.readers] == [("seat 1",), ("board",)]

    venue.table.unplug("board")
    venue.wait(3)
    page.goto("/director#doctor")
    expect(page.locator(".row", has_text="Reader: board")).to_contain_text("FAULT")
    expect(page.locator(".row", has_text="Reader: seat 1")).to_contain_text("scans a second")
    photograph(page, "doctor")
