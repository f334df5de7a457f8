"""Links and their QR codes."""

from functools import partial

import flet as ft

from companion.problem import Problem
from companion.services.league import links
from companion.services.league.links import Role
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    button,
    choice,
    copy_button,
    main_button,
    segments,
    side_by_side,
)
from companion.ui.widgets.fields import Typed
from companion.ui.widgets.qr import qr_code
from companion.ui.widgets.text import note, on_slate, panel
from companion.words.language import _


def share_table(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    typed = window.draft(Typed)
    # One code at a time, so that a watcher's camera does not catch the scorer's.
    role = Role(typed["role"] or Role.WATCHER)
    roles = {Role.WATCHER: _("To watch"), Role.SCORER: _("To score")}
    if role is Role.SCORER:
        words = _("Whoever has this link can score this table, until a day after it was last used.")
    else:
        words = _("Whoever has this link sees this session live, and can change nothing.")
    who = on_slate(_(" v ").join(live.names.sides), words, size=24)
    body = [segments(roles, role, lambda role: typed.update(role=role)), who]
    return Screen(_("A live link"), [*body, *_link(window, role, session)])


def board_link(window: Window, competition: int) -> list[ft.Control | None]:
    words = _("Open this link on the big screen. It shows every table and the standings.")
    return [note(words), *_link(window, Role.BOARD, competition)]


def _link(window: Window, role: Role, target: int) -> list[ft.Control | None]:
    sharing = window.context.sharing
    link = links.existing(window.repository, role, target)
    if sharing is None:
        raise Problem(_("Links need a laptop running chalk serve --lan."))
    local = note(_("It works on this computer only. For phones, start with chalk serve --lan."))
    if link is None:
        return [
            main_button(_("Make a link"), partial(links.grant, window.repository, role, target))
        ]
    addresses = sharing.addresses(link.token)
    typed = window.draft(Typed)
    address = typed["address"] if typed["address"] in addresses else addresses[0]
    hosts = {each_address: each_address.split("/")[2] for each_address in addresses}
    copy = copy_button(_("Copy the link"), address, partial(window.notice, _("Copied")))
    return [
        panel(qr_code(address, 260), note(address)),
        choice(hosts, address, lambda chosen: typed.update(address=chosen))
        if addresses[1:]
        else None,
        None if sharing.on_network else local,
        side_by_side(
            copy, button(_("Revoke it"), partial(links.revoke, window.repository, link.token))
        ),
        button(_("Revoke every link"), partial(links.revoke, window.repository)),
    ]
