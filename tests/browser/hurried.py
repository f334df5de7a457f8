"""`chalk` for a finger that never taps twice: no guard, and it says when each event is handled."""

import sys

from flet.messaging.protocol import Message, MessageAction
from flet.messaging.session import Session

from companion.cli import main
from companion.ui.widgets import tap_guard

dispatch = Session.dispatch_event


async def dispatch_and_say_so(session, *event, **more):
    await dispatch(session, *event, **more)
    if session.connection:
        nothing = {"text": "", "is_stderr": False}
        session.connection.send_message(Message(MessageAction.PYTHON_OUTPUT, nothing))


if __name__ == "__main__":
    tap_guard.SETTLING, Session.dispatch_event = 0, dispatch_and_say_so
    sys.exit(main(sys.argv[1:]))
