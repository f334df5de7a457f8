"""What a plan would add or change, laid out: each session, payment and player by name."""

from collections.abc import Callable, Iterator
from functools import partial

import flet as ft

from companion.marking import N_
from companion.services.exchange.plan import ImportPlan, Outcome, Question, Reply, Subject
from companion.services.people.history import Listed
from companion.ui.history.cards import glance
from companion.ui.widgets import results
from companion.ui.widgets.buttons import value_rows
from companion.ui.widgets.comparison import About, MarkedLine, changes_panel, headline, left_out
from companion.ui.widgets.text import caption, column, note, panel, text
from companion.words import results as told
from companion.words.language import _, ngettext

MOST_LINES = 60
_WOULD = {
    Outcome.ADDED: N_("New here"),
    Outcome.CARRIED_ON: N_("Further on than yours"),
    Outcome.CORRECTED: N_("Corrected on the other phone"),
    Outcome.COMBINED: N_("With what both of you entered"),
    Outcome.UPDATED: N_("With new names or details"),
    Outcome.PAYMENTS: N_("With new payments"),
    Outcome.NOW_DELETED: N_("Deleted on the other phone"),
    Outcome.BROUGHT_BACK: N_("Back from the deleted sessions"),
    Outcome.REPLACED: N_("In place of yours"),
    Outcome.KEPT_BOTH: N_("Yours counts, and theirs is kept beside it"),
    Outcome.COUNTED_ONCE: N_("The same game as yours, so it counts once"),
    Outcome.KEPT_MINE: N_("Yours stays"),
}
_ABOUT = {  # where a question's own subject would leave no room for its answer
    Subject.GROUP: N_("Group"),
    Subject.COPY: N_("Two copies"),
    Subject.DELETION: N_("Deleted there"),
    Subject.LOOKALIKE: N_("One game, or two?"),
}


def what_it_brings(plan: ImportPlan) -> Iterator[ft.Control | None]:
    yield headline(in_a_line(plan))
    if len(plan.news) == 1:
        yield _slate(*plan.news[0])
    elif plan.news:
        yield _list(
            [_line(listed, outcome) for listed, outcome in plan.news[:MOST_LINES]], len(plan.news)
        )
    if plan.payments:
        yield caption(_("Payments"))
        yield _list(list(map(text, plan.payments[:MOST_LINES])), len(plan.payments))
    yield from changes_panel(_("Left out"), plan.left_out)


def what_it_changes(
    plan: ImportPlan, ask: Callable[[Question], object]
) -> Iterator[ft.Control | None]:
    """Each answer is a row that opens its question again."""
    balances = [MarkedLine(About.TAB, line) for line in plan.tab]
    yield from changes_panel(_("The tab"), [*plan.ticked_twice, *balances])
    rows = [
        (*_as_a_row(question), partial(ask, question))
        for question in plan.questions
        if len(question.replies) > 1
    ]
    strangers = [question.subject for question in plan.questions if len(question.replies) == 1]
    strangers += plan.typed_in
    new_players = _("New players: {names}").format(names=", ".join(strangers))
    yield from changes_panel(
        _("It also brings"), [*([new_players] if strangers else []), *plan.notes]
    )
    if rows:
        yield caption(_("Tap to change"))
        yield value_rows(*rows)


def in_a_line(plan: ImportPlan) -> str:
    sessions = len(plan.news)
    payments = len(plan.payments)
    counts = [
        ngettext("{n} session", "{n} sessions", sessions) if sessions else "",
        ngettext("{n} payment", "{n} payments", payments) if payments else "",
    ]
    if all(counts):
        return _("{sessions} and {payments}").format(sessions=counts[0], payments=counts[1])
    return "".join(counts) or _("Players and details")


def going_through(done: float = 0) -> str:
    return " ".join([_("Going through the sessions…"), *([f"{done:.0%}"] if done else [])])


def _as_a_row(question: Question) -> tuple[str, str]:
    answer = question.replies.get(question.answer, _("Later"))
    if question.topic is Subject.WHO and question.answer not in (Reply.NEW, Reply.APART):
        return question.subject, _("Your {name}").format(name=answer)
    return _(_ABOUT[question.topic]) if question.topic in _ABOUT else question.subject, answer


def _slate(listed: Listed, outcome: Outcome) -> ft.Control:
    row, names, result = listed
    placings, facts = glance(listed)
    if not result.ended:
        placings = told.placings(result._replace(games=()), names)  # by the score in this game
    below = " · ".join(filter(None, [_(_WOULD[outcome]), facts.partition(" · ")[2]]))
    return results.result_slate(told.title(row.game, listed.evening, row.place), placings, below)


def _line(listed: Listed, outcome: Outcome) -> ft.Control:
    row, names, result = listed
    title = text(told.title(row.game, listed.evening, row.place), bold=True)
    how = text(told.result_line(result, names), 15) if result.net else None
    state = [_(_WOULD[outcome]), "" if result.ended else _("not ended")]
    return column([title, how, note(" · ".join(filter(None, state)))], 2)


def _list(lines: list[ft.Control], total: int) -> ft.Control:
    return panel(*lines, left_out(total - len(lines)), spacing=10)
