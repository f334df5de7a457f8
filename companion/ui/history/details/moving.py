"""Moving sessions to another group, and giving unnamed players their names."""

from functools import partial

from companion.notation.text import read_name
from companion.services.evenings.moving import move
from companion.services.people import groups
from companion.services.play import starting
from companion.services.store.changing import change
from companion.services.store.groups import SAMPLE, is_unnamed
from companion.ui.history.details.ticked import Ticked
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import choice, main_button
from companion.ui.widgets.fields import Chosen, Typed, field
from companion.ui.widgets.folds import Fold, Folds, Inside
from companion.ui.widgets.text import note, titled
from companion.words.language import _


def moving_row(window: Window, folds: Folds, ticked: Ticked) -> Fold | None:
    here = ticked.sessions[0].row.group_id
    names = groups.names(window.repository)
    inside = partial(_moving, window, folds, ticked)
    if _are_unnamed(ticked):
        return Fold(_("Name the players"), "", inside)
    if len(names) > 1 and here != SAMPLE:
        return Fold(_("Move to another group"), "", inside)
    return None


def _are_unnamed(ticked: Ticked) -> bool:
    return all(is_unnamed(listed.row.players_group) for listed in ticked.sessions)


def _moving(window: Window, folds: Folds, ticked: Ticked) -> Inside:
    repository = window.repository
    here = ticked.sessions[0].row.group_id
    unnamed = _are_unnamed(ticked)
    names = groups.names(repository)
    others = {group: name for group, name in names.items() if unnamed or group != here}
    target = folds.draft(lambda: Chosen(here if here in others else next(iter(others), "")))
    seated = (
        name
        for listed in ticked.sessions
        for name in listed.names.everybody or listed.names.seats
        if name
    )
    people = list(dict.fromkeys(seated))
    known_as = {} if unnamed else {name: name for name in people}
    typed = folds.draft(lambda: Typed(known_as), tuple(people))

    async def move_them() -> None:
        new_names = {name: read_name(typed[name]) for name in people}
        await change(repository, partial(move, ticked.ids, target.value, new_names))
        await window.open_book(target.value)
        await window.go(routes.History())
        if target.value != here:
            window.notice(
                _("Moved. This is the book of {group}.").format(group=names[target.value])
            )

    known = ", ".join(starting.recent_names(repository, target.value)[:30])
    folds.main_key = main_button(_("Save") if unnamed else _("Move it"), move_them)
    counts = _("So that it counts on the leaderboard and the tab")
    return [
        note(counts if unnamed else _("With its players and its payments")),
        choice(others, target.value, target.choose) if len(names) > 1 else None,
        titled(
            _("Who is who"),
            note(_("A name that the group has already is that player. Any other is a new one.")),
            *(field(name, typed, name) for name in people),
            note(_("The group has: {names}.").format(names=known)) if known else None,
        ),
        note(_("Payments for the evening go with the whole of it, and stay if any of it stays.")),
    ]
