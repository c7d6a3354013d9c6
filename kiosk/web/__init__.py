"""The HTTP API and the phone pages."""
