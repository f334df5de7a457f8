"""Where the app's own files are, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; elsewhere they lie beside it.
_HOME = _PACKAGE if (_PACKAGE / "seeds").is_dir() else _PACKAGE.parent

SEEDS = _HOME / "seeds"
ASSETS = _HOME / "assets"
