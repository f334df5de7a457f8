"""Renaming, merging and retiring a player."""

from functools import partial

import flet as ft

from companion.problem import Problem
from companion.rules.money import Money
from companion.services import effects
from companion.services.people import merging, profiles
from companion.services.people.merging import MergePreview, Undoable
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, choice, link, main_button, side_by_side
from companion.ui.widgets.comparison import About, MarkedLine, changes_panel, headline
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.surface import Action
from companion.ui.widgets.text import figure, note, panel, text, titled
from companion.words.forms import money
from companion.words.language import _, ngettext


async def edit_player(window: Window, identity: str) -> Screen:
    profile = await profiles.profile(window.repository, identity)
    who = profile.player
    typed = window.draft(lambda: Typed(name=who.name))
    others = {
        p.id: p.name
        for p in [*profile.namesakes, *profiles.everyone(window.repository, who.group_id)[:30]]
        if p.id != who.id
    }

    async def rename() -> None:
        try:
            await profiles.rename(window.repository, who.id, typed["name"])
        except profiles.NameTaken as taken:
            typed.update(into=taken.other.id, into_name=taken.other.name)
            raise
        await window.back()

    preview = window.draft(lambda: Chosen[MergePreview | None](None))
    if preview.value:
        return _confirm_merge(window, preview.value, preview.choosing(None))

    parting = window.draft(lambda: Chosen[Undoable | None](None))
    if parting.value:
        return await _confirm_parting(window, who.name, parting.value, parting.choosing(None))

    async def merge() -> None:
        if not typed["into"]:
            raise Problem(_("Choose the other name first."))
        preview.choose(await merging.preview(window.repository, who.id, typed["into"]))

    if typed["into_name"]:
        others.setdefault(typed["into"], typed["into_name"])
    label = _("Merge {name} into {other}").format(
        name=who.name, other=others.get(typed["into"], "…")
    )
    retire = partial(profiles.retire, window.repository, who.id, retired=not who.retired)
    body = [
        with_button(field(_("Name"), typed, "name", rename), button(_("Rename"), rename)),
        *(
            link(
                _("Undo the merge with {name}").format(name=merged.merge.name),
                _sessions(merged),
                parting.choosing(merged),
            )
            for merged in merging.undoable(window.repository, who.id)
        ),
        titled(
            _("Merge"),
            note(_("For one person under two names. Sessions and debts move over.")),
            choice(others, typed["into"], lambda other: typed.update(into=other)),
            main_button(label, merge),
        ),
        titled(
            _("Retire"),
            note(_("A retired player is not offered at setup. Their history and debts stay.")),
            button(
                _("Bring back") if who.retired else _("Retire {name}").format(name=who.name), retire
            ),
        ),
    ]
    return Screen(who.name, body)


def _confirm_merge(window: Window, preview: MergePreview, cancel: Action) -> Screen:
    gone, kept = preview.gone, preview.kept

    async def merge() -> None:
        await merging.merge(window.repository, gone.id, kept.id)
        await window.go(routes.Players())

    def holdings(title: str, sessions: int, balances: list[Money]) -> ft.Control:
        on_tab = [figure(_("On the tab"), money(balance)) for balance in balances]
        return panel(text(title, 18, bold=True), figure(_("Sessions"), str(sessions)), *on_tab)

    together = [
        Money(balance.minor + other.minor, balance.currency) for balance, other in preview.balances
    ]
    body = [
        holdings(gone.name, preview.sessions[0], [balance for balance, _other in preview.balances]),
        holdings(kept.name, preview.sessions[1], [other for _one, other in preview.balances]),
        holdings(
            _("{name}, after the merge").format(name=kept.name), sum(preview.sessions), together
        ),
        note(
            _(
                "The name {name} goes, and any payments between the two. You can undo it later."
            ).format(name=gone.name)
        ),
    ]
    keys = side_by_side(button(_("Go back"), cancel), main_button(_("Merge"), merge))
    return Screen(_("What changes"), body, [keys], part="merge")


async def _confirm_parting(window: Window, name: str, merged: Undoable, cancel: Action) -> Screen:
    async def part() -> None:
        await merging.undo(window.repository, merged.merge)
        await window.go(routes.Players())

    parting = partial(merging.part, merged.merge.gone, merged.merge.kept)
    tab = (await effects.preview(window.repository, parting)).tab or [_("The tab stays as it is")]
    words = _("{one} and {other} would be two people again")
    body = [
        headline(words.format(one=name, other=merged.merge.name)),
        panel(
            text(_sessions(merged)),
            note(_("What was entered after the merge stays with {name}.").format(name=name)),
        ),
        *changes_panel(_("The tab"), [MarkedLine(About.TAB, line) for line in tab]),
    ]
    keys = side_by_side(button(_("Go back"), cancel), main_button(_("Part them"), part))
    return Screen(_("What changes"), body, [keys], part="parting")


def _sessions(merged: Undoable) -> str:
    return ngettext(
        "{n} session goes back to that name", "{n} sessions go back to that name", merged.sessions
    )
