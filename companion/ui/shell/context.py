"""What all the windows of one running app share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from companion.paths import PHONES, built_for
from companion.services.camera.availability import computer_can_read, computer_runtime
from companion.ui.shell.host import BrowserHost

if TYPE_CHECKING:
    from companion.services.camera.looks import Runtime
    from companion.services.store.repository import Repository


class Sharing(Protocol):
    """The server, where there is one."""

    @property
    def on_network(self) -> bool: ...
    def addresses(self, token: str) -> list[str]: ...


class Uploads(Protocol):
    """How a browser's picked file reaches the server."""

    async def fetch(self, size: int, send_to: Callable[[str], Awaitable[None]]) -> bytes: ...


@dataclass
class AppContext:
    """The data folder, and the browser or server that the app runs in."""

    folder: Path
    host: BrowserHost | None = None
    sharing: Sharing | None = None
    uploads: Uploads | None = None
    opened: "Repository | None" = field(default=None, init=False)
    _checked: bool = field(default=False, init=False)

    @property
    def repository(self) -> "Repository":
        """Opened on first use, so that a file that cannot be opened is reported on screen."""
        if self.opened is None:
            from companion.services.store.repository import Repository

            self.opened = Repository(self.folder, self.host.persist if self.host else None)
        return self.opened

    @property
    def is_a_phone_app(self) -> bool:
        """Returns whether this is a package for a phone, as against the site in its browser."""
        return built_for() in PHONES

    @property
    def has_camera(self) -> bool:
        return self.host.has_camera if self.host else computer_can_read()

    @property
    def card_reader(self) -> "Runtime":
        return self.host.card_reader if self.host else computer_runtime()

    async def check_file_once(self) -> None:
        """Reads the file through for damage, and backs it up if that is due."""
        if self.opened and not self._checked:
            from companion.services.files import backups

            self._checked = True
            await backups.back_up_if_due(self.opened)
