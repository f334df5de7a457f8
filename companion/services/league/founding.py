"""Making a competition: from a list of teams, or from a file of results."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from sqlmodel import Session

from companion.notation.options import presets
from companion.notation.results import read_results, team_key
from companion.notation.text import MAX_NAME, folded, read_name
from companion.problem import Problem
from companion.rules.league import draws
from companion.rules.league.matches import USUAL_TARGET, best_of
from companion.rules.league.standings import TIE_BREAKS
from companion.rules.table import Game
from companion.services.league.competition import WHOLE_MATCH, Team
from companion.services.league.loading import kind_of
from companion.services.play import presets as own_presets
from companion.services.store.changing import changing
from companion.services.store.clock import now
from companion.services.store.decisions import decision_on
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from companion.words.language import _
from models.leagues import Competition, Fixture

MOST_TABLES = 12


@dataclass
class Format:
    """How a competition is played."""

    knockout: bool = False
    race: bool = True  # else the best of `games` at one table
    target: int = USUAL_TARGET
    tables: int = 3
    games: int = 3
    preset: str = "trinidad"

    def suited_to(self, teams: list[Team]) -> "Format":
        """Two pairs fill one table, where the usual race would last for days."""
        if not (self.race and are_pairs(teams)):
            return self
        if (self.target, self.tables) == (Format.target, Format.tables):
            return replace(self, race=False, games=Format.games)
        return replace(self, tables=1)


def are_pairs(teams: list[Team]) -> bool:
    return all(len(team.players) == 2 for team in teams)


def read_teams(text: str) -> list[Team]:
    """One a line: `Socosa`, `Anna & Bo` for a pair, or `Socosa: Anna, Bo, Cia, Dan`."""
    teams = []
    pairs = []
    for line in filter(str.strip, text.splitlines()):
        name, colon, listed = line.partition(":")
        is_pair = not colon and name.count(" & ") == 1
        players = [read_name(player) for player in listed.split(",") if player.strip()]
        teams.append(Team(read_name(name), players))
        pairs.append([read_name(player) for player in name.split(" & ")] if is_pair else [])
    # Rose & Crown and Crown & Anchor are two pubs, and not three people.
    named = Counter(
        folded(p) for team, pair in zip(teams, pairs, strict=True) for p in team.players + pair
    )
    for team, pair in zip(teams, pairs, strict=True):
        if all(named[folded(player)] == 1 for player in pair):
            team.players.extend(pair)
    _require_teams(len(teams))
    if name_twice := _repeated((team.name for team in teams), team_key):
        words = _("Two teams are called {name}. Give each a name of its own.")
        raise Problem(words.format(name=name_twice))
    if name_twice := _repeated((player for team in teams for player in team.players), folded):
        words = _("Two players are called {name}. Give each a name of their own.")
        raise Problem(words.format(name=name_twice))
    return teams


async def found(
    repository: Repository, name: str, teams: list[Team], form: Format, group: str = FIRST
) -> int:
    """Makes a competition and draws its fixtures."""
    _require_teams(len(teams))
    form = form.suited_to(teams)
    options = dict(own_presets.available(repository, Game.ALL_FOURS)[form.preset])
    target, tables = (form.target, form.tables) if form.race else (best_of(form.games), 1)
    # At one table the session ends with the match. At several, only the total can say when.
    options |= {"match": str(target if tables == 1 else 0), "wager": "0", "all-four-wager": "0"}
    rounds: list[list[tuple[int | None, int | None]]]
    if form.knockout:
        rounds = [list(draws.knockout(len(teams)))]
        while len(rounds[-1]) > 1:
            rounds.append([(None, None)] * (len(rounds[-1]) // 2))
    else:
        rounds = [list(pairings) for pairings in draws.round_robin(len(teams))]
    async with changing(repository) as db:
        row = _add(db, read_name(name), teams, form.preset, options)
        row.group_id = group
        row.knockout = form.knockout
        row.target = target
        row.tables = tables
        for number, pairings in enumerate(rounds, 1):
            db.add_all(
                Fixture(competition_id=row.id, round=number, first=a, second=b) for a, b in pairings
            )
    return row.id


async def found_from_file(
    repository: Repository, data: bytes, source: str, group: str = FIRST
) -> int:
    """The file is all that is known of the format, so its scores are taken as they stand."""
    results = read_results(data, source)
    _require_teams(len(results.teams))
    name = read_name((source.rpartition(".")[0] or source)[:MAX_NAME])
    teams = [Team(team, []) for team in results.teams]
    form = Format()
    async with changing(repository) as db:
        row = _add(db, name, teams, form.preset, dict(presets(Game.ALL_FOURS)[form.preset]))
        row.group_id = group
        row.target = results.target
        for result, meeting in zip(results.results, results.meetings, strict=True):
            fixture = Fixture(
                competition_id=row.id,
                round=meeting.round,
                first=meeting.first,
                second=meeting.second,
            )
            db.add(fixture)
            db.flush()
            if meeting.tally.finished:
                db.add(decision_on(fixture.id, WHOLE_MATCH, kind_of(result), meeting.tally, source))
    return row.id


def _add(
    db: Session, name: str, teams: list[Team], preset: str, options: dict[str, str]
) -> Competition:
    row = Competition(
        name=name,
        knockout=False,
        target=Format.target,
        tables=Format.tables,
        preset=preset,
        options=json.dumps(options),
        teams=json.dumps([[team.name, team.players] for team in teams]),
        tie_breaks=" ".join(TIE_BREAKS),
        made=now().isoformat(),
    )
    db.add(row)
    db.flush()
    return row


def _require_teams(count: int) -> None:
    if count not in draws.TEAMS:
        raise Problem(_("A competition takes from 2 to 64 teams."))


def _repeated(names: Iterable[str], key: Callable[[str], str]) -> str | None:
    seen = set()
    for name in names:
        if key(name) in seen:
            return name
        seen.add(key(name))
    return None
