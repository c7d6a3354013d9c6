"""The chips: counts, colours, and those that enter or leave play."""
