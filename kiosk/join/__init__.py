"""A station on another Pi: the same station, over a link that is HTTP."""
