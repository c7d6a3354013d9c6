"""Undo goes by the sender's name, so a name must not hand one phone the commands of another."""

from kiosk.core.orders import Order
from kiosk.features.catalogue import read_order
from kiosk.features.pairing.commands import GUEST, AskToPair


def pair(night, name, role):
    night.core.handle(Order(AskToPair(f"key of a {role}", name, role, None, invited=True), GUEST))
    return night.listing("phones")["paired"][-1]["name"]


def test_a_dealer_who_takes_an_unpaired_directors_name_cannot_undo_their_bust(league):
    league.register("Ann", "Bob", "Cy")
    league.do("start")
    league.do("bust", name="Ann", sender=pair(league, "Phone", "director"))
    league.do("revoke_phone", name="Phone")
    dealer = pair(league, "Phone", "dealer")
    reply = league.core.handle(read_order({"type": "undo"}, dealer, director=False))
    assert (reply.error, league.view["players_left"]) == ("There is nothing to undo.", 2)


def test_a_director_who_pairs_again_keeps_their_name(league):
    league.do("start", sender=pair(league, "Ann", "director"))
    league.do("revoke_phone", name="Ann")
    assert pair(league, "Ann", "director") == "Ann"


def test_no_phone_goes_by_the_name_of_the_command_line(league):
    assert pair(league, "command line", "dealer") == "command line 2"
