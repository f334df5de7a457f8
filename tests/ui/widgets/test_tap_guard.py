import asyncio
from types import SimpleNamespace

import pytest

from companion.ui.widgets import surface, tap_guard, theme
from companion.ui.widgets.faces import Plate
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.scene import Layer, Piece, Scene

BOX = Box(0, 0, 50, 50)


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr(tap_guard, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    return now


class Keypad:
    """A scene of one key, in a window that only guards its taps."""

    def __init__(self):
        self.guard, self.done = tap_guard.TapGuard(), []
        self.palette, self.text_scale, self.keyboard = theme.DARK, 1, False
        self.is_wide = False
        surface.current.set(self)
        self.scene = Scene(100, 100, self)
        self.answer = lambda: None

    def in_turn(self, effect_now):
        self.done.append(effect_now())

    def in_browser(self, effect):
        return None

    def show(self, name, meaning=None, box=BOX):
        self.scene.show([Layer("keys", BOX, [Piece(name, box, Plate(), name, name, meaning)])])
        self.guard.sent()

    async def act(self, action, clock):
        if clock.admits_tap():
            action()
            self.answer()
            clock.answered()

    async def tap(self):
        [layer] = self.scene.control.controls
        [holder] = layer.content.content.controls
        await holder.content.content.on_click()


@pytest.mark.parametrize("apart", [0.04, 0.13, 0.3])
@pytest.mark.parametrize(
    "then",
    [("Count",), ("Kick",), ("Count", "chosen"), ("Count", None, BOX.moved(0, 9))],
    ids=["the same key", "a new key", "a new meaning", "a new place"],
)
async def test_a_double_tap_counts_once_whatever_comes_under_the_finger(clock, apart, then):
    pad = Keypad()
    pad.show("Count")
    clock.seconds = 1
    await pad.tap()
    pad.show(*then)
    clock.seconds += apart
    await pad.tap()
    assert pad.done == ["Count"]
    clock.seconds += 0.4
    await pad.tap()
    assert pad.done == ["Count", then[0]]


async def test_a_double_tap_counts_once_however_long_the_first_half_takes(clock):
    pad = Keypad()
    pad.show("2 cards left")
    clock.seconds = 1
    pad.answer = lambda: setattr(clock, "seconds", clock.seconds + 5)
    await pad.tap()
    clock.seconds += 0.01  # the second half has been waiting to be read
    await pad.tap()
    assert pad.done == ["2 cards left"]
    clock.seconds += 0.2
    await pad.tap()
    assert pad.done == ["2 cards left"] * 2


async def test_a_key_that_stays_can_be_tapped_straight_after_another(clock):
    pad = Keypad()
    pad.show("Low")
    clock.seconds = 1
    pad.show("Low")
    await pad.tap()
    assert pad.done == ["Low"]


def test_on_a_page_a_button_that_moves_up_waits_and_a_stepper_may_be_hammered(clock):
    guard = tap_guard.TapGuard()

    def draw(*debts):
        guard.begin_page("/tab")
        clocks = guard.page_button("More", repeats=True), *map(guard.page_button, debts)
        guard.end_page()
        return clocks

    draw("Paid: Anna", "Paid: Cia")
    clock.seconds = 1
    more, paid = draw("Paid: Cia")
    assert [more.admits_tap(), more.admits_tap(), paid.admits_tap()] == [True, True, False]


async def test_a_button_keeps_its_clock_when_two_drawings_overlap():
    guard = tap_guard.TapGuard()

    async def draw():
        guard.begin_page("/send")
        await asyncio.sleep(0)
        clock = guard.page_button("Send to a chat")
        guard.end_page()
        return clock

    first = await draw()
    assert await asyncio.gather(draw(), draw()) == [first, first]
