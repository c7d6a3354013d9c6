import os
import socket

import pytest

from tests.support.kiosks import Kiosk

HANDLED = ("-m", "tests.support.handled")


@pytest.mark.parametrize("part", ["loop", "core"])
def test_the_real_kiosk_feeds_the_watchdog_until_it_hangs(tmp_path, part):
    name = f"tableside-test-{os.getpid()}-{part}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{name}")
        systemd.settimeout(30)
        environment = {"NOTIFY_SOCKET": f"@{name}", "WATCHDOG_USEC": "300000"}
        with Kiosk(tmp_path, "--port", 0, program=HANDLED, **environment) as kiosk:
            assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
            kiosk.tell(f"hang the {part}")
            kiosk.says("HUNG")
            systemd.settimeout(1)
            with pytest.raises(TimeoutError):  # a few may already be on their way
                [systemd.recv(99) for _ in range(15)]
            assert kiosk.process.poll() is None


def test_shut_down_switches_off_the_installed_kiosk(tmp_path):
    """The only systemctl in reach is the test's own."""
    (tmp_path / "systemctl").write_text('#!/bin/sh\necho "systemctl $*"\n')
    (tmp_path / "systemctl").chmod(0o755)
    environment = {"PATH": str(tmp_path), "TABLESIDE_POWER_OFF": "1"}
    with Kiosk(tmp_path / "data", "--port", 0, program=HANDLED, **environment) as kiosk:
        kiosk.tell("shut down")
        assert kiosk.says("systemctl").endswith("poweroff")
        assert kiosk.process.wait(30) == 0
