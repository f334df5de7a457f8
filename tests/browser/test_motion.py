import pytest

from tests.helpers import session

pytestmark = [pytest.mark.browser, pytest.mark.slow]


@pytest.mark.parametrize(("motion", "arrives"), [("no-preference", True), ("reduce", False)])
def test_the_points_arrive_one_by_one_unless_the_device_asks_for_less_motion(
    server, store, phones, motion, arrives
):
    store(session("deal; high Bo; low Bo; jack none", "pub"))
    phone, patches = phones(reduced_motion=motion), []
    phone.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda sent: patches.append(sent))
    )
    phone.open(f"{server.url}#/table/1").page.wait_for_timeout(1000)  # in which Chalk asks
    patches.clear()
    phone.tap("Game to Bo & Dan")
    phone.page.wait_for_timeout(2000)
    drawn = [patch for patch in patches if isinstance(patch, bytes)]
    high, low = (
        next(place for place, patch in enumerate(drawn) if reason in patch)
        for reason in (b"\nHeld the highest", b"\nCaptured the lowest")
    )
    assert (high < low) == arrives
