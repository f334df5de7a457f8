"""Getting hold of a code, and taking back one that was received."""

import io
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.problem import Problem
from companion.services.exchange import reading, receipts
from companion.services.exchange.reading import Delivery
from companion.services.exchange.receipts import Received
from companion.services.people import groups
from companion.services.store.groups import FIRST
from companion.ui.exchange import own_browser, scanner
from companion.ui.exchange.preview import Incoming
from companion.ui.settings.files import ToImport
from companion.ui.shell import routes
from companion.ui.shell.host import BrowserHost
from companion.ui.shell.picking import Picked
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    button,
    main_button,
    quiet_button,
    side_by_side,
)
from companion.ui.widgets.comparison import About, MarkedLine, changes_panel, headline
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.text import caption, column, note, on_slate, panel, text
from companion.words.forms import moment
from companion.words.language import _


@dataclass
class _Receiving:
    preview: Incoming | None = None
    refusal: str = ""
    link_read: bool = False
    taking_back: tuple[Received, list[str]] | None = None  # with what it does to the tab

    def open(self, window: Window, read: Callable[[], Iterable[Delivery]]) -> None:
        try:
            self.preview = Incoming(window, read(), self.close)
            self.refusal = ""
        except Problem as problem:
            self.close(str(problem))

    def close(self, refusal: str = "") -> None:
        self.preview = None
        self.refusal = refusal


async def opened_link(window: Window, code: str) -> Screen:
    work = window.draft(_Receiving)
    if not work.link_read:
        work.link_read = True
        work.open(window, partial(reading.read_message, code))
    screen = await receive(window)
    if work.preview is None:
        window.actions.later(partial(_leave_the_link, window, routes.OpenedLink(code), work))
    elif advice := own_browser.advice(window, code):
        screen.body = [advice, *screen.body]
    return screen


async def _leave_the_link(window: Window, link: routes.OpenedLink, work: _Receiving) -> None:
    """A link that is opened again is heard of only if the address has moved on from it."""
    if window.navigator.here == link:
        window.draft(_Receiving, route=routes.Receive()).close(work.refusal)
        await window.go(routes.Receive())


async def receive(window: Window) -> Screen:
    work = window.draft(_Receiving)
    typed = window.draft(Typed)
    host = window.context.host
    if to_import := window.draft(ToImport):
        work.open(window, partial(_in_files, list(to_import)))
        to_import.clear()
    if work.taking_back:
        return _confirm_taking_back(window, work, *work.taking_back)
    if work.preview and (screen := await work.preview.screen()):
        return screen

    def read(words: str) -> None:
        work.open(window, partial(reading.read_message, words))

    async def scan(host: BrowserHost) -> None:
        if found := await scanner.scanned(host):
            read(found)

    async def paste() -> None:
        if not (copied := await window.device.pasted()):
            raise Problem(_("Nothing could be pasted. Paste the link into the field instead."))
        read(copied)

    def picked(files: Picked) -> None:
        work.open(window, partial(_in_files, files))

    def open_typed() -> None:
        read(typed.pop("code", ""))

    pick = button(
        _("Pick a file"), work.close, in_browser=window.pickers.files("receive", picked, many=True)
    )
    about = _("A game, an evening or an invitation. You see what it brings before it is stored.")
    kept = receipts.listed(window.repository)
    body = [
        on_slate(_("Nothing was stored"), work.refusal) if work.refusal else text(about),
        main_button(_("Scan"), partial(scan, host)) if host else None,
        side_by_side(button(_("Paste"), paste), pick),
        with_button(
            field(_("A link or a code"), typed, "code", open_typed), button(_("Open"), open_typed)
        ),
        caption(_("Received")) if kept else None,
        *(_receipt(window, work, receipt) for receipt in kept),
    ]
    return Screen(_("Receive"), body)


def _in_files(files: Picked) -> Iterator[Delivery]:
    for name, data in files:
        yield from reading.read_files(io.BytesIO(data), name)


def _confirm_taking_back(
    window: Window, work: _Receiving, receipt: Received, tab: list[str]
) -> Screen:
    def go_back() -> None:
        work.taking_back = None

    async def take_back() -> None:
        go_back()
        await receipts.take_back(window.repository, receipt)
        if window.own_group not in groups.names(window.repository):
            await window.open_book(FIRST)
        window.notice(_("Taken back. The same code brings it again."))

    lines = [MarkedLine(About.TAB, line) for line in tab or [_("The tab stays as it is")]]
    body = [
        headline(_("This phone would be as before it came")),
        panel(text(receipt.title, bold=True), note(moment(receipt.at.astimezone())), spacing=2),
        *changes_panel(_("The tab"), lines),
        note(_("Payments that you have ticked off stay. The other phones keep their copies.")),
    ]
    keys = side_by_side(button(_("Go back"), go_back), main_button(_("Take it back"), take_back))
    return Screen(_("Take back"), body, [keys], part="take back")


def _receipt(window: Window, work: _Receiving, receipt: Received) -> ft.Control:
    async def take_back() -> None:
        work.taking_back = receipt, await receipts.effect_on_the_tab(window.repository, receipt)

    words = column([text(receipt.title, bold=True), note(moment(receipt.at.astimezone()))], 2)
    words.expand = True
    spoken = _("Take back: {title}").format(title=receipt.title)
    return panel(ft.Row([words, quiet_button(_("Take back"), take_back, spoken)]))
