"""Tapping a page by the words on it."""

from tests.support.served import photograph

# Asking the page directly is many times quicker than a locator by role, and a dealer makes many taps.
_FIND = """(name) => {
  if (document.body.getAttribute("aria-busy") === "true" || document.querySelector(".sheet.settling")) return null;
  const within = [document, ...document.querySelectorAll("dialog.sheet[open]")].pop();
  if (document.getAnimations().some((each) => each.effect.target.matches(".sheet-card"))) return null;
  const label = (each) => each.getAttribute("aria-label") || each.innerText.replace(/\\s+/g, " ").trim();
  const all = [...within.querySelectorAll("button, a, summary")].filter((each) => each.checkVisibility());
  const found = all.find((each) => label(each) === name) || all.find((each) => label(each).includes(name));
  if (!found || found.disabled) return null;
  const middle = () => {
    const box = found.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const inReach = () => found.contains(document.elementFromPoint(...middle()));
  if (!inReach()) found.scrollIntoView({ block: "center" });
  return inReach() && middle().join();
}"""


# The short waits that guard against a double tap pass ten times as fast.
HURRY = """() => {
  const inTime = (window.inTime ??= setTimeout);
  window.setTimeout = (work, delay) => inTime(work, delay <= 900 ? delay / 10 : delay);
}"""
_IDLE = """() => document.body.getAttribute("aria-busy") !== "true" """


class Thumb:
    """On a Playwright page. The one in webkit.py does the same through WebDriver."""

    def __init__(self, page):
        self.page, self.taps = page, 0
        self.run(HURRY)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def until(self, function, argument=None):
        """What the function gives, once that is true."""
        return self.page.wait_for_function(function, arg=argument, polling=20).json_value()

    def touch(self, x, y):
        self.page.touchscreen.tap(x, y)

    def open(self, path):
        self.page.goto(path)
        self.arrive(path)

    def arrive(self, path):
        """Wait for the page that a link or a script has led to."""
        self.until(
            "(path) => location.pathname === path && !!document.querySelector('main')", path.split("#")[0]
        )
        self.run(HURRY)

    def find(self, name):
        """Where a key is, by its label or a part of it, once it can be tapped. An open sheet's come first."""
        return [float(each) for each in self.until(_FIND, name).split(",")]

    def tap(self, *names):
        for name in names:
            try:
                self.touch(*self.find(name))
            except Exception as error:
                error.add_note(f"tapping {name!r} on: {self.run('() => document.body.innerText')}")
                raise
            self.taps += 1
        self.until(_IDLE)

    def fill(self, **fields):
        for label, value in fields.items():
            self.page.get_by_role("textbox", name=label.replace("_", " ")).last.fill(str(value))

    def sees(self, text):
        self.page.get_by_text(text).last.wait_for()

    def look(self, name, **options):
        photograph(self.page, name, **options)

    def download(self, name, folder):
        with self.page.expect_download() as coming:
            self.tap(name)
        coming.value.save_as(file := folder / coming.value.suggested_filename)
        return file
