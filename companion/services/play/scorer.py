"""What the table's keys and forms write to."""

from typing import Any, Protocol

from companion.rules.events import Events
from companion.rules.position import Position
from companion.services.store.signals import Signal
from companion.words.names import Names


class Scorer(Protocol):
    """A live session, or the draft of a correction."""

    id: int  # of the session
    watchers: Signal
    version: int

    @property
    def names(self) -> Names: ...
    @property
    def position(self) -> Position[Any]: ...
    async def record(
        self, events: Events, expected_version: int, by: object = None, drop: int = 0
    ) -> None: ...
    async def join(self, name: str, expected_version: int) -> None: ...
