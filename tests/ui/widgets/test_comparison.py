from companion.ui.widgets import theme
from companion.ui.widgets.comparison import changes_panel
from tests.ui.widgets.test_theme import contrast


def test_a_dimmed_slate_meets_wcag_aa():
    assert contrast(theme.CHALK_FADED, theme.SLATE) >= 4.5


def test_no_changes_make_no_panel():
    assert changes_panel("It also changes", []) == []
