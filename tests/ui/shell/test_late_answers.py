"""The client may answer a call after its control has gone, which must not stop the app."""

import asyncio

from flet.messaging.protocol import MessageAction

from companion.ui.shell.context import AppContext
from tests.helpers import stored
from tests.ui.client import Client


class SlowCamera(Client):
    """Takes the picture of a slate only when it is told to."""

    def send_message(self, message):
        if message.action is MessageAction.INVOKE_METHOD and message.body.name == "capture":
            self.asked.set_result(message.body)
        else:
            super().send_message(message)


async def test_leaving_share_while_its_picture_is_taken(tmp_path, unguarded):
    context = AppContext(tmp_path)
    await stored(context.repository, "result 14-3; end")
    client = SlowCamera(context)
    client.asked = client.loop.create_future()
    await client.open("/table/1/share")
    call = await asyncio.wait_for(client.asked, 5)
    await client.go("/more")
    assert call.control_id not in client.session.index
    client.session.handle_invoke_method_results(call.control_id, call.call_id, None, "gone")
    await client.click(client.key("Groups…"))
    assert "Another group" in client.words()
    context.repository.close()
