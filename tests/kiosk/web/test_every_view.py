"""Every view draws, fits a phone, has a title, and gives axe-core nothing serious to find."""

import pytest

from tests.support.axe import findings
from tests.support.club import play_a_night
from tests.support.served import photograph
from tests.support.thumb import Thumb

pytestmark = pytest.mark.long

AWKWARD = ["W" * 40, "<script>alert(1)</script>", "=1+1", "Zoë", "李雷", "Sam 🂡🎉"]

# Go to a page, wait until it has all that it asked for, and say how far it sticks out sideways.
VISIT = """async (name) => {
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector("main")) await frame();
  if (!("awaited" in window)) {
    const plainFetch = fetch;
    window.awaited = 0;
    window.fetch = (...request) => (awaited++, plainFetch(...request).finally(() => awaited--));
  }
  await new Promise((changed) => {
    addEventListener("hashchange", changed, { once: true });
    location.hash = name;
  });
  for (let frames = 0, quiet = 0; quiet < 3; await frame()) {
    quiet = !awaited && document.querySelector("main > .live :is(button, a, p, input, .row)") ? quiet + 1 : 0;
    if (++frames > 1800) throw new Error(`${name} stayed empty`);
  }
  return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}"""


class Tour:
    def __init__(self, page, name):
        self.page, self.name, self.thumb = page, name, Thumb(page)
        self.faults = {}
        page.on("response", lambda answer: answer.status >= 400 and self.faults.update({answer.url: name}))

    def look(self, view):
        photograph(self.page, f"{self.name}-{view.replace('/', '-')}")
        self.faults |= dict.fromkeys(findings(self.page), view)

    def visit(self, *views):
        for view in views:
            assert self.page.evaluate(VISIT, view) == 0, view
            self.look(view)

    def tap(self, *names, to_see):
        self.thumb.tap(*names)
        self.thumb.sees(to_see)
        self.look(names[-1])


def test_the_directors_views_and_the_rooms(league, serve):
    play_a_night(league)
    league.do("new_night")
    league.register("Ann", "Bob", *AWKWARD)
    for command in ("draw_seats", "start"):
        league.do(command)
    league.do("penalise", name="Bob")
    league.do("reserve_seat", name="Di")
    league.do("bust", name="Zoë")
    web = serve(league)

    director = Tour(web.phone("/director", "director"), "page")
    further = [name.removesuffix(".js") for name in web.guest.get("/static/director/more.json").json()]
    settings = web.guest.get("/api/house/schema").json()["properties"].keys() - {"name", "about", "levels"}
    director.visit(*further, *(f"rules/{name}" for name in sorted(settings)))
    director.visit("season/night/1", "season/player/1", "season/fees/1", "season/rules/1", "season/new")
    director.visit("clock", "players", "tables", "money", "more")
    listed = director.page.locator("main a:has(.lead path[d])").evaluate_all(
        "(all) => all.map((a) => a.hash)"
    )
    assert sorted(listed) == sorted(f"#{name}" for name in further)
    director.tap("Players", "Ann", "Move…", to_see="Empty")
    director.tap("Close", "Ann", "Penalty…", to_see="How long")
    director.tap("Close", "Chip counts", "Case and colour-up", to_see="Hand each player")
    director.tap("More", "Reports", "Standings: Print", to_see="Close")

    room = Tour(web.phone("/"), "public")
    room.visit("standings/night/1", "standings/player/1", "standings", "clock", "prizes", "counts", "seat")
    room.tap("Ann", to_see="At your table")
    room.visit("rules")
    room.tap("Tonight", to_see="Rebuys")
    room.tap("Rulings", to_see="Misdeal")
    assert director.faults | room.faults == {}
