"""Who deals, and who joins or leaves."""

from functools import partial

from companion.rules.events import NewDeal
from companion.rules.newmarket.events import Leave
from companion.services import starting
from companion.ui.app import App
from companion.ui.frame import Page
from companion.ui.screens.chips import newmarket_at
from companion.ui.screens.menu import enter
from companion.ui.widgets.buttons import button, link, wrapped
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.text import heading, note
from companion.words.language import _
from companion.words.names import signed


def dealer(app: App, session: int) -> Page:
    sitting = app.club.sitting(session)
    due = sitting.table.next_dealer
    body = [
        link(
            sitting.names[seat],
            _("Is due to deal") * (seat == due),
            enter(app, sitting, NewDeal(seat)),
        )
        for seat in sitting.table.seated
    ]
    return Page(_("Who deals?"), body)


def seats(app: App, session: int) -> Page:
    sitting, table = newmarket_at(app, session)
    typed, follows = app.draft(Typed), sitting.number

    async def join(name: str | None = None) -> None:
        await sitting.join(name or typed["name"], follows)
        await app.go(f"/table/{session}")

    seated = [sitting.names[seat] for seat in table.seated]
    recent = starting.recent_names(app.club)[:16] if app.may_go("/players") else []
    away = dict.fromkeys([*sitting.names.seats, *recent])
    leaves = _("{name} leaves")
    body = [
        heading(_("Join")),
        note(_("A newcomer sits last.")),
        wrapped(button(name, partial(join, name)) for name in away if name not in seated),
        with_button(field(_("New player"), typed, "name", join), button(_("Add"), join)),
        heading(_("Leave")),
        *(
            link(
                leaves.format(name=sitting.names[seat]),
                _("Their balance stays: {net}").format(net=signed(table.net[seat])),
                enter(app, sitting, Leave(seat)),
            )
            for seat in table.seated
        ),
    ]
    return Page(_("Join or leave"), body)
