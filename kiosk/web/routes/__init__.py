"""The API. Each module here has a FastAPI `router`, which is found by its folder."""
