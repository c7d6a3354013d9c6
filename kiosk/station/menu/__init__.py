"""The menu that three buttons work. main.py is its first page, and each other module some further pages."""
