"""Making a competition: from a list of teams, or from a file of results."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from sqlmodel import Session, col, select

from companion.notation.options import presets
from companion.notation.results import read_results, team_key
from companion.notation.text import MAX_NAME, folded, read_name
from companion.problem import Problem
from companion.rules.league import draws
from companion.rules.league.matches import USUAL_TARGET, best_of
from companion.rules.league.standings import USUAL_ORDER, WITH_POINTS
from companion.rules.table import Game
from companion.services.league import reshaping
from companion.services.league.competition import WHOLE_MATCH, League
from companion.services.league.entrants import require_teams, with_identities
from companion.services.league.loading import kind_of
from companion.services.play import presets as own_presets
from companion.services.store import players
from companion.services.store.changing import changing
from companion.services.store.clock import now
from companion.services.store.decisions import decision_on
from companion.services.store.groups import FIRST
from companion.services.store.repository import Repository
from companion.services.store.teams import Team, Withdrawal, called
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
    counts_points: bool = False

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
    teams = _listed(text)
    require_teams(len(teams))
    if name_twice := _repeated((team.name for team in teams), team_key):
        words = _("Two teams are called {name}. Give each a name of its own.")
        raise Problem(words.format(name=name_twice))
    if name_twice := _repeated((player for team in teams for player in team.players), folded):
        words = _("Two players are called {name}. Give each a name of their own.")
        raise Problem(words.format(name=name_twice))
    return teams


def read_team(line: str) -> Team:
    return _listed(line if line.strip() else ":")[0]


def _listed(text: str) -> list[Team]:
    teams = []
    pairs = []
    for line in filter(str.strip, text.splitlines()):
        name, colon, listed = line.partition(":")
        is_pair = not colon and name.count(" & ") == 1
        players = [read_name(player) for player in listed.split(",") if player.strip()]
        teams.append(called(read_name(name), players))
        pairs.append([read_name(player) for player in name.split(" & ")] if is_pair else [])
    # Rose & Crown and Crown & Anchor are two pubs, and not three people.
    named = Counter(
        folded(p) for team, pair in zip(teams, pairs, strict=True) for p in team.players + pair
    )
    return [
        called(team.name, pair) if pair and all(named[folded(p)] == 1 for p in pair) else team
        for team, pair in zip(teams, pairs, strict=True)
    ]


async def found(
    repository: Repository, name: str, teams: list[Team], form: Format, group: str = FIRST
) -> int:
    """Makes a competition and draws its fixtures."""
    require_teams(len(teams))
    form = form.suited_to(teams)
    options = dict(own_presets.available(repository, Game.ALL_FOURS)[form.preset])
    target, tables = (form.target, form.tables) if form.race else (best_of(form.games), 1)
    # At one table the session ends with the match. At several, only the total can say when.
    options |= {"match": str(target if tables == 1 else 0), "wager": "0", "all-four-wager": "0"}
    async with changing(repository) as db:
        entered = [with_identities(db, group, team) for team in teams]
        row = _add(db, read_name(name), group, entered, form.preset, options)
        row.knockout = form.knockout
        row.target = target
        row.tables = tables
        row.tie_breaks = " ".join(WITH_POINTS if form.counts_points else USUAL_ORDER)
        if form.knockout:
            reshaping.add_knockout(db, row.id, draws.knockout(len(teams)))
        else:
            reshaping.draw_the_rest(db, League(row, entered, []))
    return row.id


async def found_from_file(
    repository: Repository, data: bytes, source: str, group: str = FIRST, race_to: int | None = None
) -> int:
    """The file is all that is known of the format."""
    results = read_results(data, source, race_to)
    require_teams(len(results.teams))
    name = read_name((source.rpartition(".")[0] or source)[:MAX_NAME])
    teams = [
        Team(team, withdrawal=Withdrawal.LATE if seed in results.withdrawn else None)
        for seed, team in enumerate(results.teams)
    ]
    form = Format()
    async with changing(repository) as db:
        row = _add(db, name, group, teams, form.preset, dict(presets(Game.ALL_FOURS)[form.preset]))
        row.tie_breaks = " ".join(results.order)
        row.target = results.target
        for result, meeting in zip(results.results, results.meetings, strict=True):
            fixture = Fixture(
                competition_id=row.id,
                round=meeting.round,
                stage=meeting.stage,
                first=meeting.first,
                second=meeting.second,
            )
            db.add(fixture)
            db.flush()
            if meeting.tally.finished:
                db.add(
                    decision_on(
                        fixture.id,
                        WHOLE_MATCH,
                        kind_of(result),
                        meeting.tally,
                        source,
                        meeting.points,
                    )
                )
    return row.id


def _add(
    db: Session, name: str, group: str, teams: list[Team], preset: str, options: dict[str, str]
) -> Competition:
    theirs = Competition.group_id == group, ~col(Competition.deleted)
    taken = set(db.exec(select(Competition.name).where(*theirs)))
    row = Competition(
        name=players.numbered(name, taken.__contains__),
        group_id=group,
        knockout=False,
        target=Format.target,
        tables=Format.tables,
        preset=preset,
        options=json.dumps(options),
        teams=json.dumps(teams),
        tie_breaks="",
        made=now().isoformat(),
    )
    db.add(row)
    db.flush()
    return row


def _repeated(names: Iterable[str], key: Callable[[str], str]) -> str | None:
    seen = set()
    for name in names:
        if key(name) in seen:
            return name
        seen.add(key(name))
    return None
