"""Standings and matches in words."""

from collections.abc import Sequence

from companion.marking import N_
from companion.rules.league.standings import FIGURES, TeamRow, TieBreak
from companion.words.language import _

ORDER = {
    TieBreak.BULLSEYES: N_("most bullseyes"),
    TieBreak.BULLSEYES_AGAINST: N_("fewest bullseyes against"),
    TieBreak.WINS: N_("most matches won"),
    TieBreak.HANG_JACKS: N_("most hang jacks"),
    TieBreak.HANG_JACKS_AGAINST: N_("fewest hang jacks against"),
    TieBreak.HEAD_TO_HEAD: N_("head to head"),
    TieBreak.POINTS: N_("most points scored"),
    TieBreak.ROUNDS: N_("most rounds won"),
}
_WITH_NO_FIGURE = {
    TieBreak.WITHDRAWN: N_("Above {team}, who have withdrawn"),
    TieBreak.PLAY_OFFS: N_("Above {team} by the play-offs"),
    TieBreak.THIRD_PLACE: N_("Above {team} by the match for third place"),
    TieBreak.DECIDERS: N_("Above {team} by the decider"),
}


def why_above(rows: Sequence[TeamRow], place: int, teams: Sequence[str]) -> str:
    row = rows[place]
    if row.figures[TieBreak.WITHDRAWN]:
        return _("Withdrawn")
    if place + 1 == len(rows):
        return ""
    below = rows[place + 1]
    if row.ahead_by is None:
        return _("Level with {team} on everything").format(team=teams[below.team])
    if row.ahead_by in _WITH_NO_FIGURE:
        return _(_WITH_NO_FIGURE[row.ahead_by]).format(team=teams[below.team])
    ours, theirs = row.figures[row.ahead_by], below.figures[row.ahead_by]
    words = _("Above {team} by {what}: {ours} to {theirs}")
    return words.format(
        team=teams[below.team], what=_(ORDER[row.ahead_by]), ours=ours, theirs=theirs
    )


def aim_words(target: int) -> str:
    return _("First to {target} bullseyes").format(target=target) if target > 1 else _("One game")


def standings_columns(order: Sequence[TieBreak]) -> list[str]:
    """Returns the headings for a program."""
    return ["rank", "team", "played", *map(str, _shown(order)), "why"]


def standings_head(order: Sequence[TieBreak]) -> list[str]:
    figures = [_("Bullseyes"), _("Against"), _("Won"), _("Hang jacks"), _("Against"), _("Points")]
    return ["#", _("Team"), _("Played"), *figures[: len(_shown(order))], _("Why")]


def standings_rows(
    rows: Sequence[TeamRow], teams: Sequence[str], order: Sequence[TieBreak]
) -> list[list[int | str]]:
    return [
        [
            row.rank,
            teams[row.team],
            row.played,
            *(row.figures[by] for by in _shown(order)),
            why_above(rows, place, teams),
        ]
        for place, row in enumerate(rows)
    ]


def _shown(order: Sequence[TieBreak]) -> list[TieBreak]:
    return [*FIGURES, *[TieBreak.POINTS] * (TieBreak.POINTS in order)]
