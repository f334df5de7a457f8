"""What `browser/driver.py` does with a server and a page, done with `Window` alone."""

import asyncio
import threading
import time
from pathlib import Path

from companion.ui.shell.context import AppContext
from tests.browser.driver import PHONE, sit_down
from tests.ui.client import Client


class App:
    """Runs in a thread of its own, as a server would in a process."""

    url = ""

    def __init__(self, data):
        self.data, self.context = data, AppContext(data)
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    def _serve(self):
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._closing.wait())

    def run(self, work, *arguments):
        """Calls it in the app's thread, and lets whatever that sets off at once happen too."""

        async def working():
            result = work(*arguments)
            result = await result if asyncio.iscoroutine(result) else result
            for _turn in range(12):
                await asyncio.sleep(0)
            return result

        return asyncio.run_coroutine_threadsafe(working(), self._loop).result()

    def kill(self):
        if self.context.opened:
            self.run(self.context.opened.close)

    def start(self):
        self.context = AppContext(self.data)

    def move_to(self, data):
        self.kill()
        self.data = data
        self.start()

    def close(self):
        self.kill()
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()


class Hand:
    """Has the methods of `Phone` that need no pixels."""

    fetched = ()

    def __init__(self, app, size=PHONE, scheme="dark", locale="en-GB"):
        self._app, self._device, self.taps = app, (size, scheme, locale), 0

    def open(self, url):
        self._client = self._app.run(Client, self._app.context, *self._device)
        self._app.run(self._client.open, url.partition("#")[2] or "/")
        return self

    def restart(self, server):
        server.kill()
        server.start()
        self.open(server.url)

    def back(self):
        self._app.run(self._client.go, self._client.window.navigator.behind.path)

    def go(self, route):
        """A browser says nothing of the address that it is at already."""
        if route != self._client.page.route:
            self._app.run(self._client.go, route)

    def is_at(self, route):
        assert self._client.page.route == route

    def scroll_to(self, name):
        self._app.run(self._client.key, name)

    def place_of(self, name):
        """Of a key at the table, within its layer."""
        key = self._app.run(self._client.key, name)
        return key.left, key.top, key.width, key.height

    def tap(self, *names):
        for name in names:
            self._app.run(self._client.click, self._app.run(self._client.key, name))
            self.taps += 1

    def type(self, label, words, *, enter=False):
        entry = self._app.run(self._client.field, label)
        self._app.run(self._client.send, entry, "change", words)
        if enter:
            self._app.run(self._client.send, entry, "submit", words)

    def words(self):
        return self._app.run(self._client.words)

    def sees(self, *phrases):
        for phrase in phrases:
            self._until(lambda words, phrase=phrase: phrase in words, f"{phrase!r} is not in")

    def loses(self, phrase):
        self._until(lambda words: phrase not in words, f"{phrase!r} is still in")

    def _until(self, holds, complaint):
        end = time.monotonic() + 5
        while not holds(words := self.words()):
            assert time.monotonic() < end, f"{complaint}: {words}"
            time.sleep(0.05)

    def clipboard(self):
        return self._client.clipboard

    def download(self, name):
        self.tap(name)
        return self._client.saved.pop()

    def pick(self, name, *paths):
        files = [(Path(path).name, Path(path).read_bytes()) for path in paths]
        self._app.run(self._client.pick, self._app.run(self._client.key, name), files)
        self.taps += 1

    def shot(self, name):
        """There is nothing to look at."""

    sit_down = sit_down
