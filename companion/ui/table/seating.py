"""The felt, and where the players sit round it."""

from companion.ui.widgets import theme
from companion.ui.widgets.faces import Plate
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.scene import Piece

# Across and down, from -1 to 1. The first player is nearest, and play runs clockwise.
_PLACES: dict[int, list[tuple[float, float]]] = {
    1: [(0, 1)],
    2: [(0, 1), (0, -1)],
    3: [(0, 1), (-1, -0.45), (1, -0.45)],
    4: [(0, 1), (-1, 0), (0, -1), (1, 0)],
    5: [(0, 1), (-1, 0.25), (-0.55, -1), (0.55, -1), (1, 0.25)],
    6: [(0, 1), (-1, 0.45), (-1, -0.45), (0, -1), (1, -0.45), (1, 0.45)],
    7: [(0, 1), (-1, 0.62), (-1, -0.2), (-0.45, -1), (0.45, -1), (1, -0.2), (1, 0.62)],
    8: [(0, 1), (-0.8, 1), (-1, 0), (-0.8, -1), (0, -1), (0.8, -1), (1, 0), (0.8, 1)],
}


def places(players: int, *, clockwise: bool) -> list[tuple[float, float]]:
    """For `Box.place`, by seat."""
    return [(across if clockwise else -across, down) for across, down in _PLACES[players]]


def felt(box: Box) -> Piece:
    radius = min(box.width, box.height) / 2
    cloth = Plate((), theme.FELT, theme.SLATE_FRAME, radius, edge_width=5, glow=theme.FELT_GLOW)
    return Piece("felt", box, cloth)
