"""Draws the app's icon, a chalked tally of five on slate, at every size that is needed."""

from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).parent.parent / "assets"
SLATE, CHALK, AMBER = "#16302A", "#F5F2E8", "#F2C14E"
SIZES = {
    "icon.png": 1024,
    "icons/icon-512.png": 512,
    "icons/icon-192.png": 192,
    "icons/icon-64.png": 64,
}

Spot = tuple[int, int]


def stroke(draw: ImageDraw.ImageDraw, start: Spot, end: Spot, colour: str, width: int) -> None:
    draw.line([start, end], colour, width)
    for spot in (start, end):
        draw.circle(spot, width / 2, colour)


def icon() -> Image.Image:
    """The marks keep to the middle, which is all that a phone's icon mask leaves."""
    image = Image.new("RGB", (2048, 2048), SLATE)
    draw = ImageDraw.Draw(image)
    for place, lean in enumerate((18, -8, 14, -14)):
        x = 664 + 240 * place
        stroke(draw, (x + lean, 600 + lean), (x - lean, 1448 + lean), CHALK, 104)
    stroke(draw, (470, 1260), (1578, 790), SLATE, 170)
    stroke(draw, (470, 1260), (1578, 790), AMBER, 104)
    return image


if __name__ == "__main__":
    for name, size in SIZES.items():
        icon().resize((size, size), Image.Resampling.LANCZOS).save(ASSETS / name, optimize=True)
