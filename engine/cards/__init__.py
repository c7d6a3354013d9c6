"""Cards, hand ranking, hand names, odds and outs."""
