"""What the phone's Python runs."""

import json
from collections.abc import Sequence

import host_js

from companion.ui.launch import launch, quick_start

with quick_start():
    from companion.storage.errors import not_persisted


class Host:
    """The browser, as `page/python.js` hands it to Python."""

    @property
    def persistent(self) -> bool:
        return bool(host_js.persistent)

    async def persist(self) -> None:
        if failure := await host_js.persist():
            raise not_persisted(failure)

    def show_at_start(self, score: Sequence[tuple[str, int]]) -> None:
        host_js.show_at_start(json.dumps(score))

    def drawn(self) -> None:
        host_js.drawn()


launch(host=Host())
