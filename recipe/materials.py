"""The fonts and court cards that pictures are drawn with. `package.json` names them."""

import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

import cv2
from numpy.typing import NDArray

from companion.paths import ASSETS

Array = NDArray[Any]  # pictures are blue, green and red, as OpenCV has them

_HERE = Path(__file__).parent
WORK = _HERE.parent / "build" / "recipe"
_FONTS = WORK / "node_modules" / "@fontsource"


def fetch() -> None:
    if not (npm := shutil.which("npm")):
        raise SystemExit("The recipe fetches its fonts and court cards with npm. Install Node.js.")
    WORK.mkdir(parents=True, exist_ok=True)
    for name in ("package.json", "courts.mjs"):
        shutil.copy(_HERE / name, WORK)
    for command in (["install", "--ignore-scripts", "--legacy-peer-deps"], ["run", "courts"]):
        subprocess.run([npm, "--silent", *command], cwd=WORK, check=True)


@cache
def rank_fonts() -> list[Path]:
    found = sorted(_FONTS.glob("*/files/*-latin-[4579]00-normal.woff"))
    return [font for font in found if "symbols" not in font.name]


@cache
def suit_fonts() -> list[Path]:
    return [*_FONTS.glob("*/files/*-symbols-400-normal.woff"), ASSETS / "fonts" / "DejaVuSans.ttf"]


@cache
def courts() -> list[list[Array]]:
    """By suit, the figures of the jack, queen and king without their cards' corners."""

    def figure(name: str) -> Array:
        card = cv2.imread(str(WORK / f"court-{name}.png"))
        assert card is not None, name
        return card[56:448, 58:302]

    return [[figure(suit + rank) for rank in "jqk"] for suit in "CDHS"]
