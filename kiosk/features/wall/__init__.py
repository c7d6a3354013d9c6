"""What the room sees and hears. Its summary draws on the other features."""

from kiosk.core.feature import Feature
from kiosk.features.wall import commands, views
from kiosk.features.wall.look import commands as look
from kiosk.features.wall.look.choices import look_choices
from kiosk.features.wall.look.views import logo

FEATURE = Feature(
    commands=(
        *(commands.SetVolume, commands.Announce, commands.SetVenue),
        *(look.SetLook, look.SetLogo, look.SetBackground, look.SetSound, look.PlaySound),
        *(look.AddSlide, look.RemoveSlide, look.MoveSlide),
    ),
    listings=(logo, look_choices, views.wall_now),
)
