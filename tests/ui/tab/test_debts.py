"""A debt that is ticked off keeps its row, so that a late second tap ticks nothing."""

import pytest

from companion.ui.shell.context import AppContext
from tests.helpers import owed, stored
from tests.ui.client import Client

pytestmark = pytest.mark.usefixtures("unguarded", "no_failed_taps")


@pytest.mark.parametrize("route", ["/tab", "/evening/1"])
async def test_the_second_half_of_a_double_tap_ticks_nobody_else(tmp_path, route):
    context = AppContext(tmp_path)
    await stored(context.repository, "pay Anna: 10 to Bo; pay Cia: 4 to Dan; end", "swedish")
    client = await Client(context).open(route)
    key = client.key("Mark paid: Anna pays Bo…")
    await client.click(key)
    await client.click(key)
    assert await owed(context.repository) == [("Cia", "Dan", 4, "")]
    assert "Anna pays Bo 10 chips ✓ Paid Cia pays Dan" in client.words()
    if route == "/tab":
        assert {"Anna: 0 chips", "Bo: 0 chips"} <= client.keys().keys()

    await client.click(client.key("Untick…"))
    assert "✓ Paid" not in client.words()
    assert len(await owed(context.repository)) == 2
