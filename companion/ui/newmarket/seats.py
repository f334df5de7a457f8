"""Joining and leaving."""

from functools import partial

from companion.rules.events import Leave
from companion.rules.newmarket.table import Table
from companion.services.play import starting
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import entering, session_at, show_entered
from companion.ui.widgets.buttons import button, link, tile, tiles, wrapped
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.text import caption, note, titled
from companion.words.language import _
from companion.words.names import chips
from companion.words.newmarket.entries import leaving_words


def seats(window: Window, session: int) -> Screen:
    scorer, position = session_at(window, session, Table)
    table = position.before_empty_deal
    typed = window.draft(Typed)
    expected_version = scorer.version

    async def join(name: str | None = None) -> None:
        await scorer.join(name or typed["name"], expected_version)
        await show_entered(window, scorer)

    async def leave(seat: int) -> None:
        await entering(window, scorer, position.between_deals(Leave(seat)), expected_version)()
        if has_bills:
            await window.go(routes.Leaving(session, seat))

    live = window.repository.live_session(session)
    has_bills = scorer is live and not live.row.for_fun and window.access.allows(routes.Tab())
    seated = [scorer.names[seat] for seat in table.seated]
    recent = (
        starting.recent_names(window.repository, live.row.players_group)[:16]
        if window.access.allows(routes.Players())
        else []
    )
    away = dict.fromkeys([*(scorer.names[seat] for seat in table.net), *recent])
    leaves = _("{name} leaves")
    sits = _("A newcomer sits last, and takes {chips}.").format(chips=chips(table.deal.rules.chips))
    joining = titled(
        _("Join"),
        note(sits),
        wrapped(button(name, partial(join, name)) for name in away if name not in seated),
        with_button(field(_("New player"), typed, "name", join), button(_("Add"), join)),
    )
    leaving = (
        tile(
            leaves.format(name=scorer.names[seat]),
            leaving_words(table, seat),
            partial(leave, seat),
        )
        for seat in table.seated
    )
    bills = (
        link(
            _("The bill of {name}").format(name=scorer.names[seat]),
            "",
            window.going(routes.Leaving(session, seat)),
        )
        for seat in table.net
        if has_bills and seat not in table.seated
    )
    body = [joining, caption(_("Leave")), tiles(leaving), *bills]
    return Screen(_("Join or leave"), body)
