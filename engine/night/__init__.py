"""One night's tournament. Each module holds its own commands, events and rules, and rules.py lists them."""
