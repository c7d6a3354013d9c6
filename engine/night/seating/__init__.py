"""Who sits where: the draw, balancing, breaking, and hand-for-hand play."""
