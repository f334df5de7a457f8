"""Past sessions, by evening."""

from dataclasses import dataclass
from functools import partial
from itertools import groupby

import flet as ft

from companion.rules.session import Game
from companion.services.people import history as book
from companion.services.people.history import Listed
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.screens.shortcuts import load_sample
from companion.ui.widgets.buttons import button, link, side_by_side, toggle, wrapped
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.text import heading, note, on_slate
from companion.words.forms import day
from companion.words.language import _, ngettext
from companion.words.results import result_line


@dataclass
class _Search:
    words: str = ""
    game: Game | None = None
    deleted: bool = False
    skip: int = 0


async def history(app: App) -> Screen:
    search, typed = app.draft(_Search), app.draft(Typed, "typed")

    def narrow(**to: object) -> None:
        vars(search).update({"skip": 0, "words": typed["words"], **to})

    found = await book.find(
        app.repository, search.words, search.game, search.deleted, search.skip, book.PAGE + 1
    )
    games = [
        toggle(g, g is search.game, partial(narrow, game=None if g is search.game else g))
        for g in Game
    ]
    deleted = toggle(_("Deleted"), search.deleted, partial(narrow, deleted=not search.deleted))
    entry = field(_("Player, place or date"), typed, "words", narrow)
    body: list[ft.Control | None] = [
        with_button(entry, button(_("Search"), narrow)),
        wrapped([*games, deleted]),
    ]
    for evening, sessions in groupby(found[: book.PAGE], key=lambda listed: listed.evening):
        body += [heading(day(evening)), *(_line(app, listed) for listed in sessions)]
    if not found and search == _Search():
        body.append(on_slate(_("A clean slate"), _("Every session that you score is kept here.")))
        body.append(button(_("Look at a sample evening"), partial(load_sample, app)))
    elif not found:
        body.append(note(_("No session matches.")))
    if search.skip or len(found) > book.PAGE:
        newer = partial(narrow, skip=search.skip - book.PAGE) if search.skip else None
        older = partial(narrow, skip=search.skip + book.PAGE) if len(found) > book.PAGE else None
        body.append(side_by_side(button(_("Newer"), newer), button(_("Older"), older)))
    return Screen(_("History"), body, part=str(search.skip))


def _line(app: App, listed: Listed) -> ft.Control:
    row, names, result = listed
    facts = [row.game, row.place, ngettext("{n} deal", "{n} deals", result.deals)]
    detail = " · ".join(filter(None, [*facts, "" if result.ended else _("not ended")]))
    title = result_line(names, result.games_won, result.score, result.net)
    return link(title, detail, partial(app.go, f"/history/{row.id}"))
