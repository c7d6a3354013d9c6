"""What the wall and the table screens draw."""
