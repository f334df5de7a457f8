"""The model on a computer, through onnxruntime. The phone's twin is `site/page/reader.js`."""

import asyncio
import io
from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np
import onnxruntime
from PIL import Image, ImageOps

from companion.paths import READER
from companion.problem import Problem
from companion.services.camera import looks
from companion.services.camera.looks import LONGEST_SIDE, MOST_PIXELS, PREVIEW_SIDE, Rows
from companion.words.language import _

Image.MAX_IMAGE_PIXELS = None  # we have a limit of our own, and a message for it
_FORMATS = ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP"]
_HEIC_MARKS = (b"ftypheic", b"ftypheix")  # from a file's fifth byte

if find_spec("pi_heif"):  # it is made for fewer systems than the rest
    from pi_heif import register_heif_opener

    register_heif_opener()
    _FORMATS.append("HEIF")


class ComputerRuntime:
    """The work is done in threads, so that other tables' taps do not wait for it."""

    async def load(self, progress: Callable[[float], None]) -> None:
        await asyncio.to_thread(_session)

    async def open(self, data: bytes) -> "_Photo":
        return await asyncio.to_thread(_Photo, data)


class _Photo:
    def __init__(self, data: bytes) -> None:
        if data[4:12] in _HEIC_MARKS and "HEIF" not in _FORMATS:
            raise Problem(_("This computer cannot open HEIC photos. Choose a JPEG."))
        try:
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height > MOST_PIXELS:
                raise looks.too_large()
            picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), reducing_gap=1)
            upright = ImageOps.exif_transpose(picture).convert("RGB")
        except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
            raise looks.no_picture() from None
        self.width, self.height = upright.size
        self._pixels = np.asarray(upright.convert("RGBA"))
        upright.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE))
        upright.save(small := io.BytesIO(), "JPEG", quality=80)
        self.preview = small.getvalue()
        upright.thumbnail((looks.SWATCH_SIDE, looks.SWATCH_SIDE))
        self.swatch = upright.convert("RGBA").tobytes()

    async def run(self, height: int, width: int) -> tuple[Rows, Sequence[float]]:
        given = {"photo": self._pixels, "size": np.array([height, width], np.int64)}
        indices, quality = await asyncio.to_thread(lambda: _session().run(None, given))
        return indices.tolist(), quality.tolist()


@cache
def _session() -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(str(READER), options, providers=["CPUExecutionProvider"])
