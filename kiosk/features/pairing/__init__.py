"""Which phones may direct or deal."""

from kiosk.core.feature import Feature
from kiosk.features.pairing import commands, views

FEATURE = Feature(
    commands=(commands.ApprovePhone, commands.DenyPhone, commands.RevokePhone), listings=(views.phones,)
)
