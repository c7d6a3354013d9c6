"""Designing a structure, and finishing on time."""

from kiosk.core.feature import Feature
from kiosk.features.planning import commands

FEATURE = Feature(
    commands=(
        commands.DesignStructure,
        commands.UseDesign,
        commands.UseStructure,
        commands.UsePayouts,
        commands.PlanFinish,
    )
)
