"""One table's hand: positions, betting, pots and the showdown."""
