"""Runs on the phone: the card reader, as `page/reader.js` hands it to Python."""

from collections.abc import Callable, Sequence
from typing import Any

import host_js
from pyodide.ffi import JsException, create_proxy

from companion.problem import Problem
from companion.services.camera import looks
from companion.services.camera.looks import LONGEST_SIDE, MOST_PIXELS, PREVIEW_SIDE, Rows
from companion.words.language import _


class PhoneRuntime:
    """A `Runtime`."""

    async def load(self, progress: Callable[[float], None]) -> None:
        try:
            await (await host_js.reader()).load(create_proxy(progress))
        except JsException:
            words = _("The card reader could not be fetched. It needs a connection the first time.")
            raise Problem(words) from None

    async def open(self, data: bytes) -> "_Photo":
        reader = await host_js.reader()
        try:
            opened = await reader.open(data, MOST_PIXELS, LONGEST_SIDE, PREVIEW_SIDE)
        except JsException as error:
            raise (
                looks.too_large() if error.name == "RangeError" else looks.no_picture()
            ) from None
        return _Photo(opened)


class _Photo:
    def __init__(self, opened: Any) -> None:
        self._opened, self.width, self.height = opened, int(opened.width), int(opened.height)
        self.preview = bytes(opened.preview.to_bytes())

    async def run(self, height: int, width: int) -> tuple[Rows, Sequence[float]]:
        indices, quality = (await self._opened.run(height, width)).to_py()
        return [row.tolist() for row in indices], quality.tolist()
