"""The cards on the readers, from scans to a showdown. All that is not yet shown stays in here."""
