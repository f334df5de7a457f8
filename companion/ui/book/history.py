"""Past sessions, by evening."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

import flet as ft

from companion.rules.table import Game
from companion.services.people import history as book
from companion.services.people.history import Listed
from companion.services.store.live import Unreadable
from companion.ui.book.cards import session_card
from companion.ui.book.empty import nothing_yet
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, link, pill, side_by_side, toggle, wrapped
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.text import caption, note
from companion.words.forms import day
from companion.words.language import _


@dataclass(frozen=True)
class _Search:
    open: bool = False
    words: str = ""
    game: Game | None = None
    deleted: bool = False
    skip: int = 0


async def history(window: Window) -> Screen:
    chosen, shown = (
        window.draft(lambda: Chosen(_Search())),
        window.draft(lambda: Chosen(0), "shown"),
    )
    search = chosen.value
    nights, has_older = await book.find_nights(
        window.repository,
        search.words,
        search.game,
        group=window.group,
        deleted=search.deleted,
        skip=search.skip,
    )
    latest = [night[-1].row.id for night in nights]
    beside = shown.value if shown.value in latest else next(iter(latest), 0)
    body = _searching(window, chosen) if search.open else []
    for title, evening in groupby(nights, lambda night: _title(night[0])):
        body.append(caption(title))
        for night in evening:
            session = night[-1].row.id
            opening = (
                shown.choosing(session)
                if window.has_two_columns
                else window.going(routes.Review(session))
            )
            body.append(
                session_card(night, opening, chosen=window.has_two_columns and session == beside)
            )
    if not nights and not search.open:
        body += nothing_yet(
            window, _("A clean slate"), _("Every session that you score is kept here.")
        )
    elif not nights:
        body.append(note(_("No session matches.")))
    pages = [(_("Newer"), -book.PAGE)] if search.skip else []
    pages += [(_("Older"), book.PAGE)] if has_older else []
    if pages:
        body.append(
            side_by_side(
                *(
                    button(label, chosen.choosing(replace(search, skip=search.skip + step)))
                    for label, step in pages
                )
            )
        )
    action = pill(
        _("Show all") if search.open else _("Search"),
        chosen.choosing(_Search(open=not search.open)),
    )
    story = await _story(window, beside) if window.has_two_columns and beside else []
    return Screen(_("History"), body, main=True, action=action, beside=story, part=str(search.skip))


def _title(listed: Listed) -> str:
    return " · ".join(filter(None, [day(listed.evening), listed.row.place]))


def _searching(window: Window, chosen: Chosen[_Search]) -> list[ft.Control]:
    search, typed = replace(chosen.value, skip=0), window.draft(Typed, "typed")

    def look_for(wanted: _Search) -> None:
        chosen.choose(replace(wanted, words=typed["words"]))

    filters = [
        toggle(
            game,
            partial(look_for, replace(search, game=None if game is search.game else game)),
            chosen=game is search.game,
        )
        for game in Game
    ]
    others = replace(search, deleted=not search.deleted)
    filters.append(toggle(_("Deleted"), partial(look_for, others), chosen=search.deleted))
    entry = field(_("Player, place or date"), typed, "words", partial(look_for, search))
    return [with_button(entry, button(_("Search"), partial(look_for, search))), wrapped(filters)]


async def _story(window: Window, session: int) -> list[ft.Control | None]:
    from companion.ui.book.story import story  # flet-charts is slow to import

    whole = link(
        _("Score sheet"),
        _("Every deal, and corrections to earlier ones"),
        window.going(routes.Review(session)),
    )
    try:
        return [*await story(window, session), whole]
    except Unreadable:
        return [whole]
