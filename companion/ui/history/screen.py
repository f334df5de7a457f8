"""Past sessions, by evening."""

from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion.rules.session import games_in
from companion.rules.table import Game
from companion.services.evenings import acts
from companion.services.evenings.recap import title_of
from companion.services.money import bills, wording
from companion.services.people import history as book
from companion.services.people.history import Listed
from companion.services.store.changing import change
from companion.services.store.live import UnreadableSession
from companion.ui.history.cards import session_card
from companion.ui.play.colours import Colours
from companion.ui.settings.empty import nothing_yet
from companion.ui.settings.whose_book import whose_book
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import (
    button,
    pill,
    quiet_button,
    row_button,
    side_by_side,
    toggle,
    value_rows,
    wrapped,
)
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import column, note, small_capitals, text
from companion.words.language import _, ngettext

AT_ONCE = 6  # of an evening's sessions


@dataclass(frozen=True)
class _Search:
    open: bool = False
    words: str = ""
    game: Game | None = None
    deleted: bool = False
    skip: int = 0


async def history(window: Window) -> Screen:
    chosen = window.draft(lambda: Chosen(_Search()))
    shown = window.draft(lambda: Chosen(0))
    search = chosen.value
    evenings, has_older = await book.find_evenings(
        window.repository,
        search.words,
        search.game,
        group=window.group,
        deleted=search.deleted,
        skip=search.skip,
    )
    listed_here = [listed.row.id for evening in evenings for listed in evening[:AT_ONCE]]
    beside = shown.value if shown.value in listed_here else next(iter(listed_here), 0)
    colours = Colours(window, window.group)

    def card(listed: Listed) -> ft.Control:
        session = listed.row.id
        if window.has_two_columns:
            return session_card(listed, colours, shown.choosing(session), chosen=session == beside)
        return session_card(listed, colours, window.going(routes.Review(session)))

    adding: ft.Control = quiet_button(_("Add a result"), window.going(routes.AddResult()))
    body = _searching(window, chosen) if search.open else [adding] * bool(evenings)
    sums = await bills.of_each(window.repository, [evening[0].row for evening in evenings])
    for evening, theirs in zip(evenings, sums, strict=True):
        cards = [*map(card, evening[:AT_ONCE]), _the_rest(window, evening)]
        body.append(column([_heading(window, evening, wording.in_short(theirs)), *cards], 6))
    if not evenings and not search.open:
        body += nothing_yet(
            window, _("A clean slate"), _("Every session that you score is kept here.")
        )
        body.append(adding)
    elif not evenings:
        body.append(note(_("No session matches.")))
    pages = [(_("Newer"), -book.EVENINGS)] if search.skip else []
    pages += [(_("Older"), book.EVENINGS)] if has_older else []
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
    story, deal = _story(window, beside) if window.has_two_columns and beside else ([], None)
    return Screen(
        _("History"),
        body,
        main=True,
        under_title=whose_book(window),
        action=action,
        beside=story,
        detail=deal,
        shares=(5, 7),
        part=str(search.skip),
    )


def _heading(window: Window, evening: list[Listed], onward: str) -> ft.Control:
    """It opens the evening, or brings back one that is deleted."""
    title = title_of(evening)
    latest = evening[0].row
    action: Action = window.going(routes.Evening(latest.id))
    if latest.deleted:
        onward = _("Bring back")
        bring_back = partial(acts.bring_back, [listed.row.id for listed in evening])
        action = partial(change, window.repository, bring_back)
    label = small_capitals(title, palette().soft)
    label.expand = True
    arrow = text(theme.Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
    line = ft.Row([label, text(onward, capped(14, 1.3), bold=True), arrow], spacing=4)
    held = ft.Container(line, padding=ft.Padding(2, 12, 0, 12))
    return row_button(held, ". ".join(filter(None, [title, onward])), action, 0)


def _the_rest(window: Window, evening: list[Listed]) -> ft.Control | None:
    more = len(evening) - AT_ONCE
    if more <= 0:
        return None
    label = ngettext("{n} earlier session", "{n} earlier sessions", more)
    if evening[0].row.deleted:
        return note(label)
    return quiet_button(label, window.going(routes.Evening(evening[0].row.id)))


def _searching(window: Window, chosen: Chosen[_Search]) -> list[ft.Control]:
    search = replace(chosen.value, skip=0)
    typed = window.draft(Typed)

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


def _story(window: Window, session: int) -> tuple[list[ft.Control | None], ft.Control | None]:
    """With one of its deals, where there is room for that too."""
    from companion.ui.history.story import story  # which a phone has no need of here
    from companion.ui.play.past_deal import deal_column

    about = _("With sharing, printing and details")
    whole = value_rows((_("Review"), about, window.going(routes.Review(session))))
    try:
        live = window.repository.live_session(session)
    except UnreadableSession:
        return [whole], None
    games = games_in(live.pages(), live.table)
    above, grid, below, page = story(window, live, games, with_a_deal=window.has_three_columns)
    return [whole, *above, *grid, *below], deal_column(window, live, page) if page else None
