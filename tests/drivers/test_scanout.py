"""The doctor's look at the picture, with the kernel's answers faked at the ioctl."""

import ctypes
import fcntl
import struct

import pytest

from kiosk.hardware.doctor.screen import check_picture

WIDTH, HEIGHT, PITCH = 60, 40, 256


class Card:
    """Two CRTCs, of which the second drives the TV. Each row of its buffer is padded with rubbish."""

    def __init__(self, root, file):
        self.root, self.file, self.is_on, self.is_ours, self.handles = root, file, True, True, 0
        for path in ("proc/self/fd", "sys/class/drm/card1-HDMI-A-1"):
            (root / path).mkdir(parents=True)
        (root / f"proc/self/fd/{file.fileno()}").symlink_to("/dev/dri/card1")
        self.status = root / "sys/class/drm/card1-HDMI-A-1/status"
        self.status.write_text("connected\n")
        file.write((b"\x10\x0a\x08\xff" * WIDTH).ljust(PITCH, b"?") * HEIGHT)

    def draw(self):
        for row in range(20, 30):
            self.file.seek(row * PITCH + 100)
            self.file.write(b"\xff" * 4)

    def ioctl(self, card, request, given):
        answer = bytearray(given)
        assert len(given) == request >> 16 & 0x3FFF
        match request & 0xFF:
            case 0xA0:
                ctypes.memmove(struct.unpack_from("Q", given, 8)[0], struct.pack("2I", 7, 8), 8)
                struct.pack_into("I", answer, 36, 2)
            case 0xA1 if self.is_on and struct.unpack_from("I", given, 12) == (8,):
                struct.pack_into("5I", answer, 16, 55, 0, 0, 0, 1)
            case 0xAD:
                self.handles += self.is_ours
                struct.pack_into("6I", answer, 4, WIDTH, HEIGHT, PITCH, 32, 24, self.is_ours)
            case 0x09:
                self.handles -= 1
        return bytes(answer)

    def doctor(self):
        found = check_picture("60x40 through KMSDRM", self.root)
        assert self.handles == 0
        return f"{found.state}: {found.detail}"


@pytest.fixture
def card(tmp_path, monkeypatch):
    with (tmp_path / "memory").open("w+b", buffering=0) as file:
        card = Card(tmp_path, file)
        monkeypatch.setattr(fcntl, "ioctl", card.ioctl)
        yield card


def test_a_screen_of_one_colour_is_a_fault_until_something_is_on_it(card):
    assert card.doctor().startswith("fault: The screen shows nothing")
    card.draw()
    assert card.doctor().startswith("ok: Drawing at 60x40")


def test_a_picture_that_is_not_sent_or_not_ours_or_has_no_tv_is_a_fault(card):
    card.draw()
    card.is_ours = False
    assert card.doctor().startswith("fault: Another program")
    card.is_on = False
    assert card.doctor().startswith("fault: The screen shows nothing")
    card.status.write_text("disconnected\n")
    assert card.doctor().startswith("fault: No screen is connected")


def test_a_device_that_will_not_say_is_not_called_well(card, monkeypatch):
    monkeypatch.undo()
    assert card.doctor().startswith("warning:")
