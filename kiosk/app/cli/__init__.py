"""The `tableside` command. Slow imports are made inside functions, so the first frame waits for none of them."""
