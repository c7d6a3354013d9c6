"""A real kiosk process, reading an emulated reader through pyserial and a pseudo-terminal."""

from drivers.sim.pty import PtyReader
from drivers.sim.table import EmulatedTable, wire_up
from kiosk.app.cli.club import send
from kiosk.common.decks import made_up_decks
from kiosk.files.decks import write_deck
from kiosk.web.keys import noted_port
from tests.support.kiosks import Kiosk, until

HARDWARE = """
gpio.backend = "none"
voice.engine = "none"

[[readers]]
protocol = "eccel"
port = "{port}"
antennas = [{{place = "seat 1"}}, {{place = "seat 2", channel = 2}}, {{place = "board", channel = 3}}]
"""


def test_the_kiosk_reads_again_unaided_after_its_reader_is_unplugged(tmp_path, tableside):
    deck, data = made_up_decks("e004", 8)[1], tmp_path / "data"
    table = EmulatedTable(wire_up("eccel", ["seat 1", "seat 2", "board"]))
    reader = PtyReader(table.wires["emulated-1"], tmp_path / "reader")
    data.mkdir()
    (data / "hardware.toml").write_text(HARDWARE.format(port=reader.path))
    (tmp_path / "deck.yaml").write_text(write_deck(deck))

    def do(command, **fields):
        send(data, {"type": command, **fields})

    with Kiosk(data, "--port", 0) as kiosk:
        kiosk.says("is not there")
        with reader:
            kiosk.says("The reader on")
            until(lambda: noted_port(data))
            assert tableside("deck", "import", tmp_path / "deck.yaml", "--data", data).code == 0
            for seat, name in enumerate(["Ann", "Bob"], 1):
                do("register", name=name)
                do("seat", name=name, table=1, seat=seat)
            for command in ("start", "start_hand", "all_in", "call"):
                do(command)
        kiosk.says("was unplugged")
        for place, cards in {"seat 1": "As Ks", "seat 2": "Qh Qd"}.items():
            table.lay(place, [deck[card] for card in cards.split()])
        do("set_board", cards="Kc9d4s2h7c")
        with reader:
            kiosk.says("Ann in seat 1 wins with a pair of kings")
