"""The app's Python and its packages, as the phone runs them."""

import io
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

import companion
import models
from companion.paths import SEEDS
from companion.problem import Problem

PACKAGES = Path(__file__).with_name("packages.txt")
# The Python inside Flet's client.
_PHONE = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
_NOT_NEEDED = (
    "companion/assets/",
    "companion/cli.py",
    "companion/commands/",
    "companion/seeds/",
    "companion/services/camera/computer.py",
    "companion/site/",
    "companion/web/",
    "flet/fastapi/",
    "flet/testing/",
    "pydantic/v1/",
    "sqlalchemy/testing/",
    *(f"sqlalchemy/dialects/{name}/" for name in ("mssql", "mysql", "oracle", "postgresql")),
)
_DATA = (".so", ".mo", ".toml", ".bin")


def download(into: Path) -> Path:
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--only-binary", ":all:"]
    pip += [*_PHONE, "--target", str(into / "packages"), "--no-deps", "-r", str(PACKAGES)]
    done = subprocess.run(pip, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = (done.stderr.strip().splitlines() or ["pip failed"])[-1]
        raise Problem(f"The phone's packages could not be had from the package index: {cause}")
    return into / "packages"


def own_files() -> dict[str, bytes]:
    files = {f"seeds/{name}": path.read_bytes() for name, path in _under(SEEDS)}
    for package in (companion, models):
        files |= wanted_files(Path(package.__path__[0]), f"{package.__name__}/")
    return files | {
        n: Path(__file__).with_name(n).read_bytes() for n in ("entry.py", "phone_reader.py")
    }


def wanted_files(folder: Path, prefix: str = "") -> dict[str, bytes]:
    def wanted(name: str) -> bool:
        licence = ".dist-info/" in name and ("LICENSE" in name or "COPYING" in name)
        return licence or (name.endswith((".py", *_DATA)) and not name.startswith(_NOT_NEEDED))

    return {prefix + name: p.read_bytes() for name, p in _under(folder) if wanted(prefix + name)}


def packed(files: dict[str, bytes]) -> tuple[bytes, dict[str, bytes]]:
    """A zip that is imported from, and the files that must exist as files."""
    data = {n: files[n] for n in files if n.endswith(_DATA) or n.startswith("seeds/")}
    folders = {name.rpartition("/")[0] for name in files if name.endswith(".py")} - {""}
    sources = {f"{folder}/__init__.py": b"" for folder in folders} | files
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name in sorted(sources.keys() - data.keys()):
            # Without dates, so that the same code gives the same version.
            archive.writestr(zipfile.ZipInfo(name), sources[name], zipfile.ZIP_DEFLATED)
    return whole.getvalue(), data


def _under(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            yield path.relative_to(folder).as_posix(), path
