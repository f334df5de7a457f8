"""The pub's Wi-Fi drops a scorer."""

import socket
import threading
from contextlib import suppress

import pytest
from PIL import ImageChops, ImageStat

from companion.services.league import founding, links, running
from companion.services.people import history
from companion.services.play import habits
from tests.browser.test_boards import prepared

pytestmark = pytest.mark.browser
KITES, HAWKS = "Kites", "Hawks"
SLATE = {"x": 0, "y": 50, "width": 390, "height": 150}


class WiFi:
    """Passes connections on to the server, except while it is down."""

    def __init__(self, server_port):
        self._server_port, self._open, self.up = server_port, [], True
        self._flowing = threading.Event()
        self._flowing.set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self):
        """Nothing gets through, and nobody is told."""
        self._flowing.clear()

    def flow(self):
        self._flowing.set()

    def drop(self):
        self.up = False
        while self._open:
            with suppress(OSError):
                self._open.pop().shutdown(socket.SHUT_RDWR)
        self.flow()

    def close(self):
        self.drop()
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while phone := self._listener.accept()[0]:
                if not self.up:
                    phone.close()
                    continue
                server = socket.create_connection(("127.0.0.1", self._server_port))
                self._open += [phone, server]
                for ends in (phone, server), (server, phone):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)


async def scorers_link(repository):
    await founding.found(repository, "Cup", founding.read_teams("Kites\nHawks"), founding.Format())
    session = await running.open_table(repository, 1, 1, 1)
    await habits.remember(
        repository, repository.live_session(session), habits.Habits(habits.Way.QUICK)
    )
    return (await links.grant(repository, links.Role.SCORER, session)).token


def test_a_stall_shows_and_so_does_a_tap_that_it_lost(server, phones):
    token, wifi = prepared(server, scorers_link), WiFi(server.port)
    phone = phones().open(f"{wifi.url}link/{token}/")
    banner, warning = (phone.page.get_by_text(words) for words in ("Reconnecting", "your last tap"))

    wifi.stall()
    phone.press(f"High to {KITES}")
    banner.wait_for(timeout=5000)
    wifi.flow()
    banner.wait_for(state="detached")
    phone.sees(f"{KITES}: 1.")
    assert not warning.count()

    wifi.stall()
    phone.press(f"Low to {KITES}")
    banner.wait_for(timeout=5000)
    wifi.drop()
    wifi.up = True
    warning.wait_for()
    phone.sees(f"{KITES}: 1.")
    phone.shot("lost-tap")
    phone.tap(f"Low to {KITES}")
    phone.sees(f"{KITES}: 2.")
    assert not warning.count()

    wifi.stall()  # with no tap at all
    banner.wait_for(timeout=6000)
    wifi.close()


def test_a_link_that_ends_while_its_scorer_is_away_says_so_until_it_works_again(server, phones):
    token, wifi = prepared(server, scorers_link), WiFi(server.port)
    phone = phones().open(f"{wifi.url}link/{token}/")
    wifi.drop()
    phone.page.get_by_text("Reconnecting").wait_for()
    prepared(server, lambda repository: history.set_deleted(repository, 1, deleted=True))
    wifi.up = True
    not_in_use = phone.page.locator("#reconnecting", has_text="This link is not in use")
    not_in_use.wait_for()

    prepared(server, lambda repository: history.set_deleted(repository, 1, deleted=False))
    not_in_use.wait_for(state="detached")
    phone.settle()
    phone.tap(f"High to {KITES}")
    phone.sees(f"{KITES}: 1.")

    wifi.drop()
    prepared(server, links.revoke)
    wifi.up = True
    not_in_use.wait_for()
    wifi.close()


@pytest.mark.slow
def test_the_screen_is_right_after_a_short_drop_and_a_long_one(server, phones):
    token, wifi = prepared(server, scorers_link), WiFi(server.port)
    phone = phones().open(f"{wifi.url}link/{token}/")
    phone.sees("match 0–0")
    phone.tap(f"High to {KITES}")
    for length, key, score in (
        ("short", f"Low to {KITES}", f"{KITES}: 2."),
        ("long", f"Hang to {HAWKS}", f"{HAWKS}: 3."),
    ):
        before = phone.picture("connected", SLATE).convert("L")
        wifi.drop()
        phone.page.get_by_text("Reconnecting").wait_for()
        phone.page.wait_for_timeout(2000)
        if length == "long":
            server.forget_windows()
        during = phone.picture("reconnecting", SLATE).convert("L")
        difference = ImageStat.Stat(ImageChops.difference(before, during)).mean[0]
        assert difference < 22  # dimming makes about 12, and a blank screen 30 or more
        wifi.up = True
        phone.page.get_by_text("Reconnecting").wait_for(state="detached", timeout=60_000)
        phone.settle()
        phone.tap(key)
        phone.sees(score)
        phone.shot(f"reconnected-{length}")
    phone.tap("Undo")
    phone.sees(f"{HAWKS}: 0.")
    wifi.close()

    organiser = phones().open(server.url)
    organiser.sees("Round 1", "Table 1 · in the app")
    organiser.tap("Table 1: Paper", "Save")
    organiser.sees("Type in the bullseyes first")
    organiser.type("Bullseyes: Kites", "2", enter=True)
    organiser.tap("Walkover to Hawks")
    organiser.sees("This match stands at 2–0")
    organiser.tap("Go back", "Table 1: Score", f"Game to {KITES}", "Menu", "End the session…")
    organiser.sees("Round 1", "Table 1 · typed in")
