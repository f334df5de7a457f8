"""Where the parts of the table screen go, so that a deal fits without scrolling."""

import flet as ft

from companion.ui.widgets.theme import KEY

PROMPT = 38
_EDGE = 4
_SHEET = 420
_TOP, _STRETCH = ft.CrossAxisAlignment.START, ft.CrossAxisAlignment.STRETCH


class Layout:
    """Heights follow from the window and the way of counting alone, so keys never move."""

    def __init__(self, width: float, height: float, mode: str) -> None:
        self._landscape = width > height and height < 560
        self.has_sheet = width >= 900 and not self._landscape
        self._width = width - 2 * _EDGE if self._landscape else min(width - 2 * _EDGE, 640)
        if self.has_sheet:
            self._width = min(self._width, width - _SHEET - 24)
        self.top_width = min(self._width * 0.38, 330) if self._landscape else self._width
        self.keys_width = self._width - self.top_width - 8 if self._landscape else self._width
        self.wide_keys = self._landscape or self.keys_width >= 13 * KEY
        self.last, self.low = KEY, height < 700
        fixed = 2 * KEY + self.last + PROMPT + _EDGE
        if self._landscape:
            self.board = min(150.0, height - fixed)
            self._room = height - _EDGE
        else:
            rows = 9 if mode == "referee" and not self.wide_keys else 8
            self.board = max(64.0, min(150.0, height - fixed - rows * KEY))
            self._room = height - fixed - self.board
        self.icon_share = KEY
        self.title_share = max(1, int(self.top_width) - 5 * KEY)

    def key_height(self, rows: int, *, under_banner: bool) -> float:
        tallest = 52 if under_banner or self._landscape else 68
        return max(KEY, min(tallest, self._room // max(rows, 1)))

    def overflow(self, rows: int) -> float | None:
        """The height to scroll the keys within, in a window too low for them at their least."""
        return self._room if rows * KEY > self._room else None

    def arranged(self, top: list[ft.Control], bottom: list[ft.Control]) -> ft.Control:
        head = ft.Column(top, spacing=0, width=self.top_width, tight=True)
        pad = ft.Column(bottom, spacing=0, expand=True, width=self.keys_width)
        if self._landscape:
            return ft.Row([head, pad], spacing=8, vertical_alignment=_TOP, width=self._width)
        return ft.Column([head, pad], spacing=0, width=self._width)

    def beside(self, play: ft.Control, sheet: ft.Control) -> ft.Control:
        if self.has_sheet:
            sheet = ft.Container(sheet, width=_SHEET, padding=ft.Padding(top=8))
            play = ft.Row([play, sheet], spacing=16, tight=True, vertical_alignment=_STRETCH)
        return ft.Container(play, padding=ft.Padding(bottom=_EDGE), expand=True)
