"""Flet's Container, Text and Semantics, declared with only the properties that a scene uses.

Flet walks every declared property of a control that is built or changed, and its own classes have
about 70 each. That was most of the cost of a tap. Small values are dicts for the same reason.
"""

from typing import Any

import flet as ft

Value = dict[str, Any]


@ft.control("Container")  # type: ignore[arg-type]
class Area(ft.Control):
    """A rectangle with a ground, a rim and one thing in it."""

    content: ft.Control | None = None
    left: float | None = None
    top: float | None = None
    width: float | None = None
    height: float | None = None
    bgcolor: str | None = None
    border: Value | None = None
    border_radius: float | None = None
    alignment: Value | None = None
    padding: Value | None = None
    gradient: ft.Gradient | None = None
    rotate: float | None = None
    scale: float | None = None
    animate: ft.Animation | None = None
    animate_opacity: ft.Animation | None = None
    animate_position: ft.Animation | None = None
    animate_scale: ft.Animation | None = None
    ignore_interactions: bool = False
    action: ft.ClientAction | None = None
    on_click: ft.ControlEventHandler["Area"] | None = None

    def init(self) -> None:
        # As for ft.Container: the client's widget applies these itself.
        self._internals["skip_properties"] = ["width", "height", "margin"]


@ft.control("Text")  # type: ignore[arg-type]
class Letters(ft.Control):
    """Lines of text. All after the first are `spans`."""

    value: str = ""
    color: str | None = None  # the client ignores that of `style` where there are spans
    style: Value | None = None
    spans: list["Span"] | None = None
    text_align: ft.TextAlign | None = None
    semantics_label: str | None = None


@ft.control("TextSpan")  # type: ignore[arg-type]
class Span(ft.BaseControl):
    """A further line, in a style of its own."""

    text: str = ""
    style: Value | None = None


@ft.control("Semantics")  # type: ignore[arg-type]
class Spoken(ft.Control):
    """One thing to a screen reader."""

    content: ft.Control | None = None
    container: bool | None = None
    button: bool | None = None
    live_region: bool | None = None


def rim(width: float, colour: str) -> Value:
    return {side: {"width": width, "color": colour} for side in ("top", "right", "bottom", "left")}


def towards(x: float, y: float) -> Value:
    """An alignment, from -1 to 1 each way."""
    return {"x": x, "y": y}
