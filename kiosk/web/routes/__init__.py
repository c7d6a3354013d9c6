"""The API. Each module here has a FastAPI `router`, which kiosk/web/app.py lists."""
