"""The serial ports that a reader could be on."""

from pathlib import Path


def serial_ports(dev: Path = Path("/dev")) -> list[str]:
    """Each by the socket that it is plugged into: cheap adapters have no serial number, and ttyUSB0 moves."""
    names = [
        # Newer udev links each socket twice, and the plain name is the one that older ones have too.
        *sorted(dev.glob("serial/by-path/*"), key=lambda path: ("usbv" in path.name, path.name)),
        *sorted(path for pattern in ("ttyUSB*", "ttyACM*", "cu.usb*") for path in dev.glob(pattern)),
    ]
    ports: dict[Path, str] = {}
    for name in names:
        ports.setdefault(name.resolve(), str(name))
    return list(ports.values())
