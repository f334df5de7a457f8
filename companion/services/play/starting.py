"""Sitting down to play, and the table's own presets."""

import json
import time
from dataclasses import dataclass, field

from sqlmodel import col, delete, select

from companion.notation import options
from companion.notation.header import read_place, require_players
from companion.notation.record import Record
from companion.notation.roster import Roster
from companion.notation.text import folded, read_name
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.money import Money
from companion.rules.session import Setup
from companion.rules.table import Game
from companion.services.store import players, sessions
from companion.services.store.repository import Repository
from companion.words.language import _
from models.preferences import Preset
from models.sessions import GameSession


@dataclass
class Plan:
    """A table being set up."""

    game: Game
    preset: str
    options: dict[str, str]
    names: list[str] = field(default_factory=list)
    dealer: int = 0
    chip: Money | None = None
    place: str = ""

    def set(self, option: str, value: object) -> None:
        self.options[option] = str(value)

    def record(self) -> Record:
        require_players(self.game, len(self.names))
        rules = options.read_rules(self.game, self.options)
        setup = Setup(self.preset, rules, len(self.names), self.dealer)
        names = tuple(Roster(self.names).names)
        return Record(setup, names, chip=self.chip, place=read_place(self.place))


def new_plan(repository: Repository, game: Game) -> Plan:
    """The rules and chips that this game was last played with."""
    played = select(GameSession).where(GameSession.game == game, GameSession.touched > 0)
    with repository.database.read() as db:
        last = db.exec(played.order_by(col(GameSession.touched).desc()).limit(1)).first()
    if last is None:
        preset = options.default_preset(game)
        return Plan(game, preset, dict(options.presets(game)[preset]))
    rules = options.write_rules(sessions.setup_of(last).rules)
    return Plan(game, last.preset, rules, chip=sessions.chip_of(last), place=last.place)


def same_table(repository: Repository, session_id: int) -> Plan:
    """A plan with the players, rules and chips of an earlier session."""
    live = repository.live_session(session_id)
    setup, seats = live.setup, live.table.seated
    if len(seats) not in rules_for(setup.game).PLAYERS:
        seats = tuple(range(setup.players))
    names, rules = [live.names[seat] for seat in seats], options.write_rules(setup.rules)
    return Plan(setup.game, setup.preset, rules, names, 0, live.chip, live.row.place)


async def start(repository: Repository, plan: Plan) -> int:
    record = plan.record()
    async with repository.database.write() as db:
        people = [players.find_or_add(db, name) for name in record.names]
        row = sessions.add_session(db, record, people)
        row.touched = time.time()
    return row.id


async def describe(repository: Repository, session_id: int, place: str, chip: Money | None) -> None:
    """The place and the chip's value can be filled in later; the rules cannot."""
    place = read_place(place)
    async with repository.database.write() as db:
        row = sessions.session_row(db, session_id)
        row.place, row.place_key, row.stale = place, folded(place), True
        row.chip_minor, row.currency = chip or (None, "")
    repository.reload()


def recent_names(repository: Repository) -> list[str]:
    with repository.database.read() as db:
        return [player.name for player in players.everyone(db) if not player.retired]


def another(repository: Repository, name: str) -> str:
    """The name for a different person who is called the same."""
    with repository.database.read() as db:
        return players.free_name(db, name)


def presets(repository: Repository, game: Game) -> dict[str, options.Options]:
    with repository.database.read() as db:
        own = db.exec(select(Preset).where(Preset.game == game).order_by(Preset.name))
        default = options.presets(game)[options.default_preset(game)]
        return options.presets(game) | {p.name: {**default, **json.loads(p.options)} for p in own}


async def save_preset(repository: Repository, plan: Plan, name: str) -> None:
    name = read_name(name)
    if folded(name).replace(" ", "-") in options.presets(plan.game):
        raise Problem(_("{name} comes with Chalk. Give yours another name.").format(name=name))
    rules = options.write_rules(options.read_rules(plan.game, plan.options))
    async with repository.database.write() as db:
        db.merge(Preset(game=plan.game, name=name, options=json.dumps(rules)))
    plan.preset = name


async def forget_preset(repository: Repository, game: Game, name: str) -> None:
    async with repository.database.write() as db:
        db.exec(delete(Preset).where(col(Preset.game) == game, col(Preset.name) == name))
