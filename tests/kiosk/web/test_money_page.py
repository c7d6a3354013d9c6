"""The director's Money tab, after a deal and with an earlier night still unpaid."""

from tests.support import needs
from tests.support.floor import begin, bust
from tests.support.served import photograph


def test_a_deal_is_what_is_paid_and_last_nights_debt_can_still_be_collected(standard, serve):
    expect = needs.module("playwright.sync_api").expect
    begin(standard, 3).do("take_back_payment", name="Cy")
    bust(standard, "Cy", "Bob")
    standard.do("new_night")
    begin(standard, 2).do("propose_deal")
    standard.do("choose_deal", method="custom", amounts=[23, 17], play_on=True)
    standard.do("accept_deal", allow_anyway=True)
    page = serve(standard).phone("/director#money", "director")

    for title in ("To pay out", "Prizes"):
        expect(page.locator("section", has_text=title).locator(".row", has_text="Bob")).to_contain_text("$17")
    photograph(page, "money-after-a-deal", full_page=True)
    collect = page.get_by_role("button", name="Paid: Cy")
    collect.click()
    expect(collect).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(collect).to_have_count(1)
