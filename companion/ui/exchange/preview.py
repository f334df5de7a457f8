"""What a code would add or change, and who its players are, before anything is stored."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import partial

import flet as ft

from companion.marking import N_
from companion.problem import Problem
from companion.services.exchange import receiving
from companion.services.exchange.matching import NEW, Match
from companion.services.exchange.outcomes import IfChanged, Outcome
from companion.services.exchange.receiving import Incoming, Received
from companion.services.money import doubles
from companion.services.people import groups
from companion.services.people.history import Listed
from companion.ui.book.cards import glance
from companion.ui.book.warnings import compared
from companion.ui.settings.importing import which_copy
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import results
from companion.ui.widgets.buttons import (
    button,
    choice,
    main_button,
    option_line,
    row_button,
    side_by_side,
)
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import caption, figure, note, on_slate, panel, text
from companion.words import results as told
from companion.words.language import _, ngettext

ONE_BY_ONE = 4  # sessions. More are counted
TAKES_A_WHILE = 10  # files
_WOULD = {
    Outcome.ADDED: N_("New here"),
    Outcome.CARRIED_ON: N_("Further on than yours"),
    Outcome.UPDATED: N_("With new names or details"),
    Outcome.PAYMENTS: N_("With new payments"),
    Outcome.NOW_DELETED: N_("Deleted on the other phone"),
    Outcome.REPLACED: N_("In place of yours"),
}


class Preview:
    """`close` is called when the code is put away, with the cause if it is refused."""

    def __init__(self, window: Window, incoming: Incoming, close: Callable[[str], None]) -> None:
        self._window, self._incoming, self._close = window, incoming, close
        self._seen: Received | None = None
        self._asking_about: Match | None = None

    async def screen(self) -> Screen | None:
        try:
            if self._seen is None:
                async with self._saying_so():
                    self._seen = await receiving.preview(self._window.repository, self._incoming)
        except Problem as problem:
            self._close(str(problem))
            return None
        seen = self._seen
        for source, copies in seen.disputed.items():
            return which_copy(copies, partial(self._choose_copy, source))
        if self._asking_about:
            return self._who_is(self._asking_about, seen)
        if not seen.changes:
            body = [on_slate(_("Nothing new"), _("All of it is here already."))]
            if self._incoming.copies:
                body = [
                    on_slate(
                        _("Nothing was stored"), _("Open the code again when you want to choose.")
                    )
                ]
            return Screen(_("Receive"), body, [main_button(_("Done"), partial(self._go_on, seen))])
        keys = side_by_side(
            button(_("Leave it"), partial(self._close, "")),
            main_button(_("Carry on here") if seen.in_play else _("Add to my book"), self._accept),
        )
        return Screen(_("What it brings"), list(self._body(seen)), [keys], part="preview")

    def _body(self, seen: Received) -> Iterator[ft.Control | None]:
        if len(seen.news) <= ONE_BY_ONE:
            yield from (_session(*one) for one in seen.news)
        else:
            counted = Counter(outcome for _listed, outcome in seen.news)
            yield panel(
                text(ngettext("{n} session", "{n} sessions", len(seen.news)), 18, bold=True),
                *(figure(_would(one), str(n)) for one, n in counted.items()),
            )
        if seen.group_answer is not None and seen.matches:
            books = groups.names(self._window.repository)
            books[NEW] = (
                _("New: {name}").format(name=seen.group.name)
                if seen.group_answer == NEW
                else _("A new group")
            )
            yield caption(_("Into the book of"))
            yield choice(books, seen.group_answer, self._choose_group)
        if asked := [one for one in seen.matches if not one.settled or one.name != one.person.name]:
            yield caption(_("Who is who"))
            yield panel(*(self._match(one, seen) for one in asked), spacing=0, padding=6)
        if seen.other_news:
            yield panel(*map(text, seen.other_news))
        if seen.debts != seen.debts_before:
            yield compared(_("The tab"), seen.debts_before, seen.debts, _("Nobody owes anything."))

    def _match(self, match: Match, seen: Received) -> ft.Control:
        here = _("is {name} here").format(name=match.name)
        if match.player == NEW and match.name == match.person.name:
            here = _("is new here")
        elif match.player == NEW:
            here = _("is new here, as {name}").format(name=match.name)
        can_change = bool(seen.others) and not match.settled
        line = ft.Row(
            [
                text(match.person.name, bold=True, expand=True),
                text(f"{here} ›" if can_change else here, 16, palette().soft),
            ]
        )
        if not can_change:
            return ft.Container(line, padding=8)
        return row_button(line, f"{match.person.name} {here}", partial(self._ask_about, match), 13)

    def _who_is(self, match: Match, seen: Received) -> Screen:
        options = {NEW: _("Somebody new"), **seen.others}
        lines = (
            option_line(name, "", partial(self._answer, match, one), chosen=one == match.player)
            for one, name in options.items()
        )
        body = [
            note(_("Chalk remembers the answer, and tells the others when you next send.")),
            *lines,
        ]
        return Screen(_("Who is {name}?").format(name=match.person.name), body, part="who")

    def _ask_about(self, match: Match) -> None:
        self._asking_about = match

    def _answer(self, match: Match, player: str) -> None:
        """Whoever was taken for that player before is guessed at anew."""
        earlier = self._incoming.players.items()
        kept = {person: one for person, one in earlier if one != player or one == NEW}
        self._incoming.players = kept | {match.person.id: player}
        self._seen = self._asking_about = None

    def _choose_group(self, group: str) -> None:
        self._incoming.group, self._incoming.players, self._seen = group, {}, None

    def _choose_copy(self, source: str, how: IfChanged | None) -> None:
        self._incoming.copies[source], self._seen = how, None

    async def _accept(self) -> None:
        window = self._window
        self._seen = None  # if it is refused, the preview says why
        async with self._saying_so():
            received = await receiving.accept(window.repository, self._incoming)
        if received.disputed:  # it was changed here after the preview, so that one is asked about
            return
        await self._go_on(received)
        if await doubles.suspected(window.repository, received.group.id):
            window.notice(
                _("Received. A debt seems to be ticked twice: see the tab."), warning=True
            )
        else:
            window.notice(_("Received. You can take it back under Receive."))

    async def _go_on(self, received: Received) -> None:
        await self._window.open_book(received.group.id)
        in_play = received.in_play
        await self._window.go(routes.AtTable(in_play.id) if in_play else routes.Home())

    def _saying_so(self) -> AbstractAsyncContextManager[None]:
        many = len(self._incoming.files) > TAKES_A_WHILE
        return self._window.busy(_("Going through the sessions…")) if many else nullcontext()


def _session(listed: Listed, outcome: Outcome) -> ft.Control:
    row, names, result = listed
    placings, facts = glance([listed])
    if not result.ended:
        placings = told.placings(result._replace(games=()), names)  # by the score in this game
    shown = ft.Semantics(
        content=results.compact(placings, 28),
        label=results.spoken(placings),
        exclude_semantics=True,
    )
    return panel(
        text(told.title(row.game, listed.evening, row.place), 18, bold=True),
        shown,
        note(facts.partition(" · ")[2]),
        text(_would(outcome), bold=True),
    )


def _would(outcome: Outcome) -> str:
    return _(_WOULD.get(outcome, outcome.value)).capitalize()
