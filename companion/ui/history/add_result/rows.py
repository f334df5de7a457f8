"""The choices that have a default, one row each."""

from datetime import date
from functools import partial

import flet as ft

from companion.services.play import presets, results
from companion.ui.history.add_result.form import ResultForm
from companion.ui.play.common_rows import day_keys, note_keys, place_keys, rules_keys, rules_title
from companion.ui.play.house_rules import use_preset
from companion.ui.play.playing_for import playing_for_row
from companion.ui.shell.window import Window
from companion.ui.widgets.folds import Fold
from companion.words.days import looking_back
from companion.words.language import _


def rows(window: Window, form: ResultForm) -> ft.Control:
    plan = form.plan
    folds = form.folds

    def pick_day(evening: date) -> None:
        form.evening = evening

    def name_the_place(place: str) -> None:
        plan.place = place

    def keep_note(note: str) -> None:
        plan.note = note

    day = looking_back(form.evening, results.tonight())
    days = partial(day_keys, folds, form.evening, pick_day)
    places = partial(place_keys, folds, window.repository, plan.group, plan.place, name_the_place)
    noting = partial(note_keys, folds, plan.note, keep_note)
    shown = {
        "day": Fold(_("When"), day, days),
        "stakes": playing_for_row(window, folds, plan, with_deals=False),
        "place": Fold(_("Place"), plan.place or _("Not named"), places),
        "note": Fold(_("Note"), plan.note or _("Add one"), noting),
    }
    if form.slate.depends_on_rules:
        shown["rules"] = _rules(window, form)
    return folds.drawn(shown)


def _rules(window: Window, form: ResultForm) -> Fold:
    plan = form.plan
    repository = window.repository
    preset = presets.name_for(repository, plan.game, plan.options, plan.preset)

    def choose(chosen: str) -> None:
        use_preset(plan, chosen, presets.available(repository, plan.game)[chosen])

    inside = partial(rules_keys, form.folds, repository, plan.game, preset, choose)
    return Fold(_("Rules"), rules_title(plan.game, preset, plan.options), inside)
