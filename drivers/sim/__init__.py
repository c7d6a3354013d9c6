"""Emulated devices. They ship, because the demo and `tableside play` run on them."""
