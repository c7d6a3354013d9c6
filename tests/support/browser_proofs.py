"""Proofreading the browser's wall, as proofs.py does the kiosk's own."""

from dataclasses import replace
from pathlib import Path

from pydantic_core import to_json

from kiosk.features.wall.views import wall_view
from tests.support.dressing import FILES
from tests.support.proofs import is_a_long_name

# A page with the wall's styles and none of its timers, so that only the test draws.
_OPEN = """async () => {
    window.wall = { ...(await import("/static/wall/compose.js")), ...(await import("/static/kit/live.js")) };
    document.body.append(Object.assign(document.createElement("div"), { className: "screen" }));
    await Promise.all(["400", "700"].map((weight) => document.fonts.load(`${weight} 20px Wall`)));
    const { whenOneLoads } = await import("/static/wall/pictures.js");
    window.oneLoads = () => new Promise(whenOneLoads);
}"""
_DRAW = Path(__file__).with_name("proofread.js").read_text()


class BrowserWall:
    def __init__(self, served):
        self.page = served.phone("/static/icon.svg", viewport={"width": 1280, "height": 720})
        self.page.route("**/wall/main.js", lambda route: route.fulfill(content_type="text/javascript"))
        self.page.route("**/api/look/*", lambda route: route.fulfill(path=FILES[route.request.url[-24:]]))
        self.page.goto("/wall")
        self.page.evaluate(_OPEN)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def draw(self, scene, layout="standard"):
        """Gives the faults, and the text."""
        scene = replace(scene, view={**scene.view, "saved": not any(mark.urgent for mark in scene.marks)})
        listing = wall_view(scene, captioned=bool(scene.caption), layout=layout)
        found, texts = self.page.evaluate(_DRAW, to_json([listing, scene.view, scene.caption or ""]).decode())
        faults = [
            f"{text!r} {fault}"
            for text, fault in found
            if not (fault == "is cut short" and is_a_long_name(text))
        ]
        return list(dict.fromkeys(faults)), " ".join(" ".join(texts).split())


def in_a_browser(scenes):
    """A browser has no menu, countdown or guide."""
    return {
        name: scene
        for name, scene in scenes.items()
        if not (scene.menu or scene.wifi or (scene.felt and scene.felt.countdown))
    }
