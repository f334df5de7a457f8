"""A code as QR codes and a link, or as a file where it is too long for those.

It counts as sent only when the device says that it went, or the user does. A QR code that was
shown, a link that was copied and a file that was saved may never have reached anybody.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

import flet as ft

from companion.notation import code_parts
from companion.services.exchange import archives, sending
from companion.services.exchange.sending import Outgoing
from companion.services.files import score_sheets
from companion.services.people import groups
from companion.services.store.clock import now
from companion.ui.exchange import links
from companion.ui.exchange.brings import going_through
from companion.ui.exchange.qr_turns import Turns
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    main_button,
    quiet_button,
    segments,
    side_by_side,
)
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.surface import Action, palette
from companion.ui.widgets.text import note, on_slate, panel, text
from companion.ui.widgets.theme import MARGIN
from companion.words.evening import evening_name
from companion.words.language import _, ngettext

LONGEST_LINK = 2000  # characters. Chats cut longer ones
_BESIDE_THE_QR_CODE = 420  # the height that the rest of the screen needs


@dataclass
class _Offer:
    """A code that is on the screen, and whether it is known to have gone."""

    window: Window
    outgoing: Outgoing
    turns: Turns
    has_gone: bool = False

    async def mark_sent(self) -> None:
        await sending.mark_sent(self.window.repository, self.outgoing)
        self.has_gone = True

    async def share_link(self, link: str) -> None:
        if await self.window.device.share_link(link):
            await self.mark_sent()

    async def share_file(self) -> None:
        address = links.site_address(self.window)
        how = _("Save this file. Then open Chalk, choose Receive, and pick it.")
        heading = "\n".join([how, *([address] if address else [])])
        texts = [f"{heading}\n\n{code}\n" for code in self.outgoing.codes]
        name = f"chalk-{now():%Y-%m-%d-%H%M}"
        file = f"{name}.txt", texts[0].encode(), "text/plain"
        if texts[1:]:
            parts = ((f"{name}-{number:03}.txt", text) for number, text in enumerate(texts, 1))
            file = f"{name}.zip", archives.packed(parts), "application/zip"
        if await self.window.device.share_file(*file):
            await self.mark_sent()


async def send_evening(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    offer = await _once(window, "evening", partial(sending.evening, window.repository, session))
    assert offer  # only the news can be empty
    title = score_sheets.session_title(live)
    if offer.outgoing.sessions > 1:
        count = ngettext("{n} session", "{n} sessions", offer.outgoing.sessions)
        title = f"{evening_name(date.fromisoformat(live.row.evening))} · {count}"
    about = text(title, 18, bold=True)
    hand_over = _("Then keep score on one phone at a time, and send it back the same way.")
    below = None if live.table.ended else note(hand_over)
    return await _screen(offer, [about], below, _marking(offer, offer.mark_sent))


def _inviting(window: Window) -> Chosen[bool]:
    return window.draft(lambda: Chosen(value=False), route=routes.SendNews())


async def invite(window: Window) -> None:
    _inviting(window).choose(value=True)
    await window.go(routes.SendNews())


async def send_news(window: Window) -> Screen:
    inviting = _inviting(window)
    group = window.own_group
    kinds = {False: _("What is new"), True: _("Invite a member")}
    top = segments(kinds, inviting.value, inviting.choose)
    make = sending.invitation if inviting.value else sending.news

    async def progress(done: int, total: int) -> None:
        if done:
            await window.say_busy(going_through(done / total))

    offer = await _once(
        window, str(inviting.value), partial(make, window.repository, group, progress)
    )
    if offer is None:
        lacking = _("If somebody lacks anything, an invitation brings them the whole book.")
        return Screen(_("Send"), [top, on_slate(_("Nothing new"), lacking)])
    if inviting.value:
        about = _("{group}: its players, house rules, tab and {sessions}")
    elif offer.outgoing.sessions:
        about = _("Sent: {sessions}") if offer.has_gone else _("Not yet sent: {sessions}")
    elif offer.has_gone:
        about = _("Sent: players and payments")
    else:
        about = _("Not yet sent: players and payments")
    count = ngettext("{n} session", "{n} sessions", offer.outgoing.sessions)
    about = about.format(group=groups.names(window.repository)[group], sessions=count)

    async def all_have_it() -> None:
        await offer.mark_sent()
        window.navigator.forget_drafts()

    marking = None if inviting.value else _marking(offer, all_have_it)
    return await _screen(offer, [top, text(about, 18, bold=True)], None, marking)


async def _once(
    window: Window, name: str, make: Callable[[], Awaitable[Outgoing | None]]
) -> _Offer | None:
    """So that it can still be shown to one member after it has been sent to another."""
    made = window.draft(list[_Offer | None], name)
    if not made:
        async with window.busy(going_through()):
            outgoing = await make()
        made.append(_Offer(window, outgoing, Turns(window)) if outgoing else None)
    return made[0]


def _marking(offer: _Offer, mark: Action) -> ft.Control:
    """The key for what Chalk cannot know. Its place stays filled, so that nothing moves."""
    if not offer.has_gone:
        return quiet_button(_("Everybody has it now"), mark)
    said = text(_("Marked as sent"), 16, palette().soft, bold=True, centre=True)
    live = ft.Semantics(content=said, live_region=True, container=True)
    return ft.Container(live, padding=ft.Padding(14, 14, 14, 15))


async def _screen(
    offer: _Offer, above: list[ft.Control], below: ft.Control | None, marking: ft.Control | None
) -> Screen:
    window, code = offer.window, offer.outgoing.code
    link, message = links.link_to(window, code), links.for_a_chat(window, code)
    if len(message) > LONGEST_LINK or offer.outgoing.codes[1:]:
        body, keys = _about_the_file(), main_button(_("Send the file"), offer.share_file)
        return Screen(_("Send"), [*above, *body, below], [marking, keys])
    # With no address, the others have the app too, and that cannot scan.
    can_be_scanned = link or not window.context.is_a_phone_app
    shown = [
        *(await _to_be_scanned(offer, link) if can_be_scanned else [_to_be_pasted()]),
        note(_("Whoever has the link or the code can read the names, scores and debts in it.")),
        None if link else quiet_button(_("Send links instead"), window.going(routes.OnAPhone())),
    ]
    footer = [marking, _keys(offer, _("Copy the link") if link else _("Copy the code"), message)]
    return Screen(_("Send"), [*above, *shown, below], footer, redraw_on=offer.turns.due)


async def _to_be_scanned(offer: _Offer, link: str | None) -> list[ft.Control]:
    width, height = offer.window.device.size
    size = min(width - 2 * MARGIN, max(height - _BESIDE_THE_QR_CODE, 240), 480)
    parts = code_parts.for_qr_codes(link or offer.outgoing.code, offer.outgoing.code)
    how = _("In the web app on the other phone, choose Receive and then Scan.")
    if parts == [link]:
        how = _(
            "Point the other phone's camera at it. In the web app, choose Receive and then Scan."
        )
    return [await offer.turns.shown(parts, size), text(how, centre=True)]


def _to_be_pasted() -> ft.Control:
    return panel(
        text(_("Send it to a chat.")),
        text(_("On the other phone, copy the message, choose Receive and then Paste.")),
    )


def _keys(offer: _Offer, copy: str, message: str) -> ft.Control:
    window = offer.window
    if not window.device.can_share:
        return links.copy_key(window, copy, message, palette().accent)
    share = links.share_key(
        window, _("Send to a chat"), message, partial(offer.share_link, message)
    )
    return side_by_side(links.copy_key(window, copy, message), share)


def _about_the_file() -> list[ft.Control]:
    about = panel(
        text(_("This is too much for one link, so it goes as a file.")),
        text(_("On the other phone, save it, choose Receive and then Pick a file.")),
    )
    return [about, note(_("Whoever has the file can read the names, scores and debts in it."))]
