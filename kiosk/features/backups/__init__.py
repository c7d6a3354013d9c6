"""Backups, restoring them, and recovering from damage."""

from kiosk.core.feature import Feature
from kiosk.features.backups import commands

FEATURE = Feature(
    commands=(
        commands.ListBackups,
        commands.BackUp,
        commands.RestoreBackup,
        commands.Recover,
        commands.DismissDamage,
    )
)
