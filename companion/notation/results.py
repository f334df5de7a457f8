"""League results from CSV, as a spreadsheet really saves them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from companion.notation.result_cells import (
    NamedRound,
    read_figure,
    read_round,
    read_stage,
    says_nothing,
    says_walkover,
)
from companion.notation.result_rows import rows
from companion.notation.text import BadLine, decode, folded, read_name
from companion.notation.tracking import read_yes
from companion.problem import Problem
from companion.rules.league.matches import (
    USUAL_TARGET,
    MatchScore,
    Two,
    final,
    overshoots,
    walkover,
)
from companion.rules.league.ranking import Meeting, Stage
from companion.rules.league.standings import USUAL_ORDER, WITH_POINTS, TieBreak
from companion.words.language import _

MAX_ROWS = 20_000
NO_RACE = 0
_BULLSEYES = ("bullseyes_a", "bullseyes_b")
_HANG_JACKS = ("hang_jacks_a", "hang_jacks_b")


class MatchResult(NamedTuple):
    """One row of the file. Teams are places in `Results.teams`."""

    line: int
    round: int | NamedRound
    first: int
    second: int
    score: MatchScore | None  # None has not been played
    walkover_to: int | None  # a side
    stage: Stage | None = None  # where the file says
    points: Two | None = None

    def tally(self, target: int) -> MatchScore | None:
        """What it counts as in a race to this target."""
        return self.score if self.walkover_to is None else walkover(target, self.walkover_to)

    def round_number(self, final_round: int) -> int:
        if isinstance(self.round, NamedRound):
            return final_round - self.round.before_final
        return self.round


class RaceUnclear(BadLine):
    """One score is above that at which most matches ended, and may be a slip."""

    def __init__(self, source: str, line: int, score: int, usual: int) -> None:
        words = _("A score of {score} is above the {usual} that won most matches.")
        super().__init__(source, line, words.format(score=score, usual=usual))
        self.usual = usual


class Results(NamedTuple):
    """A file's teams, in the order first named, and its rows."""

    teams: list[str]
    results: list[MatchResult]
    withdrawn: set[int]
    race_to: int | None = None

    @property
    def target(self) -> int:
        """A file need not say what its matches were a race to, since their winners got there."""
        scores = (max(result.score.bullseyes) for result in self.results if result.score)
        return self.race_to or max(scores, default=0) or USUAL_TARGET

    @property
    def order(self) -> tuple[TieBreak, ...]:
        return WITH_POINTS if any(result.points for result in self.results) else USUAL_ORDER

    @property
    def final_round(self) -> int:
        """The rounds with names follow those with numbers."""
        rounds = {result.round for result in self.results}
        numbered = (number for number in rounds if isinstance(number, int))
        named = (stage.before_final + 1 for stage in rounds if isinstance(stage, NamedRound))
        return max(numbered, default=0) + max(named, default=0)

    @property
    def meetings(self) -> list[Meeting]:
        """One for each row, as the file stands on its own."""
        target = self.target
        final_round = self.final_round
        meetings = [
            Meeting(
                result.round_number(final_round),
                result.first,
                result.second,
                result.tally(target) or MatchScore(),
                result.stage or _stage_of(result.round),
                result.points,
            )
            for result in self.results
        ]
        is_unsaid = not any(result.stage for result in self.results)
        has_a_name = any(isinstance(result.round, NamedRound) for result in self.results)
        if is_unsaid and has_a_name and not _back_after_losing(meetings, Stage.LEAGUE):
            return [_as_a_knockouts(meeting) for meeting in meetings]
        return meetings


def read_results(data: bytes, source: str, race_to: int | None = None) -> Results:
    """`race_to` goes before what the file says. With `NO_RACE` the scores stand as they are."""
    found = Results([], [], set())
    seeds: dict[str, int] = {}

    def seed(cell: str) -> int:
        name = read_name(re.sub(r"^'(?=[=+@-])", "", cell.strip()))  # our own formula guard
        key = team_key(name)
        if key not in seeds:
            seeds[key] = len(seeds)
            found.teams.append(name)
        return seeds[key]

    this_round: int | NamedRound | None = None
    for line, cells in rows(decode(data, source), source):
        try:
            # Merged cells leave the round blank in all but its first row.
            if this_round is None or cells["round"].strip():
                this_round = read_round(cells["round"])
            if (resting := _with_a_bye(cells)) is not None:
                seed(resting)
                continue
            teams = seed(cells["team_a"]), seed(cells["team_b"])
            walkover_to = _walkover_to(cells)
            score = _score(cells) if walkover_to is None else None
            more = read_stage(cells["match_stage"]), _points(cells)
            if race_to is None and cells["race_to"].strip():
                race_to = read_figure(cells["race_to"], "race_to")
            found.withdrawn.update(
                team for team, side in zip(teams, "ab", strict=True) if _has_withdrawn(cells, side)
            )
            if len(found.results) == MAX_ROWS:
                raise Problem(_("The file is over the limit of 20,000 results."))
        except Problem as problem:
            raise BadLine(source, line, str(problem)) from None
        found.results.append(MatchResult(line, this_round, *teams, score, walkover_to, *more))
    if not found.results:
        raise BadLine(source, 1, _("The file has no results below its heading."))
    _require_one_match_a_round(found, source)
    _require_losers_to_be_out(found, source)
    if race_to is None:
        _require_no_odd_score(found, source)
    elif race_to != NO_RACE:
        _require_a_race_to(race_to, found, source)
    return found._replace(race_to=race_to or None)


def team_key(name: str) -> str:
    """Names with one key are one team. A stray full stop must not split it in two."""
    return folded(unicodedata.normalize("NFKC", name)).rstrip(".")


def _with_a_bye(cells: dict[str, str]) -> str | None:
    """The team that rests, if the row is a bye. One called Bye that scores is a team."""
    for bye, other in ("ab", "ba"):
        named = folded(cells[f"team_{bye}"]).strip("()- ") in ("bye", "frirond", "står över")
        if named and says_nothing(cells[f"bullseyes_{bye}"]):
            figure = cells[f"bullseyes_{other}"]
            if not (says_nothing(figure) or says_walkover(figure)):
                raise Problem(_("A bye scores nothing. Leave its figures blank."))
            return cells[f"team_{other}"]
    return None


def _walkover_to(cells: dict[str, str]) -> int | None:
    for side, column in enumerate(_BULLSEYES):
        if says_walkover(cells[column]):
            others = (_BULLSEYES[1 - side], *_HANG_JACKS)
            if not all(says_nothing(cells[other]) for other in others):
                raise Problem(
                    _("Write W/O for the winner only, and leave the other figures blank.")
                )
            return side
    return None


def _score(cells: dict[str, str]) -> MatchScore | None:
    if not any(cells[column].strip() for column in (*_BULLSEYES, *_HANG_JACKS)):
        return None
    first, second = (read_figure(cells[column], column) for column in _BULLSEYES)
    hung_first, hung_second = (
        read_figure(cells[column].strip() or "0", column) for column in _HANG_JACKS
    )
    return final(MatchScore((first, second), (hung_first, hung_second)))


def _points(cells: dict[str, str]) -> Two | None:
    columns = "game_points_a", "game_points_b"
    if not any(cells[column].strip() for column in columns):
        return None
    first, second = (read_figure(cells[column], column) for column in columns)
    return first, second


def _has_withdrawn(cells: dict[str, str], side: str) -> bool:
    cell = cells[f"withdrawn_{side}"].strip()
    return bool(cell) and read_yes(cell)


def _stage_of(named: int | NamedRound) -> Stage:
    if isinstance(named, int):
        return Stage.LEAGUE
    return Stage.THIRD if named.is_for_third else Stage.KNOCKOUT


def _as_a_knockouts(meeting: Meeting) -> Meeting:
    """Where no loser plays on, the rounds with numbers are the knockout's first."""
    return meeting._replace(stage=Stage.KNOCKOUT) if meeting.stage is Stage.LEAGUE else meeting


def _back_after_losing(meetings: Sequence[Meeting], stage: Stage) -> tuple[int, int, int] | None:
    """Returns a team that lost at this stage, and the places of that match and of its next."""
    lost_in: dict[int, int] = {}
    for place, meeting in sorted(enumerate(meetings), key=lambda listed: listed[1].round):
        for team in (meeting.first, meeting.second):
            if team in lost_in and meeting.stage in (Stage.LEAGUE, Stage.KNOCKOUT):
                return team, lost_in[team], place
        if meeting.loser is not None and meeting.stage is stage:
            lost_in[meeting.loser] = place
    return None


def _require_no_odd_score(found: Results, source: str) -> None:
    scores = {one.line: max(one.score.bullseyes) for one in found.results if one.score}
    for usual, times in Counter(scores.values()).most_common(1):
        for line, score in scores.items():
            if 2 * times > len(scores) and score > usual:
                raise RaceUnclear(source, line, score, usual)


def _require_a_race_to(target: int, found: Results, source: str) -> None:
    for result in found.results:
        if result.score and overshoots(target, result.score):
            words = _("This is a race to {target}. Only one side can reach that, and none pass it.")
            raise BadLine(source, result.line, words.format(target=target))


def _require_one_match_a_round(found: Results, source: str) -> None:
    lines: dict[tuple[int, int], int] = {}  # by round and team
    final_round = found.final_round
    for result in found.results:
        number = result.round_number(final_round)
        for team in (result.first, result.second):
            if (number, team) in lines:
                words = _("{team} plays twice in round {round}: also on row {row}.")
                said = words.format(team=found.teams[team], round=number, row=lines[number, team])
                raise BadLine(source, result.line, said)
            lines[number, team] = result.line


def _require_losers_to_be_out(found: Results, source: str) -> None:
    """Or the winner of the Final might not be first."""
    if back := _back_after_losing(found.meetings, Stage.KNOCKOUT):
        team, lost, again = back
        words = _("{team} lost on row {row}, and so is out of the knockout.")
        said = words.format(team=found.teams[team], row=found.results[lost].line)
        raise BadLine(source, found.results[again].line, said)
