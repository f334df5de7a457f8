"""Shows how far a long recount has got, as after an upgrade that needs one."""

import time
from collections.abc import Awaitable, Callable
from functools import partial

from companion.ui.shell.context import AppContext
from companion.ui.shell.screen import Screen
from companion.ui.widgets.text import on_slate
from companion.words.language import _

MANY = 20  # sessions. Fewer are counted by the first screen that needs them
_EVERY = 0.5  # seconds


class Counting:
    """While it has a `screen`, the window shows that."""

    def __init__(self, context: AppContext, draw: Callable[[], Awaitable[None]]) -> None:
        self.screen: Callable[[], Screen] | None = None
        self._context = context
        self._draw = draw

    async def run(self) -> None:
        total, shown = self._context.repository.uncounted(), 0.0
        if total < MANY:
            return
        from companion.services.store import summaries

        try:
            async for left in summaries.counting(self._context.repository):
                if time.monotonic() - shown > _EVERY:
                    self.screen = partial(_progress, max(total - left, 0), total)
                    await self._draw()
                    if self._context.host:
                        self._context.host.drawn()
                    shown = time.monotonic()
        finally:
            self.screen = None


def _progress(done: int, total: int) -> Screen:
    how_far = _("{done} of {total}").format(done=done, total=total)
    safe = _("Your scores are safe, also if you close Chalk meanwhile.")
    return Screen("Chalk", [on_slate(_("Counting the history"), how_far, safe)], has_back=False)
