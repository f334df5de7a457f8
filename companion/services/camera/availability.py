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
    return READER.is_file() and all(map(find_spec, ("onnxruntime", "PIL")))


def computer_runtime() -> "Runtime":
    try:
        from companion.services.camera.computer import ComputerRuntime
    except ModuleNotFoundError:
        raise Problem(_why_it_is_missing()) from None
    except ImportError as error:
        raise Problem(_("Photos cannot be read here ({cause}).").format(cause=error)) from None
    return ComputerRuntime()


def _why_it_is_missing() -> str:
    if not find_spec("flet_web"):
        return _("To read photos, install Chalk with its extra “app”.")
    return _(
        "Chalk is installed without its camera, which is not made for every Python and system."
        " With Python 3.12 most computers have it."
    )
