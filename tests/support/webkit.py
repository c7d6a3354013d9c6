"""WebKit, the engine of every browser on an iPhone: Debian's webkit2gtk-driver, under Xvfb."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support import needs
from tests.support.thumb import Thumb

# It will go no narrower.
WINDOW = (447, 860)
_PATIENCE = 20
_NOTE_FAULTS = """() => {
  const note = (text) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${text}\\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  console.error = note;
}"""
_FIELD = """(label) => {
  // A sheet that is still sliding in cannot be typed on.
  if (document.querySelector(".sheet.settling")) return null;
  if (document.getAnimations().some((each) => each.effect.target.matches(".sheet-card"))) return null;
  const within = [document, ...document.querySelectorAll("dialog.sheet[open]")].pop();
  const named = (each) => (each.ariaLabel || each.labels?.[0]?.innerText || "").includes(label);
  return [...within.querySelectorAll("input[type=text], textarea")].findLast(named);
}"""


@contextmanager
def _display():
    """A free one, which Xvfb names once it is ready."""
    command = [needs.program("Xvfb"), "-displayfd", "1", "-screen", "0", "1024x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(web):
    """A thumb on a phone that is not yet paired. Its script errors join those of `web`."""
    program = needs.program("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None) or needs.program("MiniBrowser")
    webdriver = needs.module("selenium.webdriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with ExitStack() as stack:
        # There is no desktop to talk to.
        bare = {"NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
        env = os.environ | bare | {"DISPLAY": stack.enter_context(_display())}
        driver = webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=env))
        stack.callback(driver.quit)
        driver.set_window_size(*WINDOW)
        thumb = WebKitThumb(driver, web.url)
        yield thumb
        web.page_faults += thumb.run("() => sessionStorage.faults ?? ''").splitlines()


class WebKitThumb(Thumb):
    def __init__(self, driver, url):
        self.driver, self.url, self.taps = driver, url, 0

    def open(self, path):
        self.driver.get(self.url + path)
        self.arrive(path)

    def arrive(self, path):
        super().arrive(path)
        self.run(_NOTE_FAULTS)

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def until(self, function, argument=None):
        from selenium.common import JavascriptException
        from selenium.webdriver.support.wait import WebDriverWait

        # A script that is under way when the page changes fails, and is tried again.
        waiting = WebDriverWait(self.driver, _PATIENCE, 0.02, ignored_exceptions=[JavascriptException])
        return waiting.until(lambda _: self.run(function, argument), f"waiting for {argument}")

    def touch(self, x, y):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def fill(self, **fields):
        from selenium.webdriver import Keys

        for label, value in fields.items():
            field = self.until(_FIELD, label.replace("_", " "))
            field.clear()
            field.send_keys(str(value).replace("\n", Keys.RETURN))

    def sees(self, text):
        self.until("(text) => document.body.textContent.includes(text)", text)

    def look(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.run("() => new Promise((painted) => setTimeout(painted, 1000))")
            self.driver.save_screenshot(Path(folder) / f"{name}-webkit.png")
