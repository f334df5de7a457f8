"""Chalk where some of the camera's packages are not made."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.drawn import jpeg, pile

START_OF_A_HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
READ = "from companion.cli import main; sys.exit(main(['read', *sys.argv[1:]]))"
CAN_READ = "from companion.services.camera.availability import *; print(computer_can_read())"

with_the_reader = pytest.mark.skipif(not find_spec("onnxruntime"), reason="needs the camera")


def run_without(modules, code, *arguments):
    script = f"import sys; sys.modules.update(dict.fromkeys({modules})); {code}"
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("missing", "said"),
    [
        (["numpy", "onnxruntime"], "Chalk is installed without its camera"),
        (["numpy", "onnxruntime", "flet_web"], "To read photos, install Chalk with its extra"),
    ],
)
def test_only_those_who_lack_the_extra_are_told_to_install_it(missing, said):
    done = run_without(missing, READ, "pile.jpg")
    assert done.returncode == 1
    assert done.stderr.startswith(said)


@with_the_reader
def test_the_photo_key_needs_the_reader_but_not_heic():
    assert run_without(["onnxruntime"], CAN_READ).stdout == "False\n"
    assert run_without(["pi_heif"], CAN_READ).stdout == "True\n"


@with_the_reader
def test_without_heic_a_jpeg_is_read_and_a_heic_is_named(tmp_path):
    good, heic, text = (tmp_path / name for name in ("pile.jpg", "pile.heic", "notes.jpg"))
    good.write_bytes(jpeg(pile("AH TS")))
    heic.write_bytes(START_OF_A_HEIC)
    text.write_text("Anna owes Bo")
    done = run_without(["pi_heif"], READ, good, heic, text)
    assert done.stdout == f"{good}: TS AH\n"
    assert f"{heic}: This computer cannot open HEIC photos." in done.stderr
    assert f"{text}: That is no picture" in done.stderr
