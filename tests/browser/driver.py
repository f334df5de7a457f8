"""Drives the app as a user does: real clicks on what a screen reader would name."""

import base64
import os
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from string import Template
from urllib.parse import urlencode

from PIL import Image

from companion.cli import main

ROOT = Path(__file__).parents[2]
SHOTS = ROOT / "build" / "screenshots"
PHONE, SMALL_PHONE, LAPTOP = (390, 844), (360, 640), (1280, 800)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SETTLING = 0.37  # seconds in which a key that has just appeared takes no tap
WATCH = Template(Path(__file__).with_name("watch.js").read_text()).substitute(guard=SETTLING * 1000)
CHALK = sys.executable, "-m", "companion"
HURRIED = sys.executable, "-m", "tests.browser.hurried"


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
        "reduced_motion": "reduce",  # motion is dear without a graphics card
        **more,
    }


def chalk(*arguments, text=""):
    command = [*CHALK, *arguments]
    run = subprocess.run(command, input=text.encode(), check=True, capture_output=True, cwd=ROOT)
    return run.stdout.decode()


def import_into(data, *files):
    """In a thread, since Playwright holds this one's event loop and a process is slow to start."""
    with ThreadPoolExecutor() as pool:
        command = ["import", "--another-game", "--data", *map(str, (data, *files))]
        assert pool.submit(main, command).result() == 0


class Server:
    def __init__(self, data, *flags, command=CHALK, cwd=ROOT):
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

    def move_to(self, data):
        """For a hurried server, which then has no windows and no errors."""
        self.data = data
        if self.process.poll() is None:
            self._tell(urlencode({"folder": data}))
        else:
            self.start()
        self._log.write_text("")

    def forget_windows(self):
        """For a hurried server: as when they have been away for too long."""
        self._tell("")

    def _tell(self, query):
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("POST", f"/test/?{query}")
            assert connection.getresponse().status == 200

    @property
    def errors(self):
        return self._log.read_text()


def by_rules(preset):
    """The taps at set-up that choose it."""
    return "Rules: …", f"{preset}…", "Done"


def by_way(way):
    return "Keeping score: …", f"{way}…"


def playing_for(choice):
    return "Playing for: …", f"{choice}…", "Done"


def win_a_game(phone, side):
    """On the Quick pad."""
    while f"Won by {side}" not in phone.words():
        phone.tap(f"The rest to {side}…")


def sit_down(phone, game, names, *choices):
    phone.tap(game)
    if "New player Add" not in phone.words():
        phone.tap("New player")
    for name in names:
        phone.type("New player", name, enter=True)
        phone.sees(f"{name}, chosen")
    phone.tap(*choices, "Start. …")
    phone.sees("Ask the referee")
    phone.taps = 0


class Phone:
    def __init__(self, page):
        self.page = page
        self.taps, self._devtools = 0, None
        page.set_default_timeout(15_000)
        page.add_init_script(WATCH)
        self.fetched = []
        page.on("response", lambda response: self.fetched.append(response.url))

    def open(self, url):
        self.page.goto(url)
        return self.wake()

    def restart(self, server):
        server.kill()
        self.page.goto("about:blank")  # first, or it would race to reconnect
        server.start()
        self.open(server.url)

    def wake(self, wait=90_000):
        """Turns on what a screen reader hears, and waits for the first screen."""
        self.page.locator("flt-semantics-placeholder").wait_for(state="attached", timeout=wait)
        self.page.evaluate("document.querySelector('flt-semantics-placeholder').click()")
        self.page.get_by_role("button").first.wait_for(timeout=wait)
        self.page.locator("#splash").wait_for(state="detached")
        self.page.evaluate("settled(0)")
        return self

    def go(self, route):
        """By the address bar, on a hurried server."""
        since = self.page.evaluate("route => (location.hash = route, performance.now())", route)
        self.until(f"() => handledAt > {since}")
        self.settle()

    def back(self):
        """The browser's own."""
        self.page.go_back()

    def is_at(self, route):
        """The site's own address, with no hash, is Home's."""
        self.until(f"() => (location.hash || '#/') == '#{route}'")

    def scroll_to(self, name):
        self.reach(self.key(name))

    def place_of(self, name):
        return self.key(name).bounding_box()

    def key(self, name):
        """By its whole name, or by how it starts if that ends in `…`."""
        if name.endswith("…"):
            name = re.compile("^" + re.escape(name[:-1]).replace("/", r"\/"))
        return self.page.get_by_role("button", name=name, exact=True).first

    def tap(self, *names):
        for name in names:
            if name == "Dismiss":  # on a slow machine the notice may go by itself meanwhile
                self._wait_for_the_guard()
                self.key(name).evaluate_all("keys => keys.forEach(key => key.click())")
                self.taps += 1
            else:
                self.press(name)
            self.settle()

    def press(self, name):
        """With no wait for Chalk's answer, for a key that the browser itself answers."""
        self.page.mouse.click(*self.aim(name))
        self.taps += 1

    def aim(self, name):
        """The middle of a key, once it can be tapped."""
        box = self.reach(self.key(name), enabled=True)
        if not box["tappable"]:
            self._wait_for_the_guard()
            box = self.reach(self.key(name), enabled=True)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _wait_for_the_guard(self):
        self.until("() => tappable()")

    def reach(self, locator, *, enabled=False):
        """Scrolls with the wheel until it is in view, and says where it is."""
        size, began, turns = self.page.viewport_size, time.monotonic(), 0
        while (waited := time.monotonic() - began) < 15:
            box = locator.evaluate_all("nodes => nodes.map(whereIs)[0]")
            if box and box["inView"] and not (enabled and box["disabled"]):
                return box
            if not (box and box["inView"]) and waited > 0.3:  # it has had time to appear
                down = box["y"] > size["height"] / 2 if box else turns % 60 < 30
                self.page.mouse.move(size["width"] / 2, size["height"] / 2)
                self.page.mouse.wheel(0, size["height"] / (3 if down else -3))
                turns += 1
                self.page.evaluate("twoFrames()")
            else:
                self.page.wait_for_timeout(20)
        raise AssertionError(f"{locator} cannot be reached:\n{self.words()}")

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
        """Until the last touch or key has been answered, and the screen is still."""
        self.page.evaluate("settled(touched)")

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

    def double_tap(self, name, apart=200, arrives_after=None):
        """Each half says when the finger came down, however late a busy machine passes it on."""
        (x, y), browser = self.aim(name), self.page.context.new_cdp_session(self.page)
        first = time.time()
        for came_down, wait in (first, 0), (first + apart / 1000, arrives_after or apart):
            self.page.wait_for_timeout(wait)
            for kind in ("mousePressed", "mouseReleased"):
                click = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": came_down}
                browser.send("Input.dispatchMouseEvent", {"type": kind, **click})
        self.settle()

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def download(self, name):
        with self.page.expect_download() as saved:
            self.press(name)
        self.settle()
        return Path(saved.value.path()).read_bytes()

    def pick(self, name, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.press(name)
        chooser.value.set_files(paths)
        self.settle()

    def picture(self, name, box):
        """Part of a shot, which waits for the pixels."""
        self.shot(name)
        left, top = box["x"], box["y"]
        with Image.open(SHOTS / f"{name}.png") as whole:
            return whole.crop((left, top, left + box["width"], top + box["height"]))

    def shot(self, name, colours=200):
        """Kept to be looked at. A correct semantics tree can sit over a blank screen."""
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        path, end = SHOTS / f"{name}.png", time.monotonic() + 10
        path.parent.mkdir(parents=True, exist_ok=True)
        while time.monotonic() < end:
            self.page.evaluate("window.twoFrames?.()")
            taken = self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
            path.write_bytes(base64.b64decode(taken["data"]))
            if Image.open(path).getcolors(colours) is None:  # it has more than that
                return
        raise AssertionError(f"{name} is blank")

    sit_down = sit_down
