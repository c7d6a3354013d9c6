"""The `tableside` command. A module imports what it needs in its functions, so the first frame waits for none of it."""
