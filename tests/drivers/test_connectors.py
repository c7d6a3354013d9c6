from drivers.connectors import Connector, connectors


def test_each_socket_is_listed_with_what_its_screen_says(tmp_path):
    files = {
        "card1/dev": b"226:1\n",
        "renderD128/dev": b"226:128\n",
        "card1-HDMI-A-1/status": b"connected\n",
        "card1-HDMI-A-1/edid": b"\x00\xff\xff",
        "card1-HDMI-A-1/modes": b"3840x2160\n1920x1080\n1920x1080\n1920x1080i\n",
        "card1-HDMI-A-2/status": b"disconnected\n",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert connectors(tmp_path) == [
        Connector("HDMI-A-1", "card1", True, b"\x00\xff\xff", ("3840x2160", "1920x1080", "1920x1080i")),
        Connector("HDMI-A-2", "card1", False, b"", ()),
    ]


def test_a_machine_with_no_graphics_has_no_sockets(tmp_path):
    assert connectors(tmp_path / "missing") == []
