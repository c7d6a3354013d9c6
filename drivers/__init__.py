"""Devices. They know pins, bytes and tag ids, and no poker."""
