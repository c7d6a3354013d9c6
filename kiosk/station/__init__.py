"""One table's hardware: what buttons mean, the menu, and the felt."""
