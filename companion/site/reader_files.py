"""The card reader for the phone: our model, and onnxruntime-web from npm."""

import shutil
import subprocess
import tarfile
from pathlib import Path

from companion.paths import READER
from companion.problem import Problem

RUNTIME = "onnxruntime-web@1.31.1"
FOLDER = "reader/"  # a phone fetches what is in it on first use
_WANTED = ("ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm")


def download(into: Path) -> dict[str, bytes]:
    if not (npm := shutil.which("npm")):
        raise Problem("npm is not installed")
    pack = [npm, "pack", "--loglevel=error", "--fetch-retries=1", RUNTIME]
    done = subprocess.run(pack, cwd=into, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Problem(f"npm could not fetch {RUNTIME}: {done.stderr.strip().partition(chr(10))[0]}")
    files = {FOLDER + path.name: path.read_bytes() for path in READER.parent.iterdir()}
    with tarfile.open(next(into.glob("onnxruntime-web-*.tgz"))) as package:
        for member in package:
            name = member.name.removeprefix("package/dist/")
            if name in _WANTED and (content := package.extractfile(member)):
                files[FOLDER + name] = content.read()
    return files
