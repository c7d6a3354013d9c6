"""What the room sees and hears. Its summary draws on the other features."""

from kiosk.core.feature import Feature
from kiosk.features.wall import commands, logo, views

FEATURE = Feature(
    commands=(commands.SetVolume, commands.Announce, commands.SetVenue, commands.SetLogo),
    listings=(logo.logo, views.wall_now),
)
