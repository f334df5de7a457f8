"""All Fours: a renege penalty and a manual correction."""

from dataclasses import dataclass
from functools import partial

from companion.notation.text import tidy
from companion.problem import Problem
from companion.rules.all_fours import table as all_fours
from companion.rules.all_fours.events import Adjust
from companion.rules.all_fours.options import FORFEIT, Penalty
from companion.services.store.live import LiveSession
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.screens.menu import enter, renege_events
from companion.ui.widgets.buttons import choice, counter, main_button
from companion.ui.widgets.fields import Typed, field
from companion.ui.widgets.text import heading, note
from companion.words.language import _
from companion.words.rulings import penalty_words


@dataclass
class _Form:
    penalty: Penalty
    seat: int | None = None
    points: int = 1


def renege(app: App, session: int) -> Screen:
    live, table = _all_fours(app, session)
    form = app.draft(lambda: _Form(table.deal.rules.renege))
    penalties: list[Penalty] = [table.deal.rules.renege, 1, 2, 3, FORFEIT]
    events = renege_events(live, form.seat or 0, form.penalty)
    words = _(
        "Deal {number} is counted afresh, with the penalty first. The offender cannot score Game."
    )
    body = [
        heading(_("Who reneged?")),
        choice(dict(enumerate(live.names.seats)), form.seat, partial(setattr, form, "seat")),
        heading(_("The opponents get")),
        choice(
            {p: penalty_words(p) for p in penalties},
            form.penalty,
            partial(setattr, form, "penalty"),
        ),
        note(words.format(number=table.deal.number + len(events) - 1)),
    ]
    apply = None if form.seat is None else enter(app, live, *events)
    return Screen(_("Renege penalty"), body, [main_button(_("Apply the penalty"), apply)])


def adjust(app: App, session: int) -> Screen:
    live, table = _all_fours(app, session)
    form, typed, expected_version = (
        app.draft(lambda: _Form(0)),
        app.draft(Typed, "typed"),
        live.version,
    )
    score = table.standing.going_on().score

    async def apply() -> None:
        change = Adjust(form.seat or 0, form.points, tidy(typed["reason"])[:200])
        await live.record((change,), expected_version, app)
        await app.go(f"/table/{session}")

    sides = {side: f"{name} ({score[side]})" for side, name in enumerate(live.names.sides)}
    least = -score[form.seat or 0]
    body = [
        heading(_("Whose score?")),
        choice(sides, form.seat, partial(setattr, form, "seat")),
        counter(_("Points"), form.points, partial(setattr, form, "points"), least),
        field(_("Reason"), typed, "reason"),
    ]
    ready = form.seat is not None and form.points
    return Screen(
        _("Correct the score"), body, [main_button(_("Correct it"), apply if ready else None)]
    )


def _all_fours(app: App, session: int) -> tuple[LiveSession, all_fours.Table]:
    live = app.repository.live_session(session)
    if not isinstance(live.table, all_fours.Table):
        raise Problem(_("There is no such screen."))
    return live, live.table
