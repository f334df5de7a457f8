"""The organiser's rows under a competition's standings: the board, tie-breaks and papers."""

from functools import partial

import flet as ft

from companion.rules.league.ranking import Stage
from companion.rules.league.standings import WITH_POINTS, TieBreak
from companion.services.league import entrants, founding, loading, reports, reshaping, running
from companion.services.league.competition import League
from companion.ui.league.confirmation import Confirmation
from companion.ui.league.share import board_link
from companion.ui.shell import routes
from companion.ui.shell.picking import Picked
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, icon_button, link, segments, side_by_side, tick_row
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.folds import Fold, Folds, Inside
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import note, text
from companion.ui.widgets.theme import Icon
from companion.words.language import _
from companion.words.league import ORDER


def organisers_rows(window: Window, league: League, question: Confirmation) -> ft.Control:
    folds = window.draft(Folds)
    rows = {}
    if window.context.sharing:
        board = partial(board_link, window, league.row.id)
        rows["board"] = Fold(_("The board"), _("For the big screen"), board)
    if reshaping.can_be_redrawn(league) or reshaping.can_have_a_third(league):
        shaping = partial(_shape, window, league)
        rows["shape"] = Fold(_("Format"), _shape_words(league), shaping)
    if reshaping.can_be_redrawn(league):
        rows["join"] = Fold(_("Add a team"), "", partial(_late_entry, window, folds, league))
    first = _(ORDER[league.order[0]])
    rows["order"] = Fold(_("Teams are ranked by"), first, partial(_tie_breaks, window, league))
    papers = partial(_papers, window, folds, league, question)
    rows["papers"] = Fold(_("Files"), _("Printing, CSV and deleting"), papers)
    return folds.drawn(rows)


def _shape_words(league: League) -> str:
    if league.row.knockout:
        return _("Knockout")
    parts = [_("Twice over") if league.row.legs > 1 else _("Once over")]
    return " · ".join([*parts, *[_("play-offs")] * bool(league.row.play_offs)])


def _shape(window: Window, league: League) -> Inside:
    about = window.repository, league.row.id
    if reshaping.can_be_redrawn(league):
        legs = {1: _("Meet once"), 2: _("Meet twice")}
        yield segments(legs, league.row.legs, partial(reshaping.set_legs, *about))
        yield note(_("Play-offs"))
        tops = {
            teams: _("Top {number}").format(number=teams) if teams else _("None")
            for teams in reshaping.PLAY_OFFS
            if teams <= len(league.teams)
        }
        yield segments(tops, league.row.play_offs, partial(reshaping.set_play_offs, *about))
    if reshaping.can_have_a_third(league):
        has_one = bool(league.at_stage(Stage.THIRD))
        turning = partial(reshaping.set_third, *about, is_played=not has_one)
        yield tick_row(_("A match for third place"), turning, ticked=has_one)


def _late_entry(window: Window, folds: Folds, league: League) -> Inside:
    typed = folds.draft(Typed)

    async def join() -> None:
        await entrants.join(window.repository, league.row.id, founding.read_team(typed["team"]))
        folds.drop()

    yield with_button(field(_("Team"), typed, "team", join), button(_("Add"), join))
    yield note(_("The rounds that have not begun are drawn again."))


def _tie_breaks(window: Window, league: League) -> Inside:
    def row(place: int, by: TieBreak) -> ft.Control:
        order = league.order
        words = _(ORDER[by])
        order.insert(max(place - 1, 0), order.pop(place))
        up = partial(running.reorder, window.repository, league.row.id, order) if place else None
        key = icon_button(Icon.UP, _("Move up: {what}").format(what=words), up, palette().plain)
        return ft.Row([text(f"{place + 1}. {words.capitalize()}", expand=True), key])

    def unused(by: TieBreak) -> ft.Control:
        adding = partial(running.reorder, window.repository, league.row.id, [*league.order, by])
        return button(_("Also by {what}").format(what=_(ORDER[by])), adding)

    others = [unused(by) for by in WITH_POINTS if by not in league.order]
    return [*(row(place, by) for place, by in enumerate(league.order)), *others]


def _papers(window: Window, folds: Folds, league: League, question: Confirmation) -> Inside:
    number = league.row.id
    save = window.device.save

    async def load(name: str, data: bytes, *, confirmed: bool) -> None:
        await loading.load_results(window.repository, number, data, name, confirmed=confirmed)
        folds.drop()

    async def picked(files: Picked) -> None:
        await question.enter_or_ask(partial(load, *files[0]))

    async def delete() -> None:
        await running.set_deleted(window.repository, number, deleted=True)
        await window.go(routes.Competitions())

    picking = window.pickers.files("results", picked)
    return [
        button(_("Save to print"), lambda: save("league.html", reports.printed(league))),
        side_by_side(
            button(
                _("Fixtures as CSV"), lambda: save("fixtures.csv", reports.fixtures_csv(league))
            ),
            button(
                _("Standings as CSV"), lambda: save("standings.csv", reports.standings_csv(league))
            ),
        ),
        button(_("Load results from CSV"), window.draw, in_browser=picking),
        link(_("Delete this competition"), _("It can be brought back"), delete),
    ]
