"""A deal's entries, any of which can be replaced or removed, or have another put before it."""

from functools import partial
from typing import Any

import flet as ft

from companion.problem import Problem
from companion.rules.events import End, Event, GivenResult, NewDeal, StandIn
from companion.rules.refusal import Refusal
from companion.services.play.corrections import Draft
from companion.ui.games import new_result_slate, screens_for
from companion.ui.play.table_screen import TableScreen
from companion.ui.shell import routes
from companion.ui.shell.screen import LiveScreen, NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.table.result_slate import ResultSlate
from companion.ui.table.trail import Place, Trail
from companion.ui.widgets.buttons import button, main_button, quiet_button, row_button, side_by_side
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.surface import Action, palette
from companion.ui.widgets.text import column, note, panel, text
from companion.words.language import _
from companion.words.refusals import refusal_words


def draft_at(window: Window, session: int, first: int) -> Draft:
    """It begins again if the session has moved on."""
    route = routes.EditDeal(session, first)

    def begin() -> Draft:
        return Draft(window.repository.live_session(session), first)

    if window.draft(begin, route=route).outdated:
        window.navigator.forget_drafts(route)
    return window.draft(begin, route=route)


def edit(window: Window, session: int, first: int) -> Screen:
    draft = draft_at(window, session, first)
    pointed = window.draft(lambda: Chosen[int | None](None))
    refusals = draft.refusals()
    lines = [
        _entry(window, draft, place, words, refusals.get(place), pointed)
        for place, words in enumerate(draft.entry_words())
    ]

    async def add_deal() -> None:
        draft.add_deal()
        await _enter_at(window, draft, draft.cursor, replacing=False)

    async def look() -> None:
        if draft.changes_nothing:
            raise Problem(_("Nothing is changed yet. Tap the entry that is wrong."))
        draft.preview()  # an unfinished deal is refused here, where it can be mended
        await window.go(routes.EditPreview(session, first))

    adding = partial(_enter_at, window, draft, draft.last_place, replacing=False)
    if _is_of_a_result(draft):
        title = _("Correct the result")
        nothing_left = _("The result is removed.")
        more = None
    else:
        title = _("Correct a deal")
        nothing_left = _("The whole deal is removed.")
        more = side_by_side(
            button(_("Add an entry"), adding), button(_("Add a deal after it"), add_deal)
        )
    body = [
        note(_("Tap the entry that is wrong. Nothing changes until you accept.")),
        panel(*lines, spacing=0, padding=6) if lines else note(nothing_left),
        more,
    ]
    return Screen(title, body, [main_button(_("See what changes"), look)])


def keys(window: Window, session: int, first: int) -> LiveScreen:
    draft = draft_at(window, session, first)
    return TableScreen(window, draft.live, draft)


def result(window: Window, session: int, first: int) -> Screen:
    """The slate of a result, as it stands in the draft."""
    draft = draft_at(window, session, first)
    if not (draft.events and isinstance(draft.events[0], GivenResult)):
        raise NoSuchScreen
    table = draft.live.tables[first]

    def as_given() -> ResultSlate[Any]:
        given = new_result_slate(table.game)
        given.start_from(draft.events[0], draft.names)
        return given

    async def replace() -> None:
        corrected = slate.results(table, draft.names)
        draft.point(0, replacing=True)
        await draft.record(corrected, draft.version)
        await window.go(routes.EditDeal(session, first))

    slate = window.draft(as_given)
    body = slate.draw(table, draft.names, correcting=True)
    return Screen(_("Correct the result"), body, [main_button(_("Done"), replace)])


def _is_of_a_result(draft: Draft) -> bool:
    return isinstance(draft.live.log.entries[draft.first].event, GivenResult)


def _entry(
    window: Window,
    draft: Draft,
    place: int,
    words: str,
    refused: Refusal | None,
    pointed: Chosen[int | None],
) -> ft.Control:
    is_open = pointed.value == place
    event = draft.events[place]
    why = (
        _("Does not fit: {reason}").format(reason=refusal_words(refused, draft.names))
        if refused
        else ""
    )
    label = column(
        [text(words, bold=is_open), text(why, 14, palette().side_ink(2)) if refused else None], 2
    )
    line = row_button(
        label, f"{words} {why}".strip(), pointed.choosing(None if is_open else place), 12
    )
    if not is_open:
        return line

    def remove() -> None:
        pointed.choose(None)
        draft.remove(place)

    async def enter(*, replacing: bool) -> None:
        pointed.choose(None)
        await _enter_at(window, draft, place, replacing=replacing)

    async def chalk_again() -> None:
        pointed.choose(None)
        await window.go(routes.EditResult(draft.id, draft.first))

    keys: list[tuple[str, Action]]
    if isinstance(event, NewDeal):
        keys = [
            (_("Change the dealer"), partial(enter, replacing=True)),
            (_("Remove the deal"), remove),
        ]
    elif isinstance(event, GivenResult):
        keys = [(_("Replace"), chalk_again), (_("Remove"), remove)]
    elif _is_of_a_result(draft) or isinstance(
        event, StandIn
    ):  # it has no deal for an entry to be added to
        keys = [(_("Remove"), remove)]
    else:
        keys = [
            *([] if isinstance(event, End) else [(_("Replace"), partial(enter, replacing=True))]),
            (_("Remove"), remove),
            (_("Add before"), partial(enter, replacing=False)),
        ]
    choices = side_by_side(*(quiet_button(label, action) for label, action in keys))
    opened = column([line, ft.Container(choices, padding=ft.Padding(6, 0, 6, 6))], 0)
    return ft.Container(opened, bgcolor=palette().key, border_radius=10)


async def _enter_at(window: Window, draft: Draft, place: int, *, replacing: bool) -> None:
    """Opens the keys that the table had at that place."""
    draft.point(place, replacing=replacing)
    entry: Event | None = next(iter(draft.events[place:]), None)
    table = draft.position.table
    opening = screens_for(draft.names.game).opening_for(entry, table)
    form = routes.Dealer if isinstance(entry, NewDeal) else opening.form
    if replacing and form:
        await window.go(form(draft.id))
        return
    route = routes.EditKeys(draft.id, draft.first)
    here = Place(opening.habits)
    if replacing and place not in draft.refusals():  # a misfit's own question may not exist
        here = here._replace(selection=opening.selection)
    if not draft.decides_ruling():
        here = here._replace(put_off=(table.deal.number, table.deal.rulings))
    window.navigator.forget_drafts(route)
    window.draft(lambda: Trail(here, draft.version), route=route, kind=Trail)
    await window.go(route)
