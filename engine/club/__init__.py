"""What outlives a night: the roster, points and seasons."""
