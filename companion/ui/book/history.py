"""Past sessions, by evening."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

import flet as ft

from companion.rules.table import Game
from companion.services.people import history as book
from companion.services.people.history import Listed
from companion.ui.settings.backups import load_sample
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, link, side_by_side, toggle, wrapped
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.surface import Action
from companion.ui.widgets.text import heading, note, on_slate
from companion.words.forms import day
from companion.words.language import _, ngettext
from companion.words.results import result_line


@dataclass(frozen=True)
class _Search:
    words: str = ""
    game: Game | None = None
    deleted: bool = False
    skip: int = 0


async def history(window: Window) -> Screen:
    chosen, typed = window.draft(lambda: Chosen(_Search())), window.draft(Typed, "typed")
    search = chosen.value

    def look_for(wanted: _Search) -> None:
        chosen.choose(replace(wanted, words=typed["words"]))

    def game_toggle(game: Game) -> ft.Control:
        wanted = replace(search, game=None if game is search.game else game, skip=0)
        return toggle(game, partial(look_for, wanted), chosen=game is search.game)

    def turning_to(skip: int) -> Action:
        return partial(look_for, replace(search, skip=skip))

    found = await book.find(
        window.repository,
        search.words,
        search.game,
        deleted=search.deleted,
        skip=search.skip,
        most=book.PAGE + 1,
    )
    others = replace(search, deleted=not search.deleted, skip=0)
    deleted = toggle(_("Deleted"), partial(look_for, others), chosen=search.deleted)
    entry = field(_("Player, place or date"), typed, "words", turning_to(0))
    body: list[ft.Control | None] = [
        with_button(entry, button(_("Search"), turning_to(0))),
        wrapped([*map(game_toggle, Game), deleted]),
    ]
    for evening, sessions in groupby(found[: book.PAGE], key=lambda listed: listed.evening):
        body += [heading(day(evening)), *(_line(window, listed) for listed in sessions)]
    if not found and search == _Search():
        body.append(on_slate(_("A clean slate"), _("Every session that you score is kept here.")))
        body.append(button(_("Look at a sample evening"), partial(load_sample, window)))
    elif not found:
        body.append(note(_("No session matches.")))
    if search.skip or len(found) > book.PAGE:
        newer = turning_to(search.skip - book.PAGE) if search.skip else None
        older = turning_to(search.skip + book.PAGE) if len(found) > book.PAGE else None
        body.append(side_by_side(button(_("Newer"), newer), button(_("Older"), older)))
    return Screen(_("History"), body, part=str(search.skip))


def _line(window: Window, listed: Listed) -> ft.Control:
    row, names, result = listed
    facts = [row.game, row.place, ngettext("{n} deal", "{n} deals", result.deals)]
    detail = " · ".join(
        filter(None, [*facts, book.caveat(row) or ("" if result.ended else _("not ended"))])
    )
    title = result_line(result, names) if result.net else row.game
    return link(title, detail, window.going(routes.Review(row.id)))
