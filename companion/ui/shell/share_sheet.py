"""A built app's share sheet."""

from typing import Any

import flet as ft


class ShareSheet(ft.Share):
    """An iPad opens it only beside a place that has a size, and Flet can send only a point."""

    async def _invoke_method(
        self,
        method_name: str,
        arguments: dict[str, Any] | None = None,
        timeout: float | None = None,
    ) -> Any:
        width, height = self.page.width or 2, self.page.height or 2
        middle = {"x": width / 2, "y": height / 2, "width": 1, "height": 1}
        placed = {**(arguments or {}), "share_position_origin": middle}
        return await super()._invoke_method(method_name, placed, timeout)
