"""Somebody comes to a table, or goes from it."""

from functools import partial

import flet as ft

from companion.rules.events import Leave
from companion.services.play import company, starting
from companion.services.play.scorer import Scorer
from companion.services.store.groups import is_unnamed
from companion.services.store.live import LiveSession
from companion.ui.evening.leaving import open_leaving
from companion.ui.games import screens_for
from companion.ui.shell import routes
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import entering, scorer_at, show_entered
from companion.ui.widgets.buttons import button, tile, tiles, wrapped
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.surface import Action
from companion.ui.widgets.text import caption, note, titled
from companion.words.language import _

AT_ONCE = 16  # people who might come


def comes_or_goes(window: Window, session: int) -> Screen:
    """A guest, and a correction, change only the table. The owner also keeps the evening."""
    live, scorer = window.repository.live_session(session), scorer_at(window, session)
    keeps_the_evening = scorer is live and window.access.owns_data
    if live.table.sitting and not keeps_the_evening:
        raise NoSuchScreen
    position, game = scorer.position, screens_for(live.setup.game)
    table = position.before_empty_deal

    def going(name: str, detail: str, action: Action) -> ft.Control:
        return tile(_("{name} leaves").format(name=name), detail, action)

    leavers = []
    for seat in table.sitting or table.seated:
        leave: Action = entering(window, scorer, position.between_deals(Leave(seat)))
        if keeps_the_evening:
            leave = partial(open_leaving, window, session, live.people[seat].id)
        detail = "" if table.sitting else game.going_words(table, seat)
        leavers.append(going(scorer.names.player(seat), detail, leave))
    waiting = company.waiting_at(window.repository, session, live.row.group_id)
    for player in waiting if keeps_the_evening else ():
        leave = partial(open_leaving, window, session, player.id)
        leavers.append(going(player.name, _("Is not at the table"), leave))
    here = [scorer.names[seat] for seat in table.seated]
    here += [player.name for player in waiting] if table.sitting else []
    coming = titled(
        _("Who comes?"),
        note(game.coming_words(table)),
        *_newcomers(window, live, scorer, here, keeps_the_evening=keeps_the_evening),
    )
    return Screen(_("Somebody comes or goes"), [coming, caption(_("Who goes?")), tiles(leavers)])


def _newcomers(
    window: Window, live: LiveSession, scorer: Scorer, here: list[str], *, keeps_the_evening: bool
) -> list[ft.Control]:
    repository, typed = window.repository, window.draft(Typed)
    expected_version = scorer.version

    async def come(known: str | None = None) -> None:
        name, group = known or typed["name"], live.row.group_id
        if live.table.sitting:
            await company.arrive_by_name(repository, group, name)
        else:
            await scorer.join(name, expected_version)
            if keeps_the_evening and not is_unnamed(live.row.players_group):
                await company.arrive(repository, group, live.people[live.table.seated[-1]].id)
        await show_entered(window, scorer)
        if live.table.sitting:
            window.notice(_("{name} is here, and waits for a seat.").format(name=name.strip()))

    may_see_them = window.access.allows(routes.Players())
    recent = starting.recent_names(repository, live.row.players_group) if may_see_them else []
    were_here = (scorer.names.player(seat) for seat in scorer.position.table.net)
    away = [name for name in dict.fromkeys([*were_here, *recent]) if name not in here]
    return [
        wrapped(button(name, partial(come, name)) for name in away[:AT_ONCE]),
        with_button(field(_("New player"), typed, "name", come), button(_("Add"), come)),
    ]
