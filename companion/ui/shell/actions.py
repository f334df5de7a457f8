"""Running what a tap or a timer sets off, so that no failure goes untold."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from contextvars import copy_context

from companion.problem import Problem
from companion.ui.widgets.surface import Action
from companion.words.language import _


class ActionRunner:
    """`prepare` is called before each action, and `report` with whatever went wrong in it."""

    def __init__(
        self, prepare: Callable[[], None], report: Callable[[Problem], Awaitable[None]]
    ) -> None:
        self._prepare = prepare
        self._report = report
        self.is_closed = False  # so a timer has no page left to change
        self._context = copy_context()  # holds Flet's current page, for work set off elsewhere
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self, action: Action) -> None:
        self._prepare()
        try:
            result = action()
            if inspect.isawaitable(result):
                await result
        except Problem as problem:
            await self._report(problem)
        except Exception as error:
            logging.getLogger(__name__).exception("A tap failed")
            words = _("That did not work ({cause}). Your scores are as they were stored.")
            await self._report(Problem(words.format(cause=type(error).__name__)))

    def later(self, action: Action, seconds: float = 0) -> None:
        """Safe to call from another window's tap."""

        async def run() -> None:
            await asyncio.sleep(seconds)
            if not (seconds and self.is_closed):
                await self.run(action)

        task = asyncio.create_task(run(), context=self._context.copy())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
