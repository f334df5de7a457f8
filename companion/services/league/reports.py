"""Fixtures and standings, for the wall and for a spreadsheet."""

from datetime import datetime
from functools import partial
from itertools import groupby

from companion.marking import N_
from companion.notation.result_rows import COLUMNS, OPTIONAL
from companion.notation.results import NO_RACE
from companion.rules.league.matches import overshoots
from companion.rules.league.ranking import Stage
from companion.rules.league.standings import TieBreak
from companion.services.files import printing
from companion.services.files.printing import grid, tag
from companion.services.files.spreadsheets import Cell, as_csv
from companion.services.league.competition import League, Match
from companion.services.store.decisions import Decided, tally_of
from companion.words.forms import moment
from companion.words.language import _
from companion.words.league import standings_columns, standings_head, standings_rows
from companion.words.names import score_line

_DECIDED = {
    Decided.PAPER: N_("typed in as {bullseyes}, hang jacks {hang_jacks}"),
    Decided.WALKOVER: N_("a walkover, {bullseyes}"),
    Decided.CLEARED: N_("what was typed in was taken back"),
    Decided.REDRAWN: N_("drawn again, dropping {bullseyes}"),
    Decided.DELETED: N_("its session was deleted"),
    Decided.BROUGHT_BACK: N_("its session was brought back"),
}


def pairing(league: League, match: Match) -> str:
    """Who meets whom, in words."""
    unknown = (
        _("a team to come")
        if match.stage is Stage.THIRD or league.row.play_offs
        else _("a winner to come")
    )
    first, second = (unknown if t is None else league.names[t] for t in (match.first, match.second))
    return _("A bye for {team}").format(team=first) if match.bye else first + _(" v ") + second


def round_name(league: League, number: int) -> str:
    stages = {match.stage for match in league.matches if match.round == number}
    if Stage.DECIDER in stages:
        return _("Decider")
    if Stage.KNOCKOUT in stages:
        rounds = [match.round for match in league.at_stage(Stage.KNOCKOUT)]
        name = {1: _("The final"), 2: _("Semi-finals")}.get(rounds.count(number))
        if name and number >= max(rounds) - 1:
            return name
    return _("Round {number}").format(number=number)


def match_name(league: League, match: Match) -> str:
    return _("Third place") if match.stage is Stage.THIRD else round_name(league, match.round)


def not_played(league: League, match: Match) -> str:
    """Returns why a match has no score of its own to show, if that is so."""
    if match.stage is Stage.VOID:
        return _("Void")
    if match.is_walkover and match.winner is not None:
        return _("Walkover to {team}").format(team=league.names[match.winner])
    return ""


def trace(match: Match) -> list[str]:
    """What the organiser typed in for a match, and each change to a final result, a line each."""
    lines = []
    was_final = False
    for decision in match.trace:
        tally = tally_of(decision)
        number = decision.table_number
        if decision.kind == Decided.SCORED:
            if not was_final:  # the first result is no change
                was_final = True
                continue
            what = (
                _("final at {bullseyes}, hang jacks {hang_jacks}")
                if tally.finished
                else _("no longer final, at {bullseyes}")
            )
        else:
            what = _(_DECIDED[Decided(decision.kind)])
        what = what.format(
            bullseyes=score_line(tally.bullseyes), hang_jacks=score_line(tally.hang_jacks)
        )
        where = _("Table {number}").format(number=number) if number else _("The whole match")
        parts = [moment(datetime.fromisoformat(decision.made)), f"{where}: {what}", decision.reason]
        lines.append(" · ".join(filter(None, parts)))
    return lines


def fixtures_csv(league: League) -> bytes:
    """In the columns that Chalk reads. An optional one is left out where it says nothing."""
    rows = [_cells(league, match) for match in league.matches if match.teams and not match.misdrawn]
    target = league.row.target
    finals = (match.tally for match in league.matches if match.tally.finished)
    is_a_race = not any(overshoots(target, tally) for tally in finals)
    rows = [row | {"race_to": target if is_a_race else NO_RACE} for row in rows]
    columns = [*COLUMNS, *(name for name in OPTIONAL if any(name in row for row in rows))]
    return as_csv([list(columns), *([row.get(name) for name in columns] for row in rows)])


def _cells(league: League, match: Match) -> dict[str, Cell]:
    """An unfinished match has no figures."""
    cells: dict[str, Cell] = {"round": match.round}
    if match.stage is not Stage.LEAGUE:
        cells["match_stage"] = match.stage
    for side, (letter, team) in enumerate(zip("ab", match.teams or (), strict=True)):
        cells[f"team_{letter}"] = league.names[team]
        if team in league.withdrawn:
            cells[f"withdrawn_{letter}"] = "yes"
        if match.is_walkover:
            cells[f"bullseyes_{letter}"] = "W/O" if team == match.winner else None
        elif match.tally.finished:
            cells[f"bullseyes_{letter}"] = match.tally.bullseyes[side]
            cells[f"hang_jacks_{letter}"] = match.tally.hang_jacks[side]
            if match.points and TieBreak.POINTS in league.order:
                cells[f"game_points_{letter}"] = match.points[side]
    return cells


def standings_csv(league: League) -> bytes:
    return as_csv([standings_columns(league.order), *_standings(league)])


def printed(league: League) -> bytes:
    body = [tag("h2", _("Standings")), grid(standings_head(league.order), _standings(league))]
    if league.champion is not None:
        body.insert(0, tag("h2", f"{_('Champions')}: {league.names[league.champion]}"))
    for name, matches in groupby(league.matches, partial(match_name, league)):
        rows = [_printed_row(league, match) for match in matches]
        body += [tag("h2", name), grid([_("Match"), _("Bullseyes"), _("Hang jacks")], rows)]
    return printing.document(league.row.name, *body)


def _standings(league: League) -> list[list[int | str]]:
    return standings_rows(league.standings(), league.names, league.order)


def _printed_row(league: League, match: Match) -> list[str]:
    if match.misdrawn:
        return [_("To be drawn again"), "", ""]
    if not match.tally.finished or not_played(league, match):
        return [pairing(league, match), not_played(league, match), ""]
    figures = score_line(match.tally.bullseyes), score_line(match.tally.hang_jacks)
    return [pairing(league, match), *figures]
