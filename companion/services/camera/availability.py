"""Whether this computer can read a photo, found without the slow imports that reading takes."""

from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from companion.paths import READER
from companion.problem import Problem
from companion.words.language import _

if TYPE_CHECKING:
    from companion.services.camera.looks import Runtime


@cache
def computer_can_read() -> bool:
    return READER.is_file() and all(map(find_spec, ("onnxruntime", "PIL", "pi_heif")))


def computer_runtime() -> "Runtime":
    try:
        from companion.services.camera.computer import ComputerRuntime
    except ImportError as error:
        words = _("Photos cannot be read here ({cause}). Install Chalk with its extra “app”.")
        raise Problem(words.format(cause=error)) from None
    return ComputerRuntime()
