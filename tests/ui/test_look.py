import pytest
from PIL import ImageColor

from companion.ui import theme
from companion.ui.table.layout import Layout
from companion.ui.trail import Trail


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
        palette.card(True),
        palette.card(False),
    ]
    pairs = [look[:2] for look in (*looks, *map(palette.side, range(8)))]
    pairs += [
        (ground, ink)
        for ground in (palette.ground, palette.panel)
        for ink in (palette.ink, palette.soft, *palette.sides)
    ]
    pairs += [(theme.SLATE, ink) for ink in (theme.CHALK_WHITE, theme.CHALK_DUST, *theme.SIDES)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("size", [(390, 844), (360, 640)])
@pytest.mark.parametrize(("mode", "rows"), [("calls", 7), ("cards", 8), ("result", 7)])
def test_a_deal_fits_without_scrolling(size, mode, rows):
    layout = Layout(*size, mode)
    assert layout.overflow(rows) is None
    assert layout.key_height(rows, False) >= 44


def test_the_way_back_skips_a_finished_setup():
    trail = Trail("/")
    for route in (
        "/new/newmarket",
        "/new/newmarket/rules",
        "/new/newmarket",
        "/table/1",
        "/table/1/menu",
        "/table/1",
    ):
        trail.arrive(route)
    assert trail.steps == ["/", "/table/1"]
