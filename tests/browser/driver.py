"""Drives the app as a user does: real clicks on what a screen reader would name."""

import io
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
SHOTS = ROOT / "build" / "screenshots"
PHONE, SMALL_PHONE = (390, 844), (360, 640)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SETTLING = 0.37  # seconds in which a key that has just appeared takes no tap
ALL_CHANGES = "{subtree: true, childList: true, attributes: true, characterData: true}"


def launch_options():
    """The browser named by CHALK_BROWSER or found on PATH, else Playwright's own."""
    names = [os.environ.get("CHALK_BROWSER", "chromium"), "chromium-browser", "google-chrome"]
    return {"executable_path": next(filter(None, map(shutil.which, names)), None), "args": FLAGS}


def context_options(size=PHONE, scheme="dark", locale="en-GB", **more):
    viewport = {"width": size[0], "height": size[1]}
    permissions = ["clipboard-read", "clipboard-write"]
    return {
        "viewport": viewport,
        "color_scheme": scheme,
        "locale": locale,
        "permissions": permissions,
        **more,
    }


def chalk(*arguments, text=""):
    command = [sys.executable, "-m", "companion", *arguments]
    run = subprocess.run(command, input=text.encode(), check=True, capture_output=True, cwd=ROOT)
    return run.stdout.decode()


class Server:
    def __init__(self, data, *flags, command=(sys.executable, "-m", "companion"), cwd=ROOT):
        self.data, self._flags, self._command, self._cwd = data, flags, command, cwd
        self._log = Path(data).with_name(Path(data).name + ".log")
        self.port = 0
        self.start()

    def start(self):
        serve = ["serve", "--port", str(self.port), "--data", str(self.data), *self._flags]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, *serve],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=self._cwd,
                encoding="utf-8",
            )
        found = re.search(r"http://127.0.0.1:(\d+)/", self.process.stdout.readline())
        assert found, self.errors
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    close = kill

    @property
    def errors(self):
        return self._log.read_text()


class Phone:
    def __init__(self, page):
        self.page = page
        self.taps = 0
        page.set_default_timeout(15_000)

    def open(self, url):
        self.page.goto(url)
        return self.wake()

    def restart(self, server):
        server.kill()
        server.start()
        self.page.goto("about:blank")
        self.open(server.url)

    def wake(self, wait=90_000):
        """Turns on what a screen reader hears, and waits for the first screen."""
        self.page.locator("flt-semantics-placeholder").wait_for(state="attached", timeout=wait)
        self.page.evaluate("document.querySelector('flt-semantics-placeholder').click()")
        self.page.get_by_role("button").first.wait_for(timeout=wait)
        self.page.evaluate(
            f"""window.stirred = performance.now();
            new MutationObserver(() => (window.stirred = performance.now()))
                .observe(document.querySelector('flt-semantics-host'), {ALL_CHANGES})"""
        )
        self.page.locator("#splash").wait_for(state="detached")
        self.settle()
        return self

    def key(self, name):
        """By its whole name, or by how it starts if that ends in `…`."""
        if name.endswith("…"):
            name = re.compile("^" + re.escape(name[:-1]).replace("/", r"\/"))
        return self.page.get_by_role("button", name=name, exact=True).first

    def tap(self, *names):
        for name in names:
            if name == "Dismiss":  # on a slow machine the notice may go by itself meanwhile
                self.page.wait_for_timeout(SETTLING * 1000)
                self.key(name).evaluate_all("keys => keys.forEach(key => key.click())")
            else:
                self.page.mouse.click(*self.aim(name))
            self.page.evaluate("window.stirred = performance.now()")
            self.taps += 1
            self.settle()

    def aim(self, name):
        """The middle of a key, once the screen has been still for long enough to tap it."""
        self.reach(self.key(name))
        expect(self.key(name)).to_be_enabled(timeout=10_000)
        self.until(f"() => performance.now() - (window.stirred ?? 0) > {SETTLING * 1000}")
        box = self.reach(self.key(name))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def reach(self, locator):
        """Scrolls with the wheel until it is in view, and says where it is."""
        size, way = self.page.viewport_size, 1
        for attempt in range(80):
            box = locator.bounding_box() if locator.count() else None
            if box and box["height"] >= 30 and self._uncovered(locator, box):
                return box
            if attempt > 5:  # it has had time to appear
                way = (
                    (1 if box["y"] > size["height"] / 2 else -1)
                    if box
                    else (1 if attempt < 35 else -1)
                )
                self.page.mouse.move(size["width"] / 2, size["height"] / 2)
                self.page.mouse.wheel(0, way * size["height"] / 3)
            self.page.wait_for_timeout(120)
        raise AssertionError(f"{locator} is not on screen:\n{self.words()}")

    def _uncovered(self, locator, box):
        middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        script = """(node, [x, y]) => y > 0 && y < innerHeight && (node.ariaDisabled == "true"
            || node.parentNode?.contains(document.elementFromPoint(x, y)) && node.tagName == "INPUT"
            || node.contains(document.elementFromPoint(x, y)))"""
        return locator.evaluate(script, middle)

    def type(self, label, words, *, enter=False):
        entry = self.page.get_by_role("textbox", name=label).first
        self.reach(entry)
        entry.click()
        self.settle()
        self.page.keyboard.press("Control+A")
        self.page.keyboard.insert_text(words) if words else self.page.keyboard.press("Delete")
        self.settle()
        if enter:
            self.page.keyboard.press("Enter")
            self.settle()

    def settle(self):
        """Until the screen has been still for a moment."""
        self.page.evaluate(
            """() => new Promise(done => {
                const finish = () => { watcher.disconnect(); done(); };
                let timer = setTimeout(finish, 400);
                const watcher = new MutationObserver(() => {
                    clearTimeout(timer);
                    timer = setTimeout(finish, 90);
                });
                const all = {subtree: true, childList: true, attributes: true, characterData: true};
                watcher.observe(document.querySelector('flt-semantics-host'), all);
                setTimeout(finish, 2000);
            })"""
        )

    def words(self):
        script = """[...document.querySelectorAll('flt-semantics-host *')].map(
            node => node.ariaLabel
                || [...node.childNodes].filter(n => n.nodeType == 3).map(n => n.data).join('')
        ).join(' ')"""
        return " ".join(self.page.evaluate(script).split())

    def sees(self, *phrases, wait=10):
        end = time.monotonic() + wait
        for phrase in phrases:
            while phrase not in (words := self.words()):
                assert time.monotonic() < end, f"{phrase!r} is not in: {words}"
                self.page.wait_for_timeout(50)

    def loses(self, phrase, wait=10):
        end = time.monotonic() + wait
        while phrase in (words := self.words()):
            assert time.monotonic() < end, f"{phrase!r} is still in: {words}"
            self.page.wait_for_timeout(50)

    def until(self, script, wait=15):
        """Playwright's own wait needs `eval`, which the page's policy forbids."""
        end = time.monotonic() + wait
        while not self.page.evaluate(script):
            assert time.monotonic() < end, script
            self.page.wait_for_timeout(20)

    def double_tap(self, name, apart=200):
        place = self.aim(name)
        self.page.mouse.click(*place)
        self.page.wait_for_timeout(apart)
        self.page.mouse.click(*place)
        self.settle()

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def download(self, name):
        with self.page.expect_download() as saved:
            self.tap(name)
        return Path(saved.value.path()).read_bytes()

    def pick(self, name, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.tap(name)
        chooser.value.set_files(paths)
        self.settle()

    def picture(self, box):
        return Image.open(io.BytesIO(self.page.screenshot(clip=box)))

    def shot(self, name):
        """Kept to be looked at. A correct semantics tree can sit over a blank screen."""
        for _attempt in range(20):
            self.page.wait_for_timeout(250)
            picture = self.page.screenshot(path=SHOTS / f"{name}.png")
            if len(Image.open(io.BytesIO(picture)).getcolors(1 << 24)) > 200:
                return
        raise AssertionError(f"{name} is blank")

    def sit_down(self, game, names, *choices):
        self.tap(game)
        for name in names:
            self.type("New player", name, enter=True)
            self.sees(f"{name}, chosen")
        self.tap(*choices, "Start")
        self.sees("Nothing entered yet")
        self.taps = 0
