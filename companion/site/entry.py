"""What the phone's Python runs."""

import json
from collections.abc import Sequence

import pocket_js

from companion.ui.launch import launch, quick_start

with quick_start():
    from companion.storage.errors import not_kept


class BrowserPocket:
    @property
    def persistent(self) -> bool:
        return bool(pocket_js.persistent)

    async def keep(self) -> None:
        if failure := await pocket_js.keep():
            raise not_kept(failure)

    def show_at_start(self, score: Sequence[tuple[str, int]]) -> None:
        pocket_js.show_at_start(json.dumps(score))

    def drawn(self) -> None:
        pocket_js.drawn()


launch(pocket=BrowserPocket())
