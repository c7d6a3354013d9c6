"""The night's log, with undo and redo."""

from kiosk.core.feature import Feature
from kiosk.features.log import commands, views

FEATURE = Feature(commands=(commands.Undo, commands.Redo), listings=(views.log,))
