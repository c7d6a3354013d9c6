import os
import re
import stat

import pytest
from playwright.sync_api import expect

from kiosk.web import limits
from tests.support.served import photograph

START = {"type": "start"}


def ask(web, **fields):
    return web.guest.post("/api/pairing", json=fields)


def test_a_phone_shows_a_code_and_the_director_approves_it_with_three_buttons(league, serve):
    web = serve(league)
    asked = ask(web, name="Ann").json()
    phone = web.client(asked["token"])
    assert phone.get("/api/pairing").json()["state"] == "waiting"
    assert phone.post("/api/commands", json=START).status_code == 401

    league.hold("pause")
    league.pick(f"Pair phone {asked['code']}")
    assert asked["token"] not in repr(league.station.scene())
    league.pick("Yes, pair it")
    assert phone.post("/api/commands", json=START).status_code == 200
    assert league.listing("log")[0]["sender"] == "Ann"

    league.hold("pause")
    for label in ("More", "Phones", "Ann", "Unpair"):
        league.pick(label)
    assert phone.post("/api/commands", json={"type": "pause"}).status_code == 401
    assert league.wall.state == "running"


def test_a_code_runs_out_and_a_phone_can_be_turned_away(league, serve):
    web = serve(league)
    late = ask(web).json()
    league.wait(minutes=3)
    assert "run out" in league.refused("approve_phone", code=late["code"])
    unwanted = ask(web).json()
    league.do("deny_phone", code=unwanted["code"])
    for each in (late, unwanted):
        assert web.client(each["token"]).get("/api/pairing").status_code == 401
    assert league.listing("phones") == {"waiting": [], "paired": []}


def test_the_director_may_grant_less_than_was_asked(league, serve):
    web = serve(league)
    asked = ask(web, role="director").json()
    league.do("approve_phone", code=asked["code"], grant="dealer", table=2)
    phone = web.client(asked["token"])
    assert phone.post("/api/commands", json={"type": "finish"}).status_code == 403
    assert phone.delete("/api/pairing").status_code == 204
    assert phone.get("/api/pairing").status_code == 401


def test_no_phone_takes_another_senders_name(league, serve):
    web = serve(league)
    for name in ("Ann", "ann", "wall", "script"):
        web.pair(name=name)
    names = [phone["name"] for phone in league.listing("phones")["paired"]]
    assert names == ["Ann", "ann 2", "wall 2", "script 2"]


def test_tokens_outlive_a_power_cut_and_the_database_holds_none(league, serve):
    web = serve(league)
    token = web.pair()
    web.close()
    league.restart(power_cut=True)
    again = serve(league)
    assert again.token == web.token
    assert again.client(token).post("/api/commands", json=START).status_code == 200
    assert stat.S_IMODE((league.folder / "director.token").stat().st_mode) == 0o600
    assert not any(token.encode() in each.read_bytes() for each in league.folder.rglob("*") if each.is_file())


def test_pairing_attempts_are_limited(league, serve):
    web = serve(league)
    answers = [ask(web, link="guess").status_code for _ in range(limits.PAIRING_ATTEMPTS + 1)]
    assert answers == [403] * limits.PAIRING_ATTEMPTS + [429]


@pytest.mark.parametrize("spoilt_by", ["use", "a newer link", "age"])
def test_the_link_from_tableside_pair_works_once(league, serve, tableside, spoilt_by):
    web = serve(league)
    printed = tableside("pair", "--data", league.folder).out.splitlines()[-1]
    secret = re.fullmatch(rf"http://.+:{web.server.port}/pair#(\w+)", printed)[1]
    if spoilt_by == "use":
        assert ask(web, link=secret, name="\x00").status_code == 409
        phone = web.client(ask(web, link=secret).json()["token"])
        assert phone.post("/api/commands", json=START).status_code == 200
    elif spoilt_by == "age":
        os.utime(league.folder / "pair.link", (0, 0))
    else:
        tableside("pair", "--data", league.folder)
    assert ask(web, link=secret).status_code == 403


def test_one_phone_pairs_another_and_unpairs_it(league, serve):
    web = serve(league)
    first = web.phone("/director#phones", "director")
    second = web.phone("/director")
    second.get_by_label("Your name").fill("<b>Zoë</b>")
    photograph(second, "pair-ask")
    second.get_by_role("button", name="Ask to pair").tap()
    code = second.locator(".huge").inner_text()
    photograph(second, "pair-code")
    expect(first.get_by_text("<b>Zoë</b> asks to pair")).to_contain_text(code)
    photograph(first, "director-phones")
    first.get_by_role("button", name="Yes, pair it").tap()
    second.get_by_role("link", name="More").tap()
    second.get_by_role("link", name="Phones").tap()

    first.locator(".row", has_text="Zoë").get_by_role("button", name="Unpair").tap()
    first.get_by_role("dialog").get_by_role("button", name="Unpair").tap()
    expect(second.get_by_role("heading", name="Pair this phone")).to_be_visible()


def test_a_dealer_who_is_turned_away_as_a_director_still_deals(league, serve):
    web = serve(league)
    phone = web.phone("/pair?role=director", "dealer", 2)

    def ask_to_direct():
        phone.get_by_label("Your name").fill("Di")
        phone.get_by_role("button", name="Ask to pair").tap()
        return phone.locator(".huge").inner_text()

    league.do("deny_phone", code=ask_to_direct())
    expect(phone.get_by_text("still paired, as Phone, the dealer at table 2")).to_be_visible()
    photograph(phone, "pair-turned-away")

    code = ask_to_direct()
    phone.reload()
    expect(phone.locator(".huge")).to_have_text(code)
    league.do("approve_phone", code=code)
    phone.wait_for_url("**/director*")
    assert [each["name"] for each in league.listing("phones")["paired"]] == ["Di"]

    phone.goto("/director#phones")
    phone.locator(".row", has_text="Di (this phone)").get_by_role("button", name="Unpair").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("the one in your hand")
    photograph(phone, "unpair-this-phone")
