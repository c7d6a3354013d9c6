"""What every part shares: words, captions, decks, and dataclasses as JSON."""
