"""Deals between the last players."""
