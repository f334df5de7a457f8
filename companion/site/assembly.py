"""Every file of the site, by its address."""

import hashlib
import json
from pathlib import Path

from companion.site import packing
from companion.site.reader_files import FOLDER
from companion.ui.widgets import theme
from companion.web import shell

Site = dict[str, bytes]

_PAGE = Path(__file__).parent / "page"
_RENDERERS = {
    "skwasm": ["main.dart.mjs", "main.dart.wasm", "canvaskit/skwasm.js", "canvaskit/skwasm.wasm"],
    "canvaskit": ["main.dart.js", "canvaskit/canvaskit.js", "canvaskit/canvaskit.wasm"],
}
_FROM_FLET = [
    "assets/AssetManifest.bin.json",
    "assets/NOTICES",
    "assets/fonts/MaterialIcons-Regular.otf",
    "assets/packages/wakelock_plus/assets/no_sleep.js",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "pyodide/pyodide-lock.json",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/pyodide.mjs",
    "pyodide/python_stdlib.zip",
    "version.json",
]


def assemble(python: dict[str, bytes], reader: Site | None = None) -> Site:
    """All but three files lie in a folder named for their contents, so versions never mix."""
    inner = _inner_files(python, reader or {})
    templates = shell.index("").encode() + (_PAGE / "sw.js").read_bytes() + _manifest("")
    digest = hashlib.sha256(
        templates + json.dumps({n: _hash(inner[n]) for n in sorted(inner)}).encode()
    )
    folder = f"app-{digest.hexdigest()[:12]}/"
    link = '<link rel="manifest" href="manifest.json">'
    site = {folder + name: content for name, content in inner.items()}
    site["index.html"] = shell.index(
        folder, ["boot.js", "back.js", "taps.js", "phone.js", "offline.js", "host.js"], link
    ).encode()
    site["manifest.json"] = _manifest(folder)
    return site | {"sw.js": service_worker(site, folder), ".nojekyll": b""}


def _inner_files(python: dict[str, bytes], reader: Site) -> Site:
    sources, data = packing.packed(python)
    client = [*_FROM_FLET, *(name for names in _RENDERERS.values() for name in names)]
    files = {name: shell.client_folder() / name for name in client} | shell.own_files()
    scripts = (path for path in _PAGE.rglob("*.*") if path.name != "sw.js")
    files |= {path.relative_to(_PAGE).as_posix(): path for path in scripts}
    files |= {f"app/{name}": content for name, content in data.items()}
    files["sitecustomize.py"] = Path(__file__).with_name("importer.py")
    files["app.zip"] = sources
    facts = {"DATA_FILES": sorted(data), "READER_FILES": {n: len(reader[n]) for n in reader}}
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in facts.items())
    files |= {"build.js": "".join(lines).encode(), **reader}
    return {
        name: file if isinstance(file, bytes) else file.read_bytes() for name, file in files.items()
    }


def _manifest(folder: str) -> bytes:
    icons = [
        {"src": f"{folder}icons/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    names = {"name": "Chalk", "short_name": "Chalk", "start_url": "./", "scope": "./"}
    colours = {"background_color": theme.DARK.ground, "theme_color": theme.DARK.ground}
    return json.dumps(names | colours | {"display": "standalone", "icons": icons}).encode()


def service_worker(site: Site, folder: str) -> bytes:
    only_for = {folder + name: {"renderer": r} for r, names in _RENDERERS.items() for name in names}
    only_for |= {name: {"use": "camera"} for name in site if name.startswith(folder + FOLDER)}
    files = {
        name: {"hash": _hash(content), "size": len(content), **only_for.get(name, {})}
        for name, content in site.items()
    }
    top = f"const VERSION = {json.dumps(folder)};\nconst FILES = {json.dumps(files)};\n"
    return top.encode() + (_PAGE / "sw.js").read_bytes()


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
