"""A static host and a phone's browser, for the phone-only build."""

import gzip
import shutil
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

from tests.browser.driver import Phone, context_options, launch_options


class Host:
    def __init__(self, root):
        self.root, self.sent, self.port = Path(root), [], 0
        self.flowing = threading.Event()  # while it is cleared, a file stops after a megabyte
        self.flowing.set()
        self.held = threading.Event()  # one has stopped
        self.start()

    def start(self):
        sent, flowing, held = self.sent, self.flowing, self.held

        class Handler(SimpleHTTPRequestHandler):
            def log_request(self, code="-", size="-"):
                if code == 200:
                    sent.append(self.path.partition("?")[0])

            def log_error(self, *args):
                pass

            def copyfile(self, source, target):
                target.write(source.read(1 << 20))
                if rest := source.read():
                    held.set()
                    flowing.wait(30)
                    with suppress(ConnectionError):  # a browser that was killed meanwhile
                        target.write(rest)

            def send_head(self):
                del self.headers["If-Modified-Since"]  # whole seconds are too coarse for a test
                return super().send_head()

        self._server = ThreadingHTTPServer(
            ("127.0.0.1", self.port), partial(Handler, directory=self.root), bind_and_activate=False
        )
        self._server.request_queue_size = 128
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def serve_anew(self, site, path):
        self.stop()
        shutil.rmtree(self.root)
        shutil.copytree(site, self.root / path)
        self.sent.clear()
        self.held.clear()
        self.flowing.set()
        self.start()

    def megabytes_sent(self):
        """As a host that compresses would have sent them."""
        files = [self.root / (path[1:] + "index.html" * path.endswith("/")) for path in self.sent]
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


class Profile:
    """A browser that keeps its storage from one start to the next."""

    def __init__(self, chromium, folder):
        self._chromium, self._folder, self.context = chromium, folder, None

    def start(self):
        self.close()
        self.context = self._chromium.launch_persistent_context(
            self._folder, **launch_options(), **context_options()
        )
        return Phone(self.context.pages[0])

    def kill(self):
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if f"--user-data-dir={self._folder}" in " ".join(process.cmdline()):
                    process.kill()
        self.close()

    def close(self):
        if self.context:
            self.context.close()
            self.context = None
