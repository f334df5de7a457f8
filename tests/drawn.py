"""Pictures of piles. They are drawn in another way than those that the model was trained on."""

import io
from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from companion.paths import ASSETS

SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
CARD = 300, 420
TURNED = 0x0112  # the EXIF tag


@cache
def face(card):
    rank, suit = card[0].replace("T", "10"), SYMBOLS[card[1]]
    ink = "#C01820" if card[1] in "HD" else "#151515"
    picture = Image.new("RGBA", CARD)
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, 299, 419), 18, "#F6F4EC", "#999", 2)
    for _corner in range(2):
        pen = ImageDraw.Draw(picture)
        pen.text((38, 44), rank, ink, ImageFont.truetype(ASSETS / "fonts/Cabin-Bold.otf", 54), "mm")
        pen.text((38, 92), suit, ink, ImageFont.truetype(ASSETS / "fonts/DejaVuSans.ttf", 50), "mm")
        picture = picture.rotate(180)
    font = ImageFont.truetype(ASSETS / "fonts/DejaVuSans.ttf", 130)
    ImageDraw.Draw(picture).text((150, 210), suit, ink, font, "mm")
    return picture


def pile(cards, size=(1600, 1200), seed=0):
    """In overlapping rows of eight, on green cloth."""
    random, table = Random(seed), Image.new("RGB", (1600, 1200), "#245C3C")
    for place, card in enumerate(cards.split()):
        laid = face(card).rotate(random.uniform(-7, 7), Image.BICUBIC, expand=True)
        table.paste(laid, (90 + place % 8 * 150, 60 + place // 8 * 330), laid)
    return table.filter(ImageFilter.GaussianBlur(1)).resize(size, Image.BICUBIC)


def jpeg(picture, **options):
    picture.save(file := io.BytesIO(), "JPEG", quality=88, **options)
    return file.getvalue()


def as_a_phone_saves(cards):
    """Twelve megapixels on their side, with a tag that says so."""
    exif = Image.Exif()
    exif[TURNED] = 6
    return jpeg(pile(cards, (4032, 3024)).rotate(90, expand=True), exif=exif)
