"""Standings and matches in words."""

from collections.abc import Sequence

from companion.marking import N_
from companion.rules.league.standings import TIE_BREAKS, TeamRow, TieBreak
from companion.words.language import _

ORDER = {
    TieBreak.BULLSEYES: N_("most bullseyes"),
    TieBreak.BULLSEYES_AGAINST: N_("fewest bullseyes against"),
    TieBreak.WINS: N_("most matches won"),
    TieBreak.HANG_JACKS: N_("most hang jacks"),
    TieBreak.HANG_JACKS_AGAINST: N_("fewest hang jacks against"),
    TieBreak.ROUNDS: N_("most rounds won"),
}


def why_above(rows: Sequence[TeamRow], place: int, teams: Sequence[str]) -> str:
    if place + 1 == len(rows):
        return ""
    row = rows[place]
    below = rows[place + 1]
    if row.ahead_by is None:
        return _("Level with {team} on everything").format(team=teams[below.team])
    ours, theirs = row.figures[row.ahead_by], below.figures[row.ahead_by]
    words = _("Above {team} by {what}: {ours} to {theirs}")
    return words.format(
        team=teams[below.team], what=_(ORDER[row.ahead_by]), ours=ours, theirs=theirs
    )


def standings_head() -> list[str]:
    figures = [_("Bullseyes"), _("Against"), _("Won"), _("Hang jacks"), _("Against")]
    return ["#", _("Team"), _("Played"), *figures, _("Why")]


def standings_rows(rows: Sequence[TeamRow], teams: Sequence[str]) -> list[list[int | str]]:
    return [
        [
            row.rank,
            teams[row.team],
            row.played,
            *(row.figures[by] for by in TIE_BREAKS),
            why_above(rows, place, teams),
        ]
        for place, row in enumerate(rows)
    ]


STANDINGS_COLUMNS = ["rank", "team", "played", *map(str, TIE_BREAKS), "why"]
