"""League results from CSV, as a spreadsheet really saves them."""

import re
import unicodedata
from typing import NamedTuple

from companion.notation.result_cells import (
    NamedRound,
    read_figure,
    read_round,
    says_nothing,
    says_walkover,
)
from companion.notation.result_rows import rows
from companion.notation.text import BadLine, decode, folded, read_name
from companion.problem import Problem
from companion.rules.league.matches import USUAL_TARGET, MatchScore, final, walkover
from companion.rules.league.ranking import Meeting
from companion.words.language import _

MAX_ROWS = 20_000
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

    def tally(self, target: int) -> MatchScore | None:
        """What it counts as in a race to this target."""
        return self.score if self.walkover_to is None else walkover(target, self.walkover_to)

    def round_number(self, final_round: int) -> int:
        if isinstance(self.round, NamedRound):
            return final_round - self.round.before_final
        return self.round


class Results(NamedTuple):
    """A file's teams, in the order first named, and its rows."""

    teams: list[str]
    results: list[MatchResult]

    @property
    def target(self) -> int:
        """A file does not say what its matches were a race to, but their winners got there."""
        scores = (max(result.score.bullseyes) for result in self.results if result.score)
        return max(scores, default=0) or USUAL_TARGET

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
        return [
            Meeting(
                result.round_number(final_round),
                result.first,
                result.second,
                result.tally(target) or MatchScore(),
            )
            for result in self.results
        ]


def read_results(data: bytes, source: str) -> Results:
    found = Results([], [])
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
            if len(found.results) == MAX_ROWS:
                raise Problem(_("The file is over the limit of 20,000 results."))
        except Problem as problem:
            raise BadLine(source, line, str(problem)) from None
        found.results.append(MatchResult(line, this_round, *teams, score, walkover_to))
    if not found.results:
        raise BadLine(source, 1, _("The file has no results below its heading."))
    _require_one_match_a_round(found, source)
    if any(isinstance(result.round, NamedRound) for result in found.results):
        _require_losers_to_be_out(found, source)
    return found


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
    """Or the file would be ranked as a league, and the winner of its Final might not be first."""
    lost_on: dict[int, int] = {}  # lines, by team
    in_the_file = zip(found.results, found.meetings, strict=True)
    for result, meeting in sorted(in_the_file, key=lambda pair: pair[1].round):
        for team in (result.first, result.second):
            if team in lost_on:
                words = _(
                    "{team} lost on row {row}, and so is out of a knockout. "
                    "For a league, give every round a number."
                )
                said = words.format(team=found.teams[team], row=lost_on[team])
                raise BadLine(source, result.line, said)
        if meeting.loser is not None:
            lost_on[meeting.loser] = result.line
