"""State turned into plain data, and into sentences."""
