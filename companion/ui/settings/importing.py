"""Importing files, and choosing between two copies that really differ."""

import asyncio
import io
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.problem import Problem
from companion.services.exchange import archives
from companion.services.exchange.importing import import_file
from companion.services.exchange.outcomes import Changed, IfChanged, Outcome, Side
from companion.services.money import doubles
from companion.ui.shell import routes
from companion.ui.shell.picking import Picked
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, link, side_by_side
from companion.ui.widgets.text import heading, note, panel, text
from companion.words.language import _
from companion.words.payments import ticked_twice


class Question(NamedTuple):
    """A file that waits for a choice."""

    source: str
    data: bytes
    copies: Changed


@dataclass
class Imported:
    """What came of the latest import."""

    said: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    doubles: list[str] = field(default_factory=list)

    def clear(self) -> None:
        self.said, self.doubles = [], []


class Progress:
    """Says how far a long job has got."""

    def __init__(self, window: Window, total: int) -> None:
        self._window, self._total, self._done, self._shown = window, total, 0, time.monotonic()

    async def step(self) -> None:
        self._done += 1
        if time.monotonic() - self._shown > 0.2:
            self._window.notice(_("{done} of {total}").format(done=self._done, total=self._total))
            await asyncio.sleep(0.005)  # lets the notice out, and other tables' taps in
            self._shown = time.monotonic()


async def import_picked(window: Window, imported: Imported, picked: Picked) -> None:
    outcomes = Counter[Outcome]()
    progress = Progress(window, sum(archives.count(data, name) for name, data in picked))
    for name, whole in picked:
        for source, data in _files_in(whole, name, imported):
            try:
                outcomes[
                    await import_file(window.repository, data, source, group=window.own_group)
                ] += 1
            except Changed as found:
                imported.questions.append(Question(source, data, found.with_traceback(None)))
            except Problem as problem:
                imported.said.append(str(problem))
            await progress.step()
    imported.said[:0] = [f"{number} {_(outcome.value)}" for outcome, number in outcomes.items()]
    suspected = await doubles.suspected(window.repository, window.group)
    imported.doubles = [
        ticked_twice(paid.payer, paid.payee, paid.amount) for _first, paid in suspected
    ]


def _files_in(whole: bytes, name: str, imported: Imported) -> Iterator[tuple[str, bytes]]:
    """One that cannot be opened does not stop the others."""
    try:
        yield from archives.unpacked(io.BytesIO(whole), name)
    except Problem as problem:
        imported.said.append(str(problem))


def report(window: Window, imported: Imported) -> list[ft.Control]:
    said: list[ft.Control] = [panel(*map(text, imported.said[:20]))] if imported.said else []
    to_the_tab = window.going(routes.Tab())
    return said + [link(words, _("Drop one on the tab"), to_the_tab) for words in imported.doubles]


def choose_a_copy(window: Window, imported: Imported) -> Screen:
    question = imported.questions[0]

    async def decide(how: IfChanged | None) -> None:
        imported.questions.remove(question)
        if how:
            outcome = await import_file(window.repository, question.data, question.source, how)
            imported.said.append(f"{question.copies.title}: {_(outcome.value)}")

    return which_copy(question.copies, decide)


def which_copy(copies: Changed, decide: Callable[[IfChanged | None], object]) -> Screen:
    body = [
        heading(copies.title),
        note(_("These two copies of the session differ. Only one can count.")),
        side_by_side(_copy(_("Here"), copies.here), _copy(_("In the file"), copies.there)),
    ]
    footer = [
        side_by_side(
            button(_("Keep mine"), partial(decide, IfChanged.KEEP_MINE)),
            button(_("Use the file's"), partial(decide, IfChanged.REPLACE)),
        ),
        side_by_side(
            button(_("Later"), partial(decide, None)),
            button(_("Keep both"), partial(decide, IfChanged.KEEP_BOTH)),
        ),
    ]
    return Screen(_("Which copy is right?"), body, footer, part=str(copies))


def _copy(title: str, side: Side) -> ft.Control:
    first, *facts = side.facts
    return panel(
        text(title, 18, bold=True),
        text(first, bold=True),
        *map(note, facts),
        *([text(_("From where they part, by deal"), 14, bold=True)] if side.entries else []),
        *(text(entry, 14) for entry in side.entries),
        spacing=6,
    )
