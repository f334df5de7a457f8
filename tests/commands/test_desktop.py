"""What `chalk` does when Flet's desktop client cannot be had, or does not work."""

import io
import os
import shutil
import signal
import ssl
import subprocess
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from math import inf
from urllib.request import urlopen

import flet_desktop
import pytest

from companion.commands import desktop

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the clients are scripts")

# Asks for the app as Flet's client does, waits for the answer, and exits.
CONNECTING = f"""#!{sys.executable}
import socket, sys, msgpack
hello = b"\\0" + msgpack.packb([1, dict(session_id="", page_name="", page=dict(route="/"))])
with socket.socket(socket.AF_UNIX) as app:
    app.connect(sys.argv[1])
    app.sendall(len(hello).to_bytes(4, "little") + hello)
    app.recv(1)
"""


@pytest.fixture
def client(tmp_path, monkeypatch):
    """Where Flet keeps its client, in an empty home folder."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("FLET_DESKTOP_FLAVOR", "light")
    monkeypatch.setenv("SSL_CERT_FILE", "")  # or Chalk's choice would outlast the test
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.chdir(tmp_path)
    return tmp_path / f".flet/client/flet-desktop-light-{flet_desktop.version.version}/flet/flet"


def install(client, program):
    client.parent.mkdir(parents=True)
    client.write_text(program)
    client.chmod(0o755)


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("#!/bin/sh\nexit 127", "stopped as it started: exit status 127"),
        ("#!/bin/sh\nexit 0", "stopped as it started: exit status 0"),  # as the Mac's `open` does
        ("#!/bin/sh\nkill -KILL $$", "stopped as it started: Killed"),
        (CONNECTING + "sys.exit(1)", "stopped as it started: exit status 1"),
        ("for another processor", "could not be run: .*Exec format error"),
    ],
    ids=["fails", "never connects", "is killed", "connects and fails", "cannot be run"],
)
def test_a_client_that_dies_as_it_starts_is_no_window(client, program, cause, monkeypatch):
    monkeypatch.setattr(desktop, "STARTING", inf)
    install(client, program)
    with pytest.raises(desktop.NoWindow, match=cause):
        desktop.show_window(None)


@pytest.mark.parametrize(
    ("program", "starting"),
    [(CONNECTING, inf), (CONNECTING + "sys.exit(134)", 0), ("#!/bin/sh\nkill -TERM $$", inf)],
    ids=["closed at once", "aborts as it is closed", "stopped"],
)
def test_a_window_that_the_user_ends_gives_no_browser(client, program, starting, monkeypatch):
    monkeypatch.setattr(desktop, "STARTING", starting)
    install(client, program)
    handler = signal.getsignal(signal.SIGINT)
    desktop.show_window(None)
    assert signal.getsignal(signal.SIGINT) == handler


def test_after_a_dead_client_chalk_gives_the_cause_and_the_browser(client):
    install(client, "#!/bin/sh\necho 'libgtk-3.so.0: cannot open' >&2\nexit 127")
    with subprocess.Popen(
        [sys.executable, "-m", "companion"],
        env=os.environ | {"BROWSER": "echo opened %s"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as chalk:
        try:
            clients_words, cause, _address, opened = (chalk.stdout.readline() for _ in range(4))
            assert clients_words == "libgtk-3.so.0: cannot open\n"
            assert "(its client stopped as it started: exit status 127)" in cause
            with urlopen(opened.removeprefix("opened ").strip()) as page:
                assert b"<title>Chalk" in page.read()
        finally:
            chalk.terminate()
        assert "Traceback" not in chalk.stdout.read()


class Release(BaseHTTPRequestHandler):
    def do_GET(self):
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            archive.addfile(tarfile.TarInfo("flet/flet"))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(packed.getvalue())


@pytest.fixture
def release(client, tmp_path):
    """The certificate and address of a server of our own that has the client."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    make = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    make += " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run(make.split(), check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("certificate.pem", "key.pem")
    with HTTPServer(("127.0.0.1", 0), Release) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield tmp_path / "certificate.pem", f"https://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.mark.parametrize("trusted", [True, False])
def test_the_download_trusts_what_certifi_does_and_names_a_failure(client, release, trusted):
    file, address = release
    script = f"""
import certifi
if {trusted}:
    certifi.where = lambda: {str(file)!r}
from companion.commands.desktop import _require_a_client
_require_a_client()"""
    env = os.environ | {"FLET_CLIENT_URL": address, "no_proxy": "127.0.0.1"}
    del env["SSL_CERT_FILE"]
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert client.exists() == trusted
    assert ("could not be downloaded: [SSL: CERTIFICATE_VERIFY_FAILED]" in done.stderr) != trusted
