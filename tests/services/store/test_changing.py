"""The one way to change the book."""

from functools import partial
from pathlib import Path

import companion
from companion.services import effects
from companion.services.evenings import acts
from companion.services.store.changing import change
from tests.helpers import evening, owed


def test_nothing_else_writes_but_a_tap_a_setting_a_links_use_and_the_caches():
    sources = Path(companion.__file__).parent.rglob("*.py")
    writers = {path.stem for path in sources if "database.write(" in path.read_text("utf-8")}
    assert writers == {"changing", "live", "repository", "links", "summaries", "checkpoints"}


async def test_a_preview_says_what_the_change_then_does(repository):
    deleting = partial(acts.delete, [(await evening(repository)).id])
    before = await owed(repository)
    assert (await effects.preview(repository, deleting)).tab == ["Anna, Bo and Cia are square"]
    assert await owed(repository) == before != []
    await change(repository, deleting)
    assert await owed(repository) == []
