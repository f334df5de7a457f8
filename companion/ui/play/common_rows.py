"""Rows that several forms have: for a day, a place, the rules or a note."""

import inspect
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeVar

import flet as ft

from companion.notation.header import read_note, read_place
from companion.notation.options import Options, read_rules
from companion.rules.table import Game
from companion.services.play import presets, results
from companion.services.store.repository import Repository
from companion.ui.games import screens_for
from companion.ui.widgets import days
from companion.ui.widgets.buttons import button, choice, option_line
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.folds import Folds, Inside
from companion.ui.widgets.text import caption, column, note
from companion.words.language import _
from companion.words.presets import preset_name, who_plays

T = TypeVar("T")


def day_keys(folds: Folds, chosen: date, pick: Callable[[date], object]) -> Inside:
    today = results.tonight()
    month = folds.draft(lambda: Chosen(chosen.replace(day=1)))
    picking = partial(choose_and_fold, folds, pick)
    return [
        days.last_week(today, chosen, picking),
        caption(_("Or any day")),
        days.calendar(today, chosen, month, picking),
    ]


def place_keys(
    folds: Folds, repository: Repository, group: str, place: str, choose: Callable[[str], object]
) -> Inside:
    known = {name: name for name in results.recent_places(repository, group)}
    typing = line_to_type(
        folds, _("Place"), place, lambda typed: choose(read_place(typed)), focus=not known
    )
    picking = partial(choose_and_fold, folds, choose)
    return [choice(known, place, picking) if known else None, typing]


def note_keys(folds: Folds, line: str, keep: Callable[[str], object]) -> Inside:
    return [
        line_to_type(folds, _("Note"), line, lambda typed: keep(read_note(typed))),
        note(_("A line to remember it by. It shows in the review.")),
    ]


def line_to_type(
    folds: Folds, label: str, now: str, keep: Callable[[str], object], *, focus: bool = True
) -> ft.Control:
    """What is typed is kept however the row is folded. A mere look changes nothing."""
    typed = folds.draft(lambda: Typed(line=now))

    async def done() -> None:
        await choose_and_fold(folds, keep, typed["line"])

    folds.before_folding(lambda: keep(typed["line"]) if typed["line"] != now else None)
    entry = field(label, typed, "line", done)
    entry.autofocus = focus
    return with_button(entry, button(_("Done"), done))


def rules_title(game: Game, preset: str, options: Options) -> str:
    return f"{preset_name(preset)} · {screens_for(game).rules_words(read_rules(game, options))}"


def rules_keys(
    folds: Folds, repository: Repository, game: Game, chosen: str, choose: Callable[[str], object]
) -> Inside:
    lines = [
        option_line(
            rules_title(game, preset, options),
            who_plays(preset),
            partial(choose_and_fold, folds, choose, preset),
            chosen=preset == chosen,
        )
        for preset, options in presets.available(repository, game).items()
    ]
    return [column(lines, 6)]


async def choose_and_fold(folds: Folds, choose: Callable[[T], object], value: T) -> None:
    chosen = choose(value)
    if inspect.isawaitable(chosen):
        await chosen
    folds.drop()
