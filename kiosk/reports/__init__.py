"""What a host takes away from a night. Each report is built once as tables, and written in any format."""
