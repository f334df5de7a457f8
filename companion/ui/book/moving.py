"""Moving a session to another group, and giving unnamed players their names."""

from companion.notation.text import read_name
from companion.services.people import groups, history
from companion.services.play import starting
from companion.services.store.groups import is_unnamed
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import choice, main_button
from companion.ui.widgets.fields import Chosen, Typed, field
from companion.ui.widgets.text import heading, note
from companion.words.language import _


async def moving(window: Window, session: int) -> Screen:
    repository, live = window.repository, window.repository.live_session(session)
    names, unnamed = groups.names(repository), is_unnamed(live.row.players_group)
    others = {one: name for one, name in names.items() if unnamed or one != live.row.group_id}
    target = window.draft(
        lambda: Chosen(
            live.row.group_id if live.row.group_id in others else next(iter(others), "")
        ),
        "group",
    )
    people = list(
        dict.fromkeys(
            name
            for one in await history.night(repository, session)
            for name in one.names.seats
            if name
        )
    )
    typed = window.draft(lambda: Typed({} if unnamed else {name: name for name in people}))

    async def move() -> None:
        await groups.move(
            repository, session, target.value, {name: read_name(typed[name]) for name in people}
        )
        await window.open_book(target.value)
        await window.go(routes.Review(session))

    known = ", ".join(starting.recent_names(repository, target.value)[:30])
    body = [
        choice(others, target.value, target.choose) if len(names) > 1 else None,
        heading(_("Who is who")),
        note(_("A name that the group has already is that player. Any other is a new one.")),
        *(field(name, typed, name) for name in people),
        note(_("The group has: {names}.").format(names=known)) if known else None,
        note(_("Payments that were made for this session go with it. Those made on the tab stay.")),
    ]
    title = _("Name the players") if unnamed else _("Move to another group")
    return Screen(title, body, [main_button(_("Save") if unnamed else _("Move it"), move)])
