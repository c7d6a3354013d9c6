"""Commands that reach past tonight's rules. Every module here is imported with the loop."""
