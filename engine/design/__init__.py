"""Designing a structure, saying when a night will end, and making it end sooner."""
