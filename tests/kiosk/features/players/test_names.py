"""Names that are entered twice, or put right."""

from tests.support.club import play_a_night


def roster(evening):
    return [each["name"] for each in evening.listing("roster")]


def test_a_name_that_is_twice_on_a_pasted_list_is_told(standard):
    said = standard.do("register_list", text="Ann\nBob\nann\nCy").said
    assert said[-1] == (
        "Ann came up more than once on the list, and counted once. "
        "If that is someone else, add an initial or a nickname."
    )
    assert standard.view["entries"] == 3


def test_a_misspelt_name_leaves_the_roster_when_it_is_put_right_and_undo_brings_it_back(standard):
    standard.register("Anm", "bob")
    standard.do("name_entry", player=1, name="Ann")
    standard.do("name_entry", player=2, name="Bob")
    standard.restart(power_cut=True)
    assert roster(standard) == ["Ann", "Bob"]
    assert standard.listing("roster")[0]["also_known_as"] == []
    assert standard.refused("name_entry", player=2, name="Bob") == "Bob already has that name."
    standard.do("undo")
    standard.do("undo")
    assert roster(standard) == ["Anm", "bob"]
    standard.do("redo")
    standard.register("Anm")
    assert roster(standard) == ["Anm", "Ann", "bob"]


def test_a_regular_stays_on_the_roster_when_an_entry_turns_out_to_be_someone_else(league):
    play_a_night(league)
    regulars = roster(league)
    league.do("new_night")
    league.register("Ann", "Bbo")
    league.do("name_entry", player=2, name="Bob")
    assert roster(league) == regulars
    league.do("name_entry", player=1, name="Zed")
    assert roster(league) == [*regulars, "Zed"]


def test_two_directors_count_one_unnamed_entry_or_rename_one_player_only_knowingly(standard):
    standard.register("Anm")
    seen = {"from_revision": standard.view["revision"]}
    standard.do("register", "Di", paid=True, **seen)
    assert standard.send({"type": "register", "paid": False, **seen}, "Ed").stale
    standard.do("register", "Ed", name="Bob", **seen)
    standard.do("name_entry", "Di", player=1, name="Ann", **seen)
    assert standard.send({"type": "name_entry", "player": 1, "name": "Anne", **seen}, "Ed").stale
