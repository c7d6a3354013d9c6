"""The application: the only place where the engine and the drivers meet."""
