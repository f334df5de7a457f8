"""A code as a QR code and a link, or as a file where it is too long for those."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from companion.services.exchange import printing, sending
from companion.services.exchange.sending import Outgoing
from companion.services.people import groups
from companion.services.store.clock import now
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    button,
    copying,
    main_button,
    quiet_button,
    segments,
    side_by_side,
)
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.qr import qr_code
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import note, on_slate, panel, text
from companion.ui.widgets.theme import MARGIN
from companion.words.language import _, ngettext

LONGEST_LINK = 2000  # characters. Chats cut longer ones, and a denser QR code scans badly
Parts = tuple[list[ft.Control | None], list[ft.Control | None]]  # a body and a footer


async def send_evening(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    outgoing = await sending.evening(window.repository, session)
    body, footer = _ways(window, outgoing)
    hand_over = _("Then keep score on one phone at a time, and send it back the same way.")
    about = text(printing.session_title(live), 18, bold=True)
    return Screen(_("Send"), [about, *body, None if live.table.ended else note(hand_over)], footer)


async def send_news(window: Window) -> Screen:
    inviting, group = window.draft(lambda: Chosen(value=False), "inviting"), window.own_group
    kinds = {False: _("What is new"), True: _("Invite a member")}
    top = segments(kinds, inviting.value, inviting.choose)
    make = sending.invitation if inviting.value else sending.news
    outgoing = await _once(window, str(inviting.value), partial(make, window.repository, group))
    if outgoing is None:
        lacking = _("If somebody lacks anything, an invitation brings them the whole book.")
        return Screen(_("Send"), [top, on_slate(_("Nothing new"), lacking)])
    count = ngettext("{n} session", "{n} sessions", outgoing.sessions)
    if inviting.value:
        about = _("{group}: its players, house rules, tab and {sessions}")
    elif outgoing.sessions:
        about = _("Not yet sent: {sessions}")
    else:
        about = _("Not yet sent: players and payments")
    about = about.format(group=groups.names(window.repository)[group], sessions=count)
    body, footer = _ways(window, outgoing)

    async def all_have_it() -> None:
        await sending.mark_sent(window.repository, outgoing)
        window.navigator.forget_drafts()

    done = None if inviting.value else quiet_button(_("Everybody has it now"), all_have_it)
    return Screen(_("Send"), [top, text(about, 18, bold=True), *body, done], footer)


async def _once(
    window: Window, name: str, make: Callable[[], Awaitable[Outgoing | None]]
) -> Outgoing | None:
    """So that it can still be shown to one member after it has been sent to another."""
    made = window.draft(list[Outgoing | None], name)
    if not made:
        async with window.busy(_("Going through the sessions…")):
            made.append(await make())
    return made[0]


def _ways(window: Window, outgoing: Outgoing) -> Parts:
    """Only the phone-only site has an address that the others can open."""
    host, mark_sent = window.context.host, partial(sending.mark_sent, window.repository, outgoing)
    sent = f"{host.address}#{routes.OpenedLink(outgoing.code).path}" if host else outgoing.code
    if len(sent) > LONGEST_LINK:
        return _as_a_file(window, outgoing.code, mark_sent)

    async def copied() -> None:
        await mark_sent()
        window.notice(_("Copied"))

    width, height = window.device.size
    body: list[ft.Control | None] = [
        qr_code(sent, min(width - 2 * MARGIN, max(height - 320, 240), 480)),
        text(_("On the other phone, choose Receive and then Scan."), centre=True),
        note(_("Whoever has the link or the code can read the names, scores and debts in it.")),
    ]
    label, copy = _("Copy the link") if host else _("Copy the code"), copying(sent)
    if not window.device.can_share:
        return body, [button(label, copied, palette().accent, in_browser=copy)]
    share = button(_("Send to a chat"), mark_sent, palette().accent, in_browser=ft.ShareText(sent))
    return body, [side_by_side(button(label, copied, in_browser=copy), share)]


def _as_a_file(window: Window, code: str, mark_sent: Callable[[], Awaitable[None]]) -> Parts:
    host = window.context.host
    how = _("Save this file. Then open Chalk, choose Receive, and pick it.")
    content = "\n".join([how, *([host.address] if host else []), "", code, ""])

    async def send() -> None:
        name = f"chalk-{now():%Y-%m-%d-%H%M}.txt"
        if await window.device.share_file(name, content.encode(), "text/plain"):
            await mark_sent()

    about = panel(
        text(_("This is too much for one link, so it goes as a file.")),
        text(_("On the other phone, save it, choose Receive and then Pick a file.")),
    )
    readable = note(_("Whoever has the file can read the names, scores and debts in it."))
    return [about, readable], [main_button(_("Send the file"), send)]
