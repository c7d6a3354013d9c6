from tests.support import needs


def test_seeded_hands_and_their_exports_agree_with_pokerkit():
    needs.module("pokerkit")
    from tests.support.differential import run

    seen = run(range(120), export_every=4)
    assert seen["hands"] == 120
    assert seen["actions"] > 1000
    assert seen["exports settled by PokerKit"] > 30
