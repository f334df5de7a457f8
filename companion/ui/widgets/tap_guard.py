"""No tap counts on a key that has only just appeared under the finger, or only just been tapped."""

import time

SETTLING = 0.35  # seconds. The two taps of a double tap come up to 0.3 apart.


class KeyClock:
    """When one key last appeared or was tapped. A key that `repeats` may be tapped in a burst."""

    def __init__(self, *, repeats: bool = False) -> None:
        self.since = time.monotonic()
        self._repeats = repeats

    def admits_tap(self) -> bool:
        now = time.monotonic()
        if now - self.since < SETTLING:
            return False
        if not self._repeats:
            self.since = now
        return True


class TapGuard:
    """Hands out one window's clocks."""

    def __init__(self) -> None:
        self._unsent: list[KeyClock] = []
        self._page = ""
        self._before: list[tuple[str, KeyClock]] = []
        self._buttons: list[tuple[str, KeyClock]] = []

    def new_key(self, *, repeats: bool = False) -> KeyClock:
        self._unsent.append(KeyClock(repeats=repeats))
        return self._unsent[-1]

    def begin_page(self, address: str) -> None:
        self._before = self._buttons if address == self._page else []
        self._page, self._buttons = address, []

    def page_button(self, name: str, *, repeats: bool = False) -> KeyClock:
        """A page is built anew for every tap, so a button is known by its name and its place."""
        place = len(self._buttons)
        same = place < len(self._before) and self._before[place][0] == name
        clock = self._before[place][1] if same else self.new_key(repeats=repeats)
        self._buttons.append((name, clock))
        return clock

    def sent(self) -> None:
        """New keys are timed from now, however long they took to build."""
        for clock in self._unsent:
            clock.since = time.monotonic()
        self._unsent.clear()
