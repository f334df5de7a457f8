"""Playing on with the same people."""

from companion.services.play import starting
from companion.ui.shell import routes
from companion.ui.shell.window import Window


async def again(window: Window, session: int) -> None:
    """Starts a new session with the same players and rules."""
    new = await starting.start(window.repository, starting.same_table(window.repository, session))
    await window.go(routes.AtTable(new))
