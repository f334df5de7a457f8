"""What follows from the results so far: walkovers, void matches, and who meets next."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from companion.rules.league import draws
from companion.rules.league.matches import walkover
from companion.rules.league.ranking import Stage, level_at
from companion.services.league.competition import League, Match
from companion.services.store.teams import Withdrawal

Due = Sequence[int | None]


def work_out(league: League) -> None:
    """Fills in the matches of a competition that has just been read."""
    _number_the_rounds(league)
    for match in league.at_stage(Stage.LEAGUE, Stage.DECIDER):
        _after_withdrawals(league, match)
    knockout = league.at_stage(Stage.KNOCKOUT)
    rounds = [list(matches) for _round, matches in groupby(knockout, lambda match: match.round)]
    is_drawn = league.row.knockout or league.row.play_offs  # and not loaded from a file
    due = _qualified(league) if league.row.play_offs else None
    for place, matches in enumerate(rounds):
        _seat(league, matches, due)
        if is_drawn and place == len(rounds) - 2:
            _seat(league, league.at_stage(Stage.THIRD), [_out(match) for match in matches])
        due = [_through(match) for match in matches] if is_drawn else None


def _number_the_rounds(league: League) -> None:
    """Deciders follow the league, and play-offs follow those. Each stage is stored from 1."""
    stages = [(Stage.DECIDER,), (Stage.KNOCKOUT, Stage.THIRD)]
    last = max((match.round for match in league.at_stage(Stage.LEAGUE, Stage.VOID)), default=0)
    for stage in stages if last else reversed(stages):
        matches = league.at_stage(*stage)
        stored = sorted({match.round for match in matches})
        for match in matches:
            match.round = last + 1 + stored.index(match.round)
        last += len(stored)
    league.matches.sort(key=lambda match: (match.round, match.stage is not Stage.THIRD))


def _after_withdrawals(league: League, match: Match) -> None:
    left = [league.teams[team].withdrawal for team in match.teams or ()]
    is_open = not match.tally.finished
    if not any(left):
        return
    if match.stage is Stage.LEAGUE and (Withdrawal.VOID in left or (is_open and all(left))):
        match.stage = Stage.VOID
    elif is_open and match.stage is not Stage.VOID:
        match.tally = walkover(league.row.target, winner=int(bool(left[0]) and not left[1]))
        match.is_walkover = True
        match.points = None


def _qualified(league: League) -> Due:
    """Returns the teams of the play-offs' first round, two by two, once the league shows them."""
    places = league.row.play_offs
    rows = league.before_play_offs()
    if any(match.is_to_come for match in league.at_stage(Stage.LEAGUE)) or level_at(rows, places):
        return [None] * places
    return [rows[seed or 0].team for pairing in draws.knockout(places) for seed in pairing]


def _seat(league: League, matches: list[Match], due: Due | None) -> None:
    """Once a match has begun its teams stay, and it is marked if others are due."""
    for match, *teams in zip(matches, due[::2], due[1::2], strict=False) if due else ():
        if match.teams:
            match.misdrawn = set(match.teams) != set(teams)
        else:
            match.first, match.second = _less_often_first(league, match, teams)
    for match in matches:
        _after_withdrawals(league, match)


def _less_often_first(league: League, match: Match, teams: list[int | None]) -> list[int | None]:
    earlier = (one for one in league.matches if one.round < match.round and one.teams)
    first = Counter(one.first for one in earlier)
    return teams if None in teams else sorted(teams, key=first.__getitem__)


def _through(match: Match) -> int | None:
    return None if match.misdrawn else match.winner


def _out(match: Match) -> int | None:
    return None if match.misdrawn else match.loser
