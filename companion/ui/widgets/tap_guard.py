"""Tells a tap from a finger's bounce."""

import time

BOUNCE = 0.25  # seconds

_ANY_KEY = object()


class TapGuard:
    """A second tap on a key straight after the first is a bounce."""

    def __init__(self) -> None:
        self._key: object = None
        self._at = 0.0

    def admits(self, key: object) -> bool:
        now = time.monotonic()
        if key is not None and self._key in (key, _ANY_KEY) and now - self._at < BOUNCE:
            return False
        self._key, self._at = key, now
        return True

    def hold_all(self) -> None:
        """Other keys are now under the finger that may still bounce."""
        self._key = _ANY_KEY
