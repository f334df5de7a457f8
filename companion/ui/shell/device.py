"""The phone or computer behind a window: its language, its screen and its files."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

import flet as ft

from companion.problem import Problem
from companion.words.language import LANGUAGES, _

Picked = list[tuple[str, bytes]]
Then = Callable[[Picked], Awaitable[None]]


class Device:
    """What Flet can tell of the device, and ask of it."""

    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self.language = "en"
        self.country = ""
        self._awake = False
        # Flet drops a service that nothing refers to.
        self._wakelock: ft.Wakelock | None = None
        self._haptics: ft.HapticFeedback | None = None
        self._share: ft.Share | None = None
        self._picker: ft.FilePicker | None = None
        self._pickers: dict[str, ft.FilePicker] = {}

    async def read_locale(self) -> None:
        with suppress(RuntimeError, TimeoutError):
            info = await self._page.get_device_info()
            locales = info.locales if info else []
            spoken = (one.language_code for one in locales)
            self.language = next((code for code in spoken if code and code in LANGUAGES), "en")
            self.country = next((one.country_code for one in locales if one.country_code), "")

    @property
    def brightness(self) -> str:
        return "light" if self._page.platform_brightness is ft.Brightness.LIGHT else "dark"

    @property
    def currency(self) -> str:
        known = {"SE": "SEK", "TT": "TTD", "US": "USD", "CA": "CAD", "IE": "EUR", "FI": "EUR"}
        return known.get(self.country, "SEK" if self.language == "sv" else "GBP")

    async def stay_awake(self, *, awake: bool, again: bool = False) -> None:
        if awake == self._awake and not again:
            return
        self._awake = awake
        self._wakelock = self._wakelock or ft.Wakelock()
        with suppress(RuntimeError, TimeoutError):  # a browser allows it only on HTTPS or localhost
            await (self._wakelock.enable() if awake else self._wakelock.disable())

    async def buzz(self, *, strongly: bool) -> None:
        """Where the device can."""
        self._haptics = self._haptics or ft.HapticFeedback()
        with suppress(RuntimeError, TimeoutError):
            await (self._haptics.heavy_impact() if strongly else self._haptics.medium_impact())

    async def save(self, name: str, data: bytes) -> bool:
        """False where the user thought better of it."""
        self._picker = self._picker or ft.FilePicker()
        path = await self._picker.save_file(file_name=name, src_bytes=data)
        if path and not self._page.web and self._page.platform and self._page.platform.is_desktop():
            try:
                Path(path).write_bytes(data)
            except OSError as error:
                words = _("Not saved: {file} cannot be used ({cause}).")
                raise Problem(words.format(file=path, cause=error.strerror)) from None
        return self._page.web or bool(path)

    async def share_picture(self, name: str, picture: bytes, words: str) -> None:
        """To the share sheet, or where there is none to a file."""
        self._share = self._share or ft.Share()
        file = ft.ShareFile.from_bytes(picture, mime_type="image/png", name=name)
        try:
            await self._share.share_files([file], text=words, download_fallback_enabled=False)
        except RuntimeError:
            await self.save(name, picture)

    def picking(self, purpose: str, then: Then, *, many: bool = False) -> ft.ClientAction:
        """A browser opens its picker only from the tap itself, so this is a button's action."""

        async def picked(event: ft.FilePickerResultEvent) -> None:
            if event.files:
                await then([(file.name, bytes(file.bytes or b"")) for file in event.files])

        if purpose not in self._pickers:
            self._pickers[purpose] = ft.FilePicker(on_result=picked)
        self._pickers[purpose].on_result = picked
        return ft.PickFiles(self._pickers[purpose], allow_multiple=many, with_data=True)
