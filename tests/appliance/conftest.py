from tests.web.conftest import get_browser, serve

__all__ = ["get_browser", "serve"]
