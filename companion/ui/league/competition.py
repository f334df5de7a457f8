"""One competition: a round's matches, and the standings."""

from functools import partial

import flet as ft

from companion.rules.league.ranking import Stage
from companion.rules.league.standings import TeamRow, TieBreak
from companion.services.league import reports, running, state
from companion.services.league.competition import League, Match
from companion.ui.league.confirmation import Confirmation
from companion.ui.league.organising import organisers_rows
from companion.ui.play import next_match
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import results
from companion.ui.widgets.buttons import (
    card_button,
    main_button,
    row_button,
    stepper,
    two_line_button,
)
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import caption, column, note, on_slate, panel, text
from companion.words.language import _, ngettext
from companion.words.league import why_above
from companion.words.lines import Placing
from companion.words.names import score_line


async def competition(window: Window, number: int) -> Screen:
    league = await state.league(window.repository, number)
    question = window.draft(Confirmation)
    if question.is_open:
        return question.screen(league.row.name, _("Load these results?"), _("Load them"))
    looking = window.draft(lambda: Chosen(0))
    rounds = league.rounds
    rows = league.standings()
    shown = looking.value if looking.value in rounds else league.current_round
    name = reports.round_name(league, shown)
    place = rounds.index(shown)
    earlier = looking.choosing(rounds[place - 1]) if place else None
    later = looking.choosing(rounds[place + 1]) if rounds[place + 1 :] else None
    restore = partial(running.set_deleted, window.repository, number, deleted=False)
    body = [
        main_button(_("Bring this competition back"), restore) if league.row.deleted else None,
        None
        if league.champion is None
        else on_slate(league.names[league.champion], _("Champions")),
        stepper(_("Round"), f"{shown} / {rounds[-1]}", earlier, later),
        caption(name) if name != _("Round {number}").format(number=shown) else None,
        *(_match(window, league, match) for match in league.matches if match.round == shown),
    ]
    standings = [
        caption(_("Standings")),
        panel(
            *(_standing(window, league, rows, place) for place in range(len(rows))),
            spacing=2,
            padding=6,
        ),
    ]
    organising = organisers_rows(window, league, question)
    beside = [*standings, organising]
    if window.has_two_columns:
        body.append(organising)
        beside = standings
    changed = window.repository.leagues_changed
    return Screen(
        league.row.name, body, onward_keys(window, league), beside=beside, redraw_on=changed
    )


def onward_keys(window: Window, league: League) -> list[ft.Control]:
    words = None if league.row.deleted else next_match.next_match_words(league)
    going_on = partial(next_match.go_on, window, league.row.id)
    return [two_line_button(*words, going_on, palette().accent)] if words else []


def match_state(league: League, match: Match) -> str:
    if match.misdrawn:
        return _("A correction has changed who should be in this match")
    if why := reports.not_played(league, match):
        return why
    if match.bye or not (match.sessions or match.typed):
        return "" if match.bye else _("Not begun")
    words = (
        _("Final: {bullseyes} · hang jacks {hang_jacks}")
        if match.tally.finished
        else _("In play: {bullseyes} · hang jacks {hang_jacks}")
    )
    return words.format(
        bullseyes=score_line(match.tally.bullseyes), hang_jacks=score_line(match.tally.hang_jacks)
    )


def placings(league: League, match: Match) -> list[Placing]:
    begun = (match.sessions or match.typed) and not reports.not_played(league, match)
    return [
        Placing(
            league.names[team],
            str(match.tally.bullseyes[side]) if begun else "–",
            side,
            team == match.winner,
        )
        for side, team in enumerate(match.teams or ())
    ]


def _match(window: Window, league: League, match: Match) -> ft.Control:
    pairing = reports.pairing(league, match)
    about = match_state(league, match)
    if match.stage is Stage.THIRD:
        about = f"{reports.match_name(league, match)} · {about}"
    if match.teams is None:
        return panel(note(f"{pairing} · {about}" if match.stage is Stage.THIRD else pairing))
    shown = column([results.rows(placings(league, match), 28), note(about)], 4)
    return card_button(
        shown, f"{pairing}. {about}", window.going(routes.Match(league.row.id, match.id))
    )


def _standing(window: Window, league: League, rows: list[TeamRow], place: int) -> ft.Control:
    row = rows[place]
    why = why_above(rows, place, league.names)
    bullseyes = score_line(
        [row.figures[TieBreak.BULLSEYES], row.figures[TieBreak.BULLSEYES_AGAINST]]
    )
    hang_jacks = score_line(
        [row.figures[TieBreak.HANG_JACKS], row.figures[TieBreak.HANG_JACKS_AGAINST]]
    )
    name = text(f"{row.rank}. {league.names[row.team]}", 17, bold=True, expand=True)
    top = ft.Row([name, text(bullseyes, 22, bold=True)])
    words = _("Won {won} of {played} · hang jacks {hang_jacks}")
    record = words.format(won=row.figures[TieBreak.WINS], played=row.played, hang_jacks=hang_jacks)
    if not row.played:
        byes = (
            match for match in league.matches if match.bye and match.round <= league.current_round
        )
        record = (
            _("A bye") if any(match.first == row.team for match in byes) else _("No result yet")
        )
    played_any = any(standing.played for standing in rows)
    if TieBreak.POINTS in league.order and row.figures[TieBreak.POINTS]:
        record += " · " + ngettext("{n} point", "{n} points", row.figures[TieBreak.POINTS])
    why = why if played_any or row.team in league.withdrawn else ""
    lines = column([top, text(record, 14), note(why) if why else None], 2)
    said = " ".join([f"{row.rank}. {league.names[row.team]}", bullseyes, record, why])
    return row_button(lines, said, window.going(routes.Team(league.row.id, row.team)))
