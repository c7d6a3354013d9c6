"""A folder for each feature, with its commands, views and sentences. catalogue.py lists them."""
