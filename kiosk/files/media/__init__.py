"""People's pictures and sounds, made fit for the wall and the speaker."""
