"""What a league table needs to know of its match."""

from typing import NamedTuple

from companion.rules.league.matches import overshoots
from companion.rules.league.ranking import Stage
from companion.services.league import state
from companion.services.league.competition import League, Match
from companion.services.league.reports import pairing
from companion.services.store.repository import Repository
from companion.words.language import _
from companion.words.names import score_line


class News(NamedTuple):
    """How the match stands, in a few words, and why the table can stop if it can."""

    total: str
    why_stop: str = ""
    over_in: int | None = None  # the competition, once the match is over


async def news_for(repository: Repository, session_id: int) -> News:
    found = await state.match_at(repository, session_id)
    if found is None:
        return _not_counted(_("This match has been drawn again, so this table no longer counts."))
    league, match = found
    if league.row.deleted:
        return _not_counted(_("The competition has been deleted, so this table no longer counts."))
    if match.stage is Stage.VOID:
        return _not_counted(_("A team has withdrawn, so this table no longer counts."))
    if match.misdrawn:
        return _not_counted(
            _("A correction has changed who should be in this match. Ask the organiser.")
        )
    return _of_the_match(league, match, session_id)


def _of_the_match(league: League, match: Match, session_id: int) -> News:
    score = score_line(match.tally.bullseyes)
    if match.tally.finished:
        words = _("The match is over: {teams}, {score}. You can stop.")
        why_stop = words.format(teams=pairing(league, match), score=score)
        return News(_("final {score}").format(score=score), why_stop, league.row.id)
    if session_id not in match.live_tables.values():
        return _not_counted(
            _("The organiser has typed in this table's result. What is scored here does not count.")
        )
    total = _("match {score}").format(score=score)
    if overshoots(league.row.target, match.tally):
        why_stop = _("The match has reached its target. The organiser says which games count.")
        return News(total, why_stop)
    return News(total)


def _not_counted(why: str) -> News:
    return News(_("does not count"), why)
