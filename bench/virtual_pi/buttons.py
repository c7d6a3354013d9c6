"""The real lgpio on the kernel's GPIO chip: is it cheaper to wait for edges, or to poll?"""

import json

from bench.virtual_pi.host import expect
from bench.virtual_pi.machine import Machine
from kiosk.hardware.settings import GpioSettings

_WITHIN = 50


def compare_edges_with_polling(pi: Machine) -> None:
    pi.sh("systemctl stop tableside")
    script = "cd /tmp; /opt/tableside/venv/bin/python /mnt/share/guest/idle_pins.py"
    found = {way: json.loads(pi.sh(f"{script} {way}", seconds=600)) for way in ("edges", "polling")}
    print(
        "Nine buttons, 20 s idle and then 100 presses. The core is an emulated one, far slower than a Pi's."
    )
    for way, each in found.items():
        print(
            f"{way:8} idle {each['cpu']:.1%} of a core, {each['wakes']:.0f} wakes a second; "
            f"a press is known after {each['median']:.0f} ms, at worst {each['worst']:.0f}"
        )
    default = "edges" if GpioSettings().edges else "polling"
    expect(
        default == min(found, key=lambda way: found[way]["cpu"]), f"the default, {default}, is the cheaper"
    )
    expect(found[default]["worst"] <= _WITHIN, f"every press is known within {_WITHIN} ms")
