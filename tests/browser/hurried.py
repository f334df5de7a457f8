"""`chalk` for a finger that never taps twice: no guard, and it says when each event is handled.

The tests share one, and tell it under `/test/` to open another folder or to forget its windows.
"""

import asyncio
import sys
from pathlib import Path

from flet.messaging.protocol import Message, MessageAction
from flet.messaging.session import Session
from flet_web.fastapi import app_manager
from starlette.requests import Request
from starlette.responses import Response

from companion.cli import main
from companion.ui.widgets import tap_guard
from companion.web import server

dispatch, chalk_app = Session.dispatch_event, server.chalk_app


async def dispatch_and_say_so(session, *event, **more):
    await dispatch(session, *event, **more)
    if session.connection:
        nothing = {"text": "", "is_stderr": False}
        session.connection.send_message(Message(MessageAction.PYTHON_OUTPUT, nothing))


def obedient_app(context, **more):
    app = chalk_app(context, **more)

    async def obey(scope, receive, send):
        if not scope.get("path", "").startswith("/test/"):
            return await app(scope, receive, send)
        for session in list(app_manager._FletAppManager__sessions):
            await app_manager.delete_session(session)
        await asyncio.sleep(0.05)  # in which whatever they were waiting for gives up
        if folder := Request(scope).query_params.get("folder"):
            if context.opened:
                context.opened.close()
            context.folder, context.opened = Path(folder), None
        return await Response()(scope, receive, send)

    return obey


if __name__ == "__main__":
    tap_guard.SETTLING = tap_guard.BACKLOG = 0
    Session.dispatch_event = dispatch_and_say_so
    server.chalk_app = obedient_app
    sys.exit(main(sys.argv[1:]))
