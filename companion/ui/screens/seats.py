"""Who deals, and who joins or leaves."""

from functools import partial

from companion.rules.events import NewDeal
from companion.rules.newmarket.events import Leave
from companion.services.play import starting
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.screens.chips import newmarket_at
from companion.ui.screens.menu import enter
from companion.ui.widgets.buttons import button, link, wrapped
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.text import heading, note
from companion.words.language import _
from companion.words.names import signed


def dealer(app: App, session: int) -> Screen:
    live = app.repository.live_session(session)
    due = live.table.next_dealer
    body = [
        link(
            live.names[seat],
            _("Is due to deal") * (seat == due),
            enter(app, live, NewDeal(seat)),
        )
        for seat in live.table.seated
    ]
    return Screen(_("Who deals?"), body)


def seats(app: App, session: int) -> Screen:
    live, table = newmarket_at(app, session)
    typed, expected_version = app.draft(Typed), live.version

    async def join(name: str | None = None) -> None:
        await live.join(name or typed["name"], expected_version)
        await app.go(f"/table/{session}")

    seated = [live.names[seat] for seat in table.seated]
    recent = starting.recent_names(app.repository)[:16] if app.may_go("/players") else []
    away = dict.fromkeys([*live.names.seats, *recent])
    leaves = _("{name} leaves")
    body = [
        heading(_("Join")),
        note(_("A newcomer sits last.")),
        wrapped(button(name, partial(join, name)) for name in away if name not in seated),
        with_button(field(_("New player"), typed, "name", join), button(_("Add"), join)),
        heading(_("Leave")),
        *(
            link(
                leaves.format(name=live.names[seat]),
                _("Their balance stays: {net}").format(net=signed(table.net[seat])),
                enter(app, live, Leave(seat)),
            )
            for seat in table.seated
        ),
    ]
    return Screen(_("Join or leave"), body)
