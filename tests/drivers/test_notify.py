import os
import socket

import pytest

from drivers.notify import Notifier


@pytest.mark.parametrize("abstract", [False, True])
def test_ready_comes_first_and_then_the_watchdog_is_fed_in_time(tmp_path, abstract):
    name = f"@tableside-test-{os.getpid()}" if abstract else str(tmp_path / "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(name.replace("@", "\0"))
        notifier = Notifier({"NOTIFY_SOCKET": name, "WATCHDOG_USEC": "9000000"})
        notifier.step(0)
        notifier.ready()
        for second in range(1, 9):
            notifier.step(second)
        notifier.stopping()
        assert [systemd.recv(99) for _ in range(5)] == [b"READY=1", *[b"WATCHDOG=1"] * 3, b"STOPPING=1"]


def test_outside_systemd_it_asks_for_no_steps(tmp_path):
    elsewhere = {"NOTIFY_SOCKET": str(tmp_path / "gone"), "WATCHDOG_USEC": "9000000", "WATCHDOG_PID": "0"}
    for environment in ({}, elsewhere):
        notifier = Notifier(environment)
        notifier.ready()
        assert notifier.deadline() is None
