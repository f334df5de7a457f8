"""Playing on with the same people."""

from companion.services.play import starting
from companion.ui.shell import routes
from companion.ui.shell.window import Window


async def again(window: Window, session: int) -> None:
    """Starts a new session with the same players and rules."""
    plan = starting.same_table(window.repository, session)
    new = await starting.start(window.repository, plan)
    await window.go(routes.AtTable(new))
