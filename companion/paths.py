"""Where the app's own files are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; elsewhere they lie beside it.
_HOME = _PACKAGE if (_PACKAGE / "seeds").is_dir() else _PACKAGE.parent

SEEDS = _HOME / "seeds"
ASSETS = _HOME / "assets"
READER = ASSETS / "reader" / "cards.onnx"
PHONES = ("android", "ios")


def built_for() -> str | None:
    """Returns the system that `flet build` packed this app for, if it did."""
    return os.environ.get("FLET_PLATFORM")


def data_folder(chosen: str | None = None) -> Path:
    """A desktop package shares the command's book, unless it already has one of its own."""
    if given := chosen or os.environ.get("CHALK_DATA"):
        return Path(given).expanduser()
    own = os.environ.get("FLET_APP_STORAGE_DATA")
    if own and (built_for() in PHONES or Path(own, "chalk.db").exists()):
        return Path(own)
    from platformdirs import user_data_path

    return user_data_path("Chalk", appauthor=False)
