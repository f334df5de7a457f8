"""Picking files or taking a photo. A browser opens either only from the tap itself.

Outside a browser Python does the picking, since a client action reports no failure.
"""

from __future__ import annotations  # so that a start does not load Flet's picker

import inspect
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.problem import Problem
from companion.ui.shell.context import Uploads
from companion.ui.shell.file_dialog import naming_what_it_needs
from companion.ui.widgets.buttons import InTheTap
from companion.ui.widgets.surface import current
from companion.words.language import _

Picked = list[tuple[str, bytes]]
MOST_BYTES = 256_000_000


class Pickers:
    """Each method gives a key its `in_browser` action. `then` is run as a tap is."""

    def __init__(self, uploads: Uploads | None) -> None:
        self._uploads = uploads
        self._pickers: dict[str, ft.FilePicker] = {}  # Flet drops one that nothing refers to

    def files(
        self, purpose: str, then: Callable[[Picked], object], *, many: bool = False
    ) -> InTheTap:
        return self._action(purpose, then, MOST_BYTES, None, many=many)

    def photo(self, then: Callable[[bytes], object]) -> InTheTap:
        """`web/page/boot.js` has a phone open its camera for it."""
        from companion.services.camera import looks

        image = ft.FilePickerFileType.IMAGE
        return self._action("photo", lambda picked: then(picked[0][1]), looks.MOST_BYTES, image)

    def _action(
        self,
        purpose: str,
        then: Callable[[Picked], object],
        most: int,
        kind: ft.FilePickerFileType | None,
        *,
        many: bool = False,
    ) -> InTheTap:
        window = current.get()

        async def take(files: list[ft.FilePickerFile]) -> None:
            if sum(abs(file.size) for file in files) > most:
                raise Problem(_("That is over the limit of {size} MB.").format(size=most // 10**6))
            done = then([(file.name, await self._content(picker, file)) for file in files])
            if inspect.isawaitable(done):
                await done

        async def picked(event: ft.FilePickerResultEvent) -> None:
            if event.files:
                await window.act(partial(take, event.files))

        async def ask() -> None:
            with naming_what_it_needs(ft.context.page):
                files = await picker.pick_files(
                    dialog_title="Chalk",
                    file_type=kind or ft.FilePickerFileType.ANY,
                    allow_multiple=many,
                    with_data=True,
                )
            if files:
                await window.act(partial(take, files))

        async def ask_soon() -> None:
            """So that the tap is over while the dialog is open, as in a browser."""
            window.soon(ask)

        if purpose not in self._pickers:
            self._pickers[purpose] = ft.FilePicker(on_result=picked)
        picker = self._pickers[purpose]
        if not ft.context.page.web:
            return ask_soon
        picker.on_result = picked
        return ft.PickFiles(
            picker,
            file_type=kind,
            allow_multiple=many,
            with_data=self._uploads is None,
            cancel_upload_on_window_blur=False,  # a camera may take longer than Flet waits
        )

    async def _content(self, picker: ft.FilePicker, file: ft.FilePickerFile) -> bytes:
        if self._uploads is None or not file.size:
            return bytes(file.bytes or b"")
        return await self._uploads.fetch(
            file.size,
            lambda address: picker.upload(
                [ft.FilePickerUploadFile(address, id=file.id, name=file.name)]
            ),
        )
