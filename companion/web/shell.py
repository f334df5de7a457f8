"""The page that loads Flet's client, with our name and fonts and no other host."""

import json
import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from string import Template

from companion.paths import ASSETS
from companion.problem import Problem
from companion.ui.widgets import theme

PAGE = Path(__file__).parent / "page"

# Anything stricter gives a blank screen. This much blocks the client's one request to a CDN.
# Over plain HTTP, a `data:` video is what keeps the screen awake.
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "worker-src 'self' blob:; img-src 'self' data: blob:; connect-src 'self' blob:; "
    "media-src data:; object-src 'none'; form-action 'none'"
)
SCRIPTS = ("boot.js", "back.js", "taps.js", "reconnect.js", "flutter_bootstrap.js")
# Flutter's own service worker goes, and `boot.js` gets a say in the configuration.
_BOOTSTRAP_PATCHES = {
    r"\n *serviceWorkerSettings: \{[^}]*\},": "",
    r"var flutterConfig = \{": "var flutterConfig = { ...flet.config,",
}


def client_folder() -> Path:
    found = find_spec("flet_web")
    if found is None or found.origin is None:
        raise Problem('This needs the extra "app". In Chalk\'s folder: pip install ".[app]"')
    return Path(found.origin).parent / "web"


def index(files: str, scripts: Sequence[str] = SCRIPTS, head: str = "") -> str:
    """The page, with its scripts under the address `files`."""
    tags = "\n  ".join(f'<script src="{files}{script}"></script>' for script in scripts)
    page = Template((PAGE / "index.html").read_text(encoding="utf-8"))
    return page.substitute(policy=POLICY, files=files, scripts=tags, head=head)


def own_files() -> dict[str, Path | bytes]:
    """By address: what we add to the client's folder, or put in place of its files."""
    files: dict[str, Path | bytes] = {
        name: PAGE / name
        for name in ("boot.js", "back.js", "taps.js", "reconnect.js", "splash.css")
    }
    files |= {f"assets/fonts/{font.name}": font for font in (ASSETS / "fonts").iterdir()}
    files |= {f"icons/{icon.name}": icon for icon in (ASSETS / "icons").iterdir()}
    return files | {"flutter_bootstrap.js": _bootstrap(), "assets/FontManifest.json": _fonts()}


def _bootstrap() -> bytes:
    script = (client_folder() / "flutter_bootstrap.js").read_text(encoding="utf-8")
    for pattern, replacement in _BOOTSTRAP_PATCHES.items():
        script, found = re.subn(pattern, replacement, script)
        if found != 1:
            raise Problem(
                "This flet-web is not the one that Chalk was made for. Install Chalk again."
            )
    return script.encode()


def _fonts() -> bytes:
    """Ours, in place of twenty that we never use. Flutter insists on one called Roboto."""
    fonts = theme.FONTS | {
        theme.ICONS: "fonts/MaterialIcons-Regular.otf",
        "Roboto": theme.FONTS[theme.BODY],
    }
    return json.dumps([{"family": f, "fonts": [{"asset": fonts[f]}]} for f in fonts]).encode()
