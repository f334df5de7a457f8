"""One match: its tables, what was typed in, and the trace."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

import flet as ft

from companion.notation.text import read_number
from companion.problem import Problem
from companion.rules.league.matches import MatchScore, overshoots
from companion.services.league import reports, running, state
from companion.services.league.competition import WHOLE_MATCH, League, Match
from companion.services.people import history
from companion.ui.league.competition import match_state, onward_keys, placings
from companion.ui.league.confirmation import Confirmation
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, link, main_button, side_by_side
from companion.ui.widgets.fields import Typed, field
from companion.ui.widgets.results import result_slate
from companion.ui.widgets.surface import Action, palette
from companion.ui.widgets.text import heading, note, panel, text, titled
from companion.words.forms import moment
from companion.words.language import _
from companion.words.league import aim_words
from companion.words.names import score_line


async def match(window: Window, number: int, match_id: int) -> Screen:
    league, found, names = await _match(window, number, match_id)
    aim = aim_words(league.row.target)
    too_many = overshoots(league.row.target, found.tally) and not found.tally.finished
    question = window.draft(Confirmation)
    if question.is_open:
        return question.screen(_("Walkover"), _("Award the walkover?"), _("Walkover"))

    async def walk_over(side: int) -> None:
        awarding = partial(running.award_walkover, window.repository, number, match_id, side)
        await question.enter_or_ask(awarding)

    walkovers = [
        button(_("Walkover to {team}").format(team=name), partial(walk_over, side))
        for side, name in enumerate(names)
    ]
    trace = [*reports.trace(found), *_corrections(window, found)]

    async def draw_again() -> None:
        await running.redraw(window.repository, number, match_id)
        await window.back()

    body = [
        result_slate(aim, placings(league, found), match_state(league, found)),
        main_button(_("Draw it again"), draw_again) if found.misdrawn else None,
        link(
            _("Not all of these games can have counted"),
            _("Paper has no times. Type in the final score without those that came too late"),
            window.going(routes.Paper(number, match_id, WHOLE_MATCH)),
        )
        if too_many
        else None,
        *(_table(window, league, found, table) for table in range(1, league.row.tables + 1)),
    ]
    beside = [
        link(
            _("The whole match"),
            _("Type in the final score, or take one back"),
            window.going(routes.Paper(number, match_id, WHOLE_MATCH)),
        ),
        side_by_side(*walkovers),
        heading(_("Corrections")) if trace else None,
        panel(*map(note, trace)) if trace else None,
    ]
    return Screen(
        reports.match_name(league, found),
        body,
        onward_keys(window, league) if found.tally.finished else [],
        beside=beside,
        redraw_on=window.repository.leagues_changed,
    )


async def match_of_table(window: Window, session: int) -> Screen:
    if (found := await state.match_at(window.repository, session)) is None:
        return Screen(_("League"), [note(_("This table is not in a match any more."))])
    return await match(window, found[0].row.id, found[1].id)


async def paper(window: Window, number: int, match_id: int, table: int) -> Screen:
    league, found, names = await _match(window, number, match_id)
    if table > league.row.tables:
        raise NoSuchScreen
    title = _("Table {number}").format(number=table) if table else _("The whole match")
    question = window.draft(Confirmation)
    if question.is_open:
        return question.screen(title, _("Is this the final score?"), _("It is final"))
    now = found.at_table(table) if table else found.tally
    figures = [*now.bullseyes, *now.hang_jacks]
    typed = window.draft(
        lambda: Typed({str(n): str(figure or "") for n, figure in enumerate(figures)})
    )

    async def store(*, confirmed: bool) -> None:
        if not any(typed[str(n)].strip() for n in range(2)):
            raise Problem(_("Type in the bullseyes first."))
        a, b, hung_a, hung_b = (read_number(typed[str(n)].strip() or "0") for n in range(4))
        tally = MatchScore((a, b), (hung_a, hung_b))
        await running.type_in(
            window.repository, number, match_id, table, tally, typed["reason"], confirmed=confirmed
        )
        await window.back()

    save = partial(question.enter_or_ask, store)

    async def clear() -> None:
        await running.clear(window.repository, number, match_id, table)
        await window.back()

    def team(side: int, name: str) -> ft.Control:
        won = _("Bullseyes: {team}")
        hung = _("Hang jacks: {team}")
        return titled(
            name,
            field(won.format(team=name), typed, str(side), save, numeric=True),
            field(hung.format(team=name), typed, str(side + 2), save, numeric=True),
        )

    body = [
        *(team(side, name) for side, name in enumerate(names)),
        note(_("This counts in place of anything scored in the app, and leaves a trace.")),
        field(_("Reason"), typed, "reason", save),
        button(_("Take back what was typed in"), clear) if table in found.typed else None,
    ]
    return Screen(title, body, [main_button(_("Save"), save)])


async def _match(window: Window, number: int, match_id: int) -> tuple[League, Match, list[str]]:
    league = await state.league(window.repository, number)
    found = league.match(match_id)
    if found.teams is None:
        raise Problem(_("The teams for this match are not known yet."))
    return league, found, [league.names[team] for team in found.teams]


def _table(window: Window, league: League, found: Match, table: int) -> ft.Control:
    title = _("Table {number}").format(number=table)
    tally = found.at_table(table)

    async def to_table(screen: Callable[[int], Route]) -> None:
        session = await running.open_table(window.repository, league.row.id, found.id, table)
        await window.go(screen(session))

    def key(label: str, action: Action) -> ft.Control:
        return button(label, action, spoken=f"{title}: {label}")

    keys = [
        key(_("Score"), partial(to_table, routes.AtTable)),
        key(_("Paper"), window.going(routes.Paper(league.row.id, found.id, table))),
    ]
    if window.context.sharing:
        keys.insert(1, key(_("Share"), partial(to_table, routes.LiveLink)))
    in_the_app = _("in the app") if table in found.sessions else ""
    if table in found.deleted:
        back = partial(history.set_deleted, window.repository, found.deleted[table], deleted=False)
        in_the_app = _("its session is deleted")
        keys[:-1] = (
            key(_("Bring it back"), back),
            key(_("Start afresh"), partial(to_table, routes.AtTable)),
        )
    how = _("typed in") if table in found.typed else in_the_app
    score = text(score_line(tally.bullseyes), 18, palette().side_ink(0), bold=True)
    top = ft.Row([text(" · ".join(filter(None, [title, how])), bold=True, expand=True), score])
    return panel(top, side_by_side(*keys))


def _corrections(window: Window, found: Match) -> list[str]:
    words = _("{when} · Table {number}: a deal was corrected")
    return [
        words.format(when=moment(datetime.fromisoformat(change.made)), number=table)
        for table, session in found.sessions.items()
        for change in window.repository.live_session(session).log.corrections
    ]
