"""The web server, on a thread of its own."""

from kiosk.core.loop import Core


class WebServer:
    def __init__(self, core: Core, port: int) -> None:
        pass

    def start(self) -> None:
        """Returns at once. The heavy imports happen on the server's thread."""

    def close(self) -> None:
        pass
