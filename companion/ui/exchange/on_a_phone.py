"""How somebody else gets Chalk: by the group's address, or first by making one."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.notation.site_address import read_address
from companion.services.store.groups import SAMPLE
from companion.ui.exchange import links
from companion.ui.exchange.send import invite
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    button,
    main_button,
    quiet_button,
    side_by_side,
    two_line_button,
)
from companion.ui.widgets.fields import Typed, field
from companion.ui.widgets.qr import qr_code
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import note, panel, text
from companion.ui.widgets.theme import MARGIN
from companion.words.language import _

BUILD = "python3 scripts/start.py site build/site"
_BESIDE_THE_QR_CODE = 470  # the height that the rest of the screen needs


def on_a_phone(window: Window) -> Screen:
    typed = window.draft(Typed)
    address = links.site_address(window)
    if not address or typed:
        return _asking_for_the_address(window, typed, address)
    height = window.device.size[1]
    size = min(window.width - 2 * MARGIN, max(height - _BESIDE_THE_QR_CODE, 160), 280)
    steps = [
        _("Point the other phone's camera at the code."),
        _("Choose Add to Home Screen in its browser."),
        _("Open it once with a signal. Then it needs none."),
    ]
    change = quiet_button(_("Change the address"), partial(typed.update, address=address))
    body = [
        text(_("Scan this to get Chalk"), 24, bold=True),
        qr_code(address, size),
        text(address.removeprefix("https://").removesuffix("/"), 16, palette().soft, centre=True),
        _numbered(steps),
        None if window.context.host else change,
    ]
    brings = _("They get your players, history and tab")
    inviting = two_line_button(
        _("Invite to this group"), brings, partial(invite, window), palette().plain
    )
    keys = [None if window.group == SAMPLE else inviting, _passing_on(window, address)]
    return Screen(_("Chalk on a phone"), body, keys)


def _passing_on(window: Window, address: str) -> ft.Control:
    if window.device.can_share:
        share = partial(window.device.share_link, address)
        return links.share_key(window, _("Send the address"), address, share)
    return links.copy_key(window, _("Copy the address"), address, palette().accent)


def _asking_for_the_address(window: Window, typed: Typed, address: str) -> Screen:
    async def keep(given: str) -> None:
        await links.remember_address(window, given)
        typed.clear()

    async def save() -> None:
        await keep(read_address(typed["address"]))

    steps = [
        _("On a computer, run this in Chalk's folder:\n{command}").format(command=BUILD),
        _("Put the folder build/site on any web host that has https."),
        _("Give its address here, to get a code that the phones can scan."),
    ]
    body = [
        text(_("Phones get Chalk from a web address"), 24, bold=True),
        text(_("If your group has one, type it or paste any link from it.")),
        field(_("The group's address"), typed, "address", save),
        note(_("Evenings then go from here as links, which open with a tap.")),
        text(_("If it has none yet"), 18, bold=True),
        _numbered(steps),
    ]
    saving = main_button(_("Save"), save)
    keys = side_by_side(button(_("Forget it"), partial(keep, "")), saving) if address else saving
    return Screen(_("Chalk on a phone"), body, [keys], part="address")


def _numbered(steps: Sequence[str]) -> ft.Control:
    def row(number: int, step: str) -> ft.Control:
        disc = ft.Container(
            text(str(number), capped(15, 1), bold=True),
            width=30,
            height=30,
            alignment=ft.Alignment.CENTER,
            bgcolor=palette().key,
            border_radius=15,
        )
        return ft.Row([disc, text(step, expand=True)], spacing=12)

    return panel(*(row(*step) for step in enumerate(steps, 1)), spacing=12)
