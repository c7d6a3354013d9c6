"""The venue's look: its theme, figures, pictures and sounds."""
