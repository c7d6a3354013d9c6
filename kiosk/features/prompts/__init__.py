"""What waits for the director."""

from kiosk.core.feature import Feature
from kiosk.features.prompts import views

FEATURE = Feature(listings=(views.prompts,))
