"""Where the app's own files are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; elsewhere they lie beside it.
_HOME = _PACKAGE if (_PACKAGE / "seeds").is_dir() else _PACKAGE.parent

SEEDS = _HOME / "seeds"
ASSETS = _HOME / "assets"


def data_folder(chosen: str | None = None) -> Path:
    if given := chosen or os.environ.get("CHALK_DATA") or os.environ.get("FLET_APP_STORAGE_DATA"):
        return Path(given).expanduser()
    from platformdirs import user_data_path

    return user_data_path("Chalk", appauthor=False)


READER = ASSETS / "reader" / "cards.onnx"
