"""The phone or computer behind a window: its language, its screen and its files."""

import asyncio
from contextlib import suppress
from pathlib import Path

import flet as ft

from companion.notation import currencies
from companion.problem import Problem
from companion.ui.shell.file_dialog import naming_what_it_needs
from companion.ui.shell.host import BrowserHost, Shared
from companion.words.language import LANGUAGES, _

_LAPTOP = 1280, 760


class Device:
    """What Flet can tell of the device, and ask of it."""

    def __init__(self, page: ft.Page, host: BrowserHost | None) -> None:
        self._page = page
        self._host = host
        self.language = "en"
        self._locales: list[tuple[str, str]] = []
        self.is_awake = False
        self.wants_less_motion = False
        self.is_read_aloud = False
        # Flet drops a service that nothing refers to.
        self._wakelock: ft.Wakelock | None = None
        self._haptics: ft.HapticFeedback | None = None
        self._share: ft.Share | None = None
        self._clipboard: ft.Clipboard | None = None
        self._picker: ft.FilePicker | None = None
        self._semantics: ft.SemanticsService | None = None

    async def read_locale(self) -> None:
        with suppress(RuntimeError, TimeoutError):
            info = await self._page.get_device_info()
            locales = info.locales if info else []
            spoken = (locale.language_code for locale in locales)
            self.language = next((code for code in spoken if code and code in LANGUAGES), "en")
            self._locales = [(one.language_code or "", one.country_code or "") for one in locales]

    async def read_motion_setting(self) -> None:
        """Flutter follows it by itself, but not for what Python paces."""
        if self._semantics is None:
            self._semantics = ft.SemanticsService()
            with suppress(RuntimeError, TimeoutError):
                wanted = await self._semantics.get_accessibility_features()
                self.wants_less_motion = wanted.disable_animations or wanted.reduce_motion
                self.is_read_aloud = wanted.accessible_navigation

    @property
    def brightness(self) -> str:
        return "light" if self._page.platform_brightness is ft.Brightness.LIGHT else "dark"

    @property
    def insets(self) -> ft.Padding:
        """Flutter reports none in a browser, so the phone's page is asked."""
        return ft.Padding(*self._host.insets) if self._host else self._page.media.padding

    @property
    def size(self) -> tuple[float, float]:
        """The width and height that a screen is laid out for."""
        width, height = self._clear_size
        return width / self.zoom, height / self.zoom

    @property
    def zoom(self) -> float:
        """A window larger than a laptop's shows the same, only larger."""
        width, height = self._clear_size
        return max(1, min(width / _LAPTOP[0], height / _LAPTOP[1]))

    @property
    def _clear_size(self) -> tuple[float, float]:
        """What is clear of the notch and the home indicator."""
        insets = self.insets
        width = self._page.width or 390
        height = self._page.height or 844
        return width - insets.left - insets.right, height - insets.top - insets.bottom

    @property
    def can_share(self) -> bool:
        platform = self._page.platform
        return self._host.can_share if self._host else bool(platform and platform.is_mobile())

    @property
    def currency(self) -> str:
        return currencies.of_a_device(self._locales)

    async def bind_services_again(self) -> None:
        """A client that has reconnected ignores its pickers and the like, until they come anew."""
        registry = self._page._services
        services = registry._services
        registry._services = []
        registry.update()
        await asyncio.sleep(0.4)  # in which the client drops them
        registry._services = [*services, *registry._services]
        registry.update()

    async def stay_awake(self, *, awake: bool, again: bool = False) -> None:
        if awake == self.is_awake and not again:
            return
        self.is_awake = awake
        self._wakelock = self._wakelock or ft.Wakelock()
        try:
            async with asyncio.timeout(2):  # a page that is reloading never answers
                await (self._wakelock.enable() if awake else self._wakelock.disable())
                self.is_awake = awake and await self._wakelock.is_enabled()
        except (RuntimeError, TimeoutError):
            self.is_awake = False

    async def buzz(self, *, strongly: bool) -> None:
        """Where the device can."""
        self._haptics = self._haptics or ft.HapticFeedback()
        with suppress(RuntimeError, TimeoutError):
            await (self._haptics.heavy_impact() if strongly else self._haptics.medium_impact())

    async def save(self, name: str, data: bytes) -> bool:
        """False where the user thought better of it."""
        if self._host and self._host.on_iphone and self._host.installed:
            # An iPhone's home-screen app often drops a download, and does not say so.
            return await self.share_file(name, data)
        return await self._download(name, data)

    async def share_file(self, name: str, data: bytes, kind: str = "", text: str = "") -> bool:
        """To the share sheet, or with none to a file. True if it is known to have gone."""
        if self._is_iphone:
            text = ""  # given both, WhatsApp there sends the text and drops the file
        if self._host:
            words = _asking_for_a_tap(_("The file is ready."), _("Save or send it"))
            shared = await self._host.share(name, data, kind, text, words)
            if shared is Shared.IMPOSSIBLE:
                await self._download(name, data)
            return self._has_gone(shared)
        self._share = self._share or _share_sheet()
        file = ft.ShareFile.from_bytes(data, mime_type=kind or None, name=name)
        try:
            result = await self._share.share_files(
                [file], text=text or None, download_fallback_enabled=False
            )
        except RuntimeError:
            await self._download(name, data)
            return False
        return result.status is ft.ShareResultStatus.SUCCESS

    async def share_link(self, link: str) -> bool:
        """To the share sheet. True if it is known to have gone."""
        if self._host:
            words = _asking_for_a_tap(_("The link is ready."), _("Send to a chat"))
            shared = await self._host.share_text(link, words)
            if shared is Shared.IMPOSSIBLE:
                raise _cannot_share()
            return self._has_gone(shared)
        self._share = self._share or _share_sheet()
        try:
            result = await self._share.share_text(link)
        except RuntimeError:
            raise _cannot_share() from None
        return result.status is ft.ShareResultStatus.SUCCESS

    async def pasted(self) -> str:
        """Nothing where the browser does not let us read the clipboard."""
        self._clipboard = self._clipboard or ft.Clipboard()
        with suppress(RuntimeError, TimeoutError):
            return await self._clipboard.get() or ""
        return ""

    @property
    def _is_iphone(self) -> bool:
        return self._host.on_iphone if self._host else self._page.platform is ft.PagePlatform.IOS

    def _has_gone(self, shared: Shared) -> bool:
        """A phone's browser waits for an app to take it. On Windows the sheet need only open."""
        on_android = self._host is not None and "Android" in self._host.user_agent
        return shared is Shared.DONE and (self._is_iphone or on_android)

    async def _download(self, name: str, data: bytes) -> bool:
        self._picker = self._picker or ft.FilePicker()
        page = self._page
        if page.web or not (page.platform and page.platform.is_desktop()):
            path = await self._picker.save_file(file_name=name, src_bytes=data)
            return page.web or bool(path)
        with naming_what_it_needs(page):
            path = await self._picker.save_file(dialog_title="Chalk", file_name=name)
        if path:
            _write(path, data)
        return bool(path)


def _share_sheet() -> ft.Share:
    from companion.ui.shell.share_sheet import ShareSheet

    return ShareSheet()


def _asking_for_a_tap(ready: str, go: str) -> dict[str, str]:
    """For the page's dialog, where the tap that asked for the sheet is too long ago."""
    return {"ready": ready, "go": go, "cancel": _("Go back")}


def _cannot_share() -> Problem:
    return Problem(_("It cannot be shared from here. Copy it, and paste it into the chat."))


def _write(path: str, data: bytes) -> None:
    """The client could, but its failure would look like a missing dialog."""
    try:
        Path(path).write_bytes(data)
    except OSError as error:
        words = _("Not saved: {file} cannot be used ({cause}).")
        raise Problem(words.format(file=path, cause=error.strerror)) from None
