"""Payouts and deals. Money is in integer minor units."""
