"""Pictures of piles. They are drawn in another way than those that the model was trained on."""

import io
from functools import cache, partial
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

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


def number_tiles(seed):
    """As for rummy: a figure over a dot."""
    random = Random(seed)
    table = Image.new("RGB", (1200, 900), "#6B4A2F")
    pen = ImageDraw.Draw(table)
    font = ImageFont.truetype(ASSETS / "fonts/Cabin-Bold.otf", 72)
    for x in range(150, 1100, 180):
        for y in (250, 600):
            ink = random.choice(["#C01820", "#151515"])
            pen.rounded_rectangle((x - 55, y - 55, x + 55, y + 110), 10, "#F6F4EC")
            pen.text((x, y), str(random.randint(2, 10)), ink, font, "mm")
            pen.circle((x, y + 65), 21, ink)
    return table


def pebbles(seed):
    random = Random(seed)
    ground = Image.new("RGB", (800, 600), "#302A24")
    pen = ImageDraw.Draw(ground)
    for _pebble in range(2500):
        place = random.randrange(800), random.randrange(600), random.randint(4, 22)
        shade = random.randint(70, 240)
        colour = shade, shade - 10, shade - 25
        pen.regular_polygon(place, random.randint(3, 7), random.randrange(360), colour, "#201810")
    return ground.filter(ImageFilter.GaussianBlur(1.2))


def score_sheet(seed):
    random = Random(seed)
    sheet = Image.new("RGB", (800, 600), "#F6F4EC")
    pen = ImageDraw.Draw(sheet)
    font = ImageFont.truetype(ASSETS / "fonts/DejaVuSans.ttf", 36)
    for x in range(60, 800, 85):
        for y in range(50, 580, 36):
            pen.text((x, y), random.choice("0123456789AJQK+•"), "#151515", font, "mm")
    return sheet


def lit(picture, shares):
    """With those shares of its red, green and blue."""
    red, green, blue = shares
    return picture.convert("RGB", (red, 0, 0, 0, 0, green, 0, 0, 0, 0, blue, 0))


LIGHTS = {
    "a quarter of the light": partial(lit, shares=(0.25, 0.25, 0.25)),
    "a red lamp": partial(lit, shares=(1, 0.3, 0.2)),
    "grey": lambda picture: picture.convert("L"),
    "sepia": lambda picture: ImageOps.colorize(picture.convert("L"), "#402810", "#fff0d0"),
}


def jpeg(picture, **options):
    picture.save(file := io.BytesIO(), "JPEG", quality=88, **options)
    return file.getvalue()


def as_a_phone_saves(cards):
    """Twelve megapixels on their side, with a tag that says so."""
    exif = Image.Exif()
    exif[TURNED] = 6
    return jpeg(pile(cards, (4032, 3024)).rotate(90, expand=True), exif=exif)
