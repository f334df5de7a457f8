"""What a result must pass, whether it is typed in, awarded or loaded from a file."""

from collections.abc import Sequence

from companion.problem import Problem
from companion.rules.league.matches import MatchScore, overshoots
from companion.rules.league.ranking import Stage
from companion.services.league.competition import League, Match
from companion.words.language import _
from companion.words.names import score_line


class Unconfirmed(Problem):
    """Nothing was stored. It may be right, but the organiser has to say so."""

    def __init__(self, doubts: Sequence[str]) -> None:
        super().__init__(" ".join(doubts))
        self.doubts = doubts


def require_possible(league: League, match: Match, tally: MatchScore) -> None:
    """Of one table's figures, or of a final result."""
    if overshoots(league.row.target, tally):
        words = _("This is a race to {target}. Only one side can reach that, and none pass it.")
        raise Problem(words.format(target=league.row.target))
    if match.stage not in (Stage.LEAGUE, Stage.VOID) and tally.finished and tally.winner is None:
        raise Problem(_("A knockout match needs a winner."))


def doubts_if_short(league: League, tally: MatchScore) -> list[str]:
    """A match can be stopped early, but more often the figures are one table's, or mistyped."""
    if not tally.finished or league.row.target in tally.bullseyes:
        return []
    words = _("Nobody has reached {target}, but the match would end at {score}.")
    return [words.format(target=league.row.target, score=score_line(tally.bullseyes))]


def doubts_if_replacing(match: Match, tally: MatchScore) -> list[str]:
    if not (match.typed or any(match.tally.bullseyes)):
        return []
    old, new = score_line(match.tally.bullseyes), score_line(tally.bullseyes)
    if old != new:
        words = _("This match stands at {old}. {new} would count in its place.")
        return [words.format(old=old, new=new)]
    old, new = score_line(match.tally.hang_jacks), score_line(tally.hang_jacks)
    if old != new:
        words = _("Its hang jacks stand at {old}. {new} would count in their place.")
        return [words.format(old=old, new=new)]
    return []


def require_confirmed(doubts: Sequence[str], *, confirmed: bool) -> None:
    if doubts and not confirmed:
        raise Unconfirmed(doubts)
