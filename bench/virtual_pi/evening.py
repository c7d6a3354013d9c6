"""A whole evening on arm64, from a bare system. It is judged by the screen, the recording and the pins."""

import re
import time
import zipfile

from bench.recogniser import read_wav, stretches, transcribe
from bench.virtual_pi.bare import bare_card
from bench.virtual_pi.boot import TV_OFF
from bench.virtual_pi.buttons import compare_edges_with_polling
from bench.virtual_pi.card import Card, make_fat
from bench.virtual_pi.host import ARM64, expect, run, say, until
from bench.virtual_pi.install import HOTSPOT, install
from bench.virtual_pi.machine import Machine
from bench.virtual_pi.pins import Pins
from bench.virtual_pi.radios import Phone
from bench.virtual_pi.screen import Screen
from bench.virtual_pi.share import stock_voice
from bench.virtual_pi.table import Table, table
from kiosk.hardware.voice.wording import number

_KIOSK = "http://10.42.0.1:8080"


def evening() -> None:
    card = bare_card().copy(ARM64.folder / "evening")
    with Machine(card) as pi:
        install(pi, f"--piper-voice {stock_voice(ARM64)}")
        expect(HOTSPOT not in Phone(pi).hears(), "the hotspot waits for the next boot")
        with table(pi) as readers:
            readers.tell_the_kiosk()
        pi.shut_down()
    play(card)


def play(card: Card) -> None:
    # The readers, the sound and the wall fill one emulated core, and leave none of it for speech.
    with Machine(card, cores=2) as pi, table(pi) as readers:
        run_the_clock(pi)
        call_showdowns(pi, readers)
        pair_a_phone(pi)
        back_up_to_a_stick(pi)
        left = until(Screen(pi).clock, "the clock is running as the power is cut")
    # With 2 GB this time, which is enough for Piper. On a core of its own it would starve the look at the menu.
    with Machine(card, megabytes=2048, words=TV_OFF) as pi:
        come_back(pi, left)
        Pins(pi).open_menu()
        Pins(pi).choose("more", "shut down", "shut down")
        until(pi.is_off, "the menu shuts it down", 300)
        expect("Power down" in (card.folder / "console.log").read_text(errors="replace"), "it powered off")
    with Machine(card, words="systemd.mask=tableside.service") as pi:
        compare_edges_with_polling(pi)


def run_the_clock(pi: Machine) -> None:
    screen, pins = Screen(pi), Pins(pi)
    screen.shows(r"ready.*20:00", "the wall, after a reboot", 400)
    expect(pins.lamp() == "off", "the lamp is off")
    until(lambda: "on lgpio" in pi.sh("tableside doctor || true").lower(), "", 300)
    for _ in range(3):
        pins.tap("entry")
    screen.shows("30,000", "three entries' chips")
    pins.tap("pause")
    until(lambda: (screen.clock() or 1200) < 1200, "the pause button starts the clock")
    until(lambda: pins.lamp() == "on", "the lamp is lit")
    pins.tap("pause")
    screen.highlights("paused", "that the button pauses it")
    stood = until(screen.clock, "")
    until(lambda: pins.lamp() == "blinking", "the lamp blinks")
    expect(until(screen.clock, "") == stood, "the clock stands still")
    pins.tap("pause")
    pins.tap("next")
    screen.shows(r"level 2.*75 ?/ ?150", "the next level")
    listen(pi, "level (2|two).*75.*150")


def call_showdowns(pi: Machine, readers: Table) -> None:
    _showdown(pi, readers, "Ac Kd", "9h 8h", "Ah 7h 2h Jc 4s", 2, "flush")
    readers.pull_out("seat 1")
    Screen(pi).shows("reader", "that a reader has gone")
    readers.plug_in("seat 1")
    until(lambda: "reader" not in Screen(pi).words(), "the warning goes when it is put back")
    _showdown(pi, readers, "Qc Qd", "As Ks", "Qh 5s 5d Kc 3c", 1, "full house")


def _showdown(pi: Machine, readers: Table, first: str, second: str, board: str, seat: int, hand: str) -> None:
    readers.lay("seat 1", first)
    readers.lay("seat 2", second)
    time.sleep(10)
    readers.lay("board", board)
    time.sleep(10)
    Pins(pi).tap("showdown")
    Screen(pi).shows(f"seat {seat} wins.*{hand}", f"the call: seat {seat} wins, {hand}")
    # Whisper hears espeak-ng's "wins the" as "wind" or "Windsor" too.
    listen(pi, f"seat ({seat}|{number(seat)}).*{hand}.*win")
    readers.clear()
    until(lambda: "showdown" not in Screen(pi).words(), "the clock is back once the cards are swept")


def pair_a_phone(pi: Machine) -> None:
    screen, pins, phone = Screen(pi), Pins(pi), Phone(pi)
    code = until(
        lambda: [each for each in screen.codes() if each.startswith("WIFI:")],
        "the wall has a Wi-Fi code",
        300,
    )
    until(lambda: HOTSPOT in phone.hears(), "the hotspot is on the air")
    phone.join_by_code(code[0])
    expect(b"<html" in phone.ask(f"{_KIOSK}/pair").body, "a phone that scans it gets the page")
    asked = phone.ask(f"{_KIOSK}/api/pairing", {"name": "Ann", "role": "director"}).json()
    phone.token = asked["token"]
    entry = {"type": "register", "name": "Ben"}
    expect(phone.ask(f"{_KIOSK}/api/commands", entry).status == 401, "it can do nothing until it is approved")
    pins.open_menu()
    pins.choose(f"pair phone {asked['code']}", "yes")
    until(lambda: phone.ask(f"{_KIOSK}/api/commands", entry).status == 200, "the buttons approve it")
    screen.shows("40,000", "the entry that the phone made")
    phone.ask(f"{_KIOSK}/api/commands", {"type": "set_time_of_day", "at": "2026-06-12T21:40:00+01:00"})
    screen.shows(r"21:4[0-3]", "the time of day that the phone gave")


def back_up_to_a_stick(pi: Machine) -> None:
    stick, copy = pi.card.folder / "stick.img", pi.card.folder / "backup.zip"
    make_fat(stick, "STICK")
    pi.monitor("blockdev-add", driver="file", filename=str(stick), **{"node-name": "flash"})
    pi.plug_in("stick", "usb-storage", drive="flash", port="6")
    until(lambda: pi.sh("ls /media"), "a USB stick is plugged in")
    Pins(pi).open_menu()
    Pins(pi).choose("more", "backups", "usb stick")
    until(lambda: ".zip" in run("mdir", "-b", "-/", "-i", stick, "::").replace(".zip.", ""), "")
    time.sleep(10)
    pi.pull_out("stick")
    run("mcopy", "-n", "-i", stick, "::Tableside/*.zip", copy)
    with zipfile.ZipFile(copy) as backup:
        whole = backup.testzip() is None and any(b"Ben" in backup.read(name) for name in backup.namelist())
    expect(whole, "read on another computer, the stick holds a backup with tonight in it")


def come_back(pi: Machine, left: int) -> None:
    screen = Screen(pi)
    until(lambda: "No display" in pi.sh("journalctl -b -u tableside"), "the kiosk runs with the TV off", 400)
    pi.switch_tv(on=True)
    screen.shows(r"paused.*40,000", "the night, paused, after the power cut", 300)
    now = until(screen.clock, "")
    # A look at the screen takes seconds, and the clock ran on meanwhile.
    expect(0 <= left - now <= 10, f"the clock is back at {now} s; it was last seen at {left} s")
    expect("Speaking with Piper" in pi.sh("tableside doctor || true"), "with 2 GB, the voice is Piper")


def listen(pi: Machine, pattern: str) -> None:
    """An emulated core may need half a minute to render a sentence, so the recording is watched for it."""

    def is_said() -> bool:
        time.sleep(15)
        latest = [clip for _, clip in stretches(read_wav(pi.recording))][-2:]
        heard = " ".join(transcribe(latest))
        say(f"heard: {heard}")
        return bool(re.search(pattern, heard.lower()))

    until(is_said, f"the recording has: {pattern}", 150)
