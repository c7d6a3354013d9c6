"""What happens at one table: showdowns, and hands that the dealer tracks."""
