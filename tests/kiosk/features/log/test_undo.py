def test_undo_names_what_it_undid_and_leaves_the_clock_alone(league):
    league.register("Ann", "Bob", "Cy")
    league.do("start")
    league.do("bust", name="Ann")
    league.wait(minutes=5)
    assert league.do("undo").said == ("Undone: Ann is out.",)
    assert (league.view["players_left"], league.wall.clock) == (3, "15:00")


def test_undo_goes_back_any_number_of_steps_and_redo_brings_them_back(standard):
    standard.register(150)
    for _ in range(150):
        standard.do("undo")
    assert standard.view["entries"] == 0
    assert standard.refused("undo") == "There is nothing to undo."
    standard.restart(power_cut=True)
    for _ in range(149):
        standard.do("redo")
    standard.hold("undo")
    assert standard.view["entries"] == 150
    assert standard.refused("redo") == "There is nothing to redo."


def test_a_new_command_ends_the_chance_to_redo(league):
    league.register("Ann")
    league.do("undo")
    league.register("Bob")
    assert league.refused("redo") == "There is nothing to redo."


def test_each_sender_undoes_their_own(league):
    league.register("Ann", "Bob", "Cy", "Di")
    league.do("bust", name="Ann", sender="phone")
    league.do("bust", name="Bob")
    league.do("undo", sender="phone")
    assert (league.player("Ann")["place"], league.player("Bob")["place"]) == (None, 4)


def test_a_director_may_pick_anyones_command(league):
    league.register("Ann", "Bob", "Cy")
    entry = league.do("bust", name="Ann", sender="phone").entry
    league.do("next_level")
    league.do("undo", entry=entry)
    assert (league.view["players_left"], league.wall.level) == (3, 2)
    assert "already undone" in league.refused("undo", entry=entry)


def test_undo_is_refused_from_under_a_later_command_on_the_same_player(home):
    home.register("Ann", "Bob", "Cy")
    home.do("bust", name="Ann", sender="phone")
    home.do("rebuy", name="Ann")
    error = home.refused("undo", sender="phone")
    assert "Ann rebuys" in error
    assert "instead" in error


def test_redo_is_refused_once_someone_else_has_done_it(league):
    league.register("Ann", "Bob", "Cy")
    league.do("bust", name="Ann")
    league.do("undo")
    league.do("bust", name="Ann", sender="phone")
    assert "cannot be redone" in league.refused("redo")


def test_nothing_is_undone_from_under_the_finish(league):
    league.register("Ann", "Bob")
    league.do("next_level")
    league.do("finish", sender="phone")
    assert "Undo that first" in league.refused("undo")


def test_a_finish_is_not_redone_over_later_play(league):
    league.register("Ann", "Bob", "Cy")
    league.do("finish")
    league.do("undo")
    league.do("register", name="Di", sender="phone")
    assert "cannot be redone" in league.refused("redo")


def test_a_retry_happens_once_even_across_a_crash(league):
    league.do("register", id="a")
    league.do("register", id="a")
    league.restart(power_cut=False)
    league.do("register", id="a")
    assert league.view["entries"] == 1
    league.do("register", id="a", sender="phone")
    assert league.view["entries"] == 2


def test_undoing_a_pause_counts_the_time_that_it_took(league):
    league.do("start")
    league.do("pause")
    league.wait(30)
    league.do("undo")
    assert (league.wall.state, league.wall.clock) == ("running", "19:30")


def test_two_redos_never_put_two_in_one_seat(league):
    league.register("Ann", "Bob")
    for name in ("Ann", "Bob"):
        league.do("seat", name=name, table=1, seat=4, sender=name)
        league.do("undo", sender=name)
    league.do("redo", sender="Ann")
    assert "cannot be redone" in league.refused("redo", sender="Bob")


def test_redo_does_not_bring_back_what_someone_else_has_since_undone(league):
    entry = league.do("register", name="Ann").entry
    league.do("undo")
    league.do("redo")
    league.do("undo", entry=entry, sender="phone")
    assert league.refused("redo") == "There is nothing to redo."
