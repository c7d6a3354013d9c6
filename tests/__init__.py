"""Tableside's tests."""
