"""The menu's further pages. Each module has an `ORDER`, and `items(station)` for its lines in the menu."""
