"""What all the windows of one running app share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from companion.services.store.repository import Repository


class BrowserHost(Protocol):
    """The browser that the phone-only build lives in."""

    @property
    def persistent(self) -> bool: ...
    async def persist(self) -> None: ...
    def show_at_start(self, score: Sequence[tuple[str, int]]) -> None: ...
    def drawn(self) -> None: ...


class Sharing(Protocol):
    """The server, where there is one."""

    @property
    def on_network(self) -> bool: ...
    def addresses(self, token: str) -> list[str]: ...
    def qr_code(self, address: str) -> bytes: ...


@dataclass
class AppContext:
    folder: Path
    host: BrowserHost | None = None
    sharing: Sharing | None = None
    checked: bool = False  # the file has been read through, and backed up if that was due
    opened: Repository | None = field(default=None, init=False)

    @property
    def repository(self) -> Repository:
        """Opened on first use, so that a file that cannot be opened is reported on screen."""
        if self.opened is None:
            self.opened = Repository(self.folder, self.host.persist if self.host else None)
        return self.opened
