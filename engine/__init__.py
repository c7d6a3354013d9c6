"""Poker, pure: no I/O, threads, clock or global randomness."""
