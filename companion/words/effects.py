"""What a change to a session does to the leaderboard and to a league match, in plain lines."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from companion.rules.league.matches import MatchScore
from companion.words.language import _, ngettext
from companion.words.names import listed, score_line


class MatchState(NamedTuple):
    """How a match stands, and what hangs on it."""

    teams: Sequence[str]
    tally: MatchScore
    winner: str | None
    champion: str | None
    misdrawn: bool  # a later match has begun with a team that should not be in it


def win_lines(before: Counter[str], after: Counter[str]) -> list[str]:
    """From each player's wins, by name. Those who lose some come first."""
    by_gain = defaultdict[int, list[str]](list)
    for name in sorted(before.keys() | after.keys()):
        by_gain[after[name] - before[name]].append(name)
    return [_win_line(names, gain) for gain, names in sorted(by_gain.items()) if gain]


def match_lines(before: MatchState, after: MatchState) -> list[str]:
    lines = []
    if after.tally.bullseyes != before.tally.bullseyes:
        first, second = after.teams
        words = _("The match stands at {first} {score} {second}, not {old}")
        score = score_line(after.tally.bullseyes)
        old = score_line(before.tally.bullseyes)
        lines.append(words.format(first=first, score=score, second=second, old=old))
    if after.tally.hang_jacks != before.tally.hang_jacks:
        words = _("The match's hang jacks are {score}, not {old}")
        score = score_line(after.tally.hang_jacks)
        old = score_line(before.tally.hang_jacks)
        lines.append(words.format(score=score, old=old))
    if after.winner != before.winner:
        lines.append(_winner_line(before.winner, after.winner))
    if after.misdrawn and not before.misdrawn:
        lines.append(_("A later match has begun with the wrong team"))
    if before.misdrawn and not after.misdrawn:
        lines.append(_("The later matches have the right teams again"))
    if after.champion != before.champion:
        lines.append(_champion_line(before.champion, after.champion))
    return lines


def title_line(season: str, board: str, old: Sequence[str], new: Sequence[str]) -> str:
    board = _("Pairs") if board == "Pairs" else board
    return f"{season} · {board}: {_champion_line(listed(old), listed(new))}"


def _win_line(names: Sequence[str], gain: int) -> str:
    if gain > 0:
        words = ngettext(
            "{who} gains {wins} on the leaderboard",
            "{who} gain {wins} on the leaderboard",
            len(names),
        )
    else:
        words = ngettext(
            "{who} loses {wins} on the leaderboard",
            "{who} lose {wins} on the leaderboard",
            len(names),
        )
    return words.format(who=listed(names), wins=ngettext("a win", "{n} wins", abs(gain)))


def _winner_line(old: str | None, new: str | None) -> str:
    if old and new:
        return _("The match goes to {team} instead of {old}").format(team=new, old=old)
    if new:
        return _("The match goes to {team}").format(team=new)
    return _("The match no longer goes to {team}").format(team=old)


def _champion_line(old: str | None, new: str | None) -> str:
    if old and new:
        return _("The title goes to {team} instead of {old}").format(team=new, old=old)
    if new:
        return _("The title goes to {team}").format(team=new)
    return _("The title no longer goes to {team}").format(team=old)
