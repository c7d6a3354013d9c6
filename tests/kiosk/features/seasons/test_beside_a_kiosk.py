from contextlib import closing

from tests.support.served import Served


def test_the_command_line_hands_its_changes_to_a_running_kiosk(home, tableside, tmp_path):
    def run(*words):
        return tableside(*words, "--data", home.folder)

    home.register("Ann", "Bob")
    home.do("start")
    (names := tmp_path / "names.txt").write_text("Ann\nCy\n")
    unreachable = run("import", "roster", names, "--yes")
    assert (unreachable.code, "Use a phone, or stop it first" in unreachable.err) == (2, True)

    with closing(Served(home)):
        assert "Stored." in run("import", "roster", names, "--yes").out
        assert home.listing("player_page", called="Cy")["played"] == 0
        assert "--allow-anyway" in run("structure", "design", "--players", 2, "--hours", 1, "--tonight").err
        assert run("deal", "propose", "--stacks", "3915,1305").out.splitlines()[1].split() == [
            "Ann",
            "3,915",
            "30",
            "30",
            "20",
        ]
        run("deal", "choose", "icm")
        assert "1 of 2 have voted" in run("deal", "vote", "Bob", "--yes").out
        assert "It is a deal" in run("deal", "accept").out
    assert [row["prize"] for row in home.listing("results")["rows"]] == [30, 10]
