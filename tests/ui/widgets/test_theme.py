import pytest
from PIL import ImageColor

from companion.rules.cards import Suit
from companion.ui.widgets import theme


def contrast(one, other):
    def luminance(colour):
        parts = [part / 255 for part in ImageColor.getrgb(colour)]
        red, green, blue = (
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("palette", [theme.DARK, theme.LIGHT], ids=["dark", "light"])
def test_contrast_meets_wcag_aa(palette):
    looks = [
        palette.plain,
        palette.chosen,
        palette.accent,
        palette.warning,
        palette.card(Suit.HEARTS),
        palette.card(Suit.SPADES),
    ]
    pairs = [look[:2] for look in (*looks, *map(palette.side, range(8)))]
    pairs += [
        (ground, ink)
        for ground in (palette.ground, palette.panel)
        for ink in (palette.ink, palette.soft, palette.up, palette.down, *palette.sides)
    ]
    pairs += [(theme.SLATE, ink) for ink in (theme.CHALK_WHITE, theme.CHALK_DUST, *theme.SIDES)]
    pairs += [(ground, palette.soft) for ground in (palette.key, palette.idle)]
    pairs += [
        (ground, ink)
        for ground in (theme.SEAT, theme.SLATE_GLOW, theme.FELT)
        for ink in (theme.CHALK_WHITE, *theme.SIDES)
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
