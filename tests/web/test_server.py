import asyncio
import os
import socket
import subprocess
import sys
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from companion.cli import main
from companion.problem import Problem
from companion.web import listening
from companion.web.listening import listen
from tests.browser.driver import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server") / "data")
    yield running
    running.kill()


def get(server, path="/", **headers):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_another_sites_page_is_refused(server):
    assert get(server).status == 200
    assert get(server).getheader("Access-Control-Allow-Origin") is None
    assert get(server, Origin="http://other.example").status == 403
    assert get(server, Host=f"other.example:{server.port}").status == 403
    address = f"ws://127.0.0.1:{server.port}/ws"
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            connect(address, origin=origin, proxy=None)


def test_a_taken_port_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 1
    assert "cannot be used" in capsys.readouterr().err


@pytest.mark.parametrize("lan", [False, True])
def test_a_port_is_not_shared_where_the_system_would_allow_it(monkeypatch, lan):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(socket, "create_server", lambda address: pytest.fail("it was bound"))
        with pytest.raises(Problem, match="cannot be used"):
            listen(taken.getsockname()[1], lan=lan)


def test_on_windows_it_runs_on_the_selector_loop_below_its_limit(monkeypatch):
    async def serve(server, sockets):
        seen.append((type(asyncio.get_running_loop()), server.config.limit_concurrency < 512))

    seen = []
    monkeypatch.setattr(listening, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("uvicorn.Server.serve", serve)
    listening.run(print, None)
    assert seen == [(asyncio.SelectorEventLoop, True)]


def test_the_limit_of_open_files_on_macos_is_raised(monkeypatch):
    resource, limits = pytest.importorskip("resource"), []
    monkeypatch.setattr(resource, "getrlimit", lambda which: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", lambda which, both: limits.append(both[0]))
    monkeypatch.setattr("uvicorn.Server.run", lambda server, sockets: None)
    listening.run(print, None)
    assert limits == [2000]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_without_a_display_chalk_says_so_and_uses_the_browser(tmp_path):
    env = {**os.environ, "BROWSER": "echo opened %s", "WSL_DISTRO_NAME": ""}
    env.pop("DISPLAY", None)
    with subprocess.Popen(
        [sys.executable, "-m", "companion"], env=env, stdout=subprocess.PIPE, text=True
    ) as chalk:
        lines = [chalk.stdout.readline() for _ in range(3)]
        chalk.kill()
    assert lines[0] == "No desktop window here (no display), so Chalk opens in your browser.\n"
    assert lines[2].startswith("opened http://127.0.0.1:")
