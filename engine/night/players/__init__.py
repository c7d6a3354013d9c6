"""The field: who comes in, goes out, buys back and wins."""
