"""The screen: whether there is one, and whether anything is on it."""

import os
import sys
from pathlib import Path

from drivers.connectors import connectors
from kiosk.hardware.doctor.finding import Finding

_NO_SCREEN = (
    "No screen is connected. "
    "Switch the TV on, and use the HDMI socket next to the power, or install with --force-hdmi."
)


def check_display(drawing_on: str | None, root: Path = Path("/")) -> Finding:
    """`drawing_on` describes the kiosk's own screen, if it is running and has one."""
    sockets = connectors(root / "sys/class/drm")
    connected = [each.name for each in sockets if each.connected]
    if drawing_on:
        return Finding("Display", "ok", f"Drawing at {drawing_on}.")
    if desktop := os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY"):
        return Finding("Display", "ok", f"A desktop, at {desktop}.")
    if not sockets:
        cure = "On a Pi, config.txt needs dtoverlay=vc4-kms-v3d. Elsewhere, use a desktop or --headless."
        return Finding("Display", "fault", f"There is no graphics device. {cure}")
    if not connected:
        return Finding("Display", "fault", _NO_SCREEN)
    if not any(os.access(card, os.R_OK | os.W_OK) for card in root.glob("dev/dri/card*")):
        return Finding("Display", "fault", "The screen is forbidden. Add this user to the video group.")
    return Finding("Display", "ok", f"A screen is connected to {', '.join(connected)}.")


def check_picture(drawing_on: str, root: Path = Path("/")) -> Finding:
    """With no desktop, drawing can fail without an error. So this looks at what the screen is sent."""
    from drivers.scanout import picture

    if not any(each.connected for each in connectors(root / "sys/class/drm")):
        return Finding("Display", "fault", _NO_SCREEN)
    found = picture(root / "proc/self/fd")
    if found == "blank":
        cure = "Run the installer again, and take any SDL_ line out of /etc/default/tableside."
        return Finding("Display", "fault", f"The screen shows nothing, though the kiosk draws on it. {cure}")
    if found == "taken":
        return Finding("Display", "fault", "Another program has the screen. Stop it, or restart the Pi.")
    if found == "unknown":
        doubt = "Its picture could not be read back, so look at the screen yourself."
        return Finding("Display", "warning", f"Drawing at {drawing_on}. {doubt}")
    return Finding("Display", "ok", f"Drawing at {drawing_on}, and the screen is being sent a picture.")


def check_screen(trouble: str | None) -> Finding:
    """`trouble` is why the running kiosk has no display, if it has none."""
    if trouble:
        found = check_display(None)
        return found if found.state == "fault" else Finding("Display", "fault", trouble)
    pygame = sys.modules.get("pygame")
    surface = pygame.display.get_surface() if pygame and pygame.display.get_init() else None
    if pygame is None or surface is None:
        found = check_display(None)
        if found.state == "ok" and os.environ.get("TABLESIDE_APPLIANCE") == "1":
            cure = "To start it, run: sudo systemctl restart tableside"
            return Finding("Display", "warning", f"{found.detail} The kiosk is not drawing on it. {cure}")
        return found
    driver = pygame.display.get_driver()
    drawing_on = "{}x{} through {}".format(*surface.get_size(), driver)
    return check_picture(drawing_on) if driver.lower() == "kmsdrm" else check_display(drawing_on)
