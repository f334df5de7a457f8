"""Runs on the phone: the card reader, as `page/reader.js` hands it to Python."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import host_js
from pyodide.ffi import JsException, create_proxy

from companion.services.camera.looks import (
    LONGEST_SIDE,
    MOST_PIXELS,
    PREVIEW_SIDE,
    SWATCH_SIDE,
    Rows,
)
from companion.services.camera.phone_errors import explained


class PhoneRuntime:
    """A `Runtime`."""

    async def load(self, progress: Callable[[float], None]) -> None:
        with _explaining():
            reader = await _reader()
            await reader.load(create_proxy(progress))

    async def open(self, data: bytes) -> "_Photo":
        with _explaining():
            reader = await _reader()
            sides = LONGEST_SIDE, PREVIEW_SIDE, SWATCH_SIDE
            return _Photo(await reader.open(data, MOST_PIXELS, *sides))


class _Photo:
    def __init__(self, opened: Any) -> None:
        self._opened = opened
        self.width = int(opened.width)
        self.height = int(opened.height)
        self.preview = bytes(opened.preview.to_bytes())
        self.swatch = bytes(opened.swatch.to_bytes())

    async def run(self, height: int, width: int) -> tuple[Rows, Sequence[float]]:
        with _explaining():
            indices, quality = (await self._opened.run(height, width)).to_py()
            return [row.tolist() for row in indices], quality.tolist()


async def _reader() -> Any:
    try:
        return await host_js.reader()
    except JsException as error:  # a window with no offline copy fetches even this
        raise explained("NoConnection", error.message) from None


@contextmanager
def _explaining() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise explained(error.name, error.message) from None
    except MemoryError:
        raise explained("NoMemory", "") from None
