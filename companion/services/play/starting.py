"""Sitting down to play."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlmodel import Session, col, select

from companion.notation import options
from companion.notation.header import read_note, read_place, require_players
from companion.notation.record import Record
from companion.notation.roster import Roster
from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.money import Money
from companion.rules.session import Setup
from companion.rules.table import Game
from companion.services.play import habits, presets
from companion.services.play.habits import Habits
from companion.services.store import groups, players, sessions
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from companion.words.language import _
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
    habits: Habits | None = None  # None leaves them to the preset
    group: str = groups.FIRST
    unnamed: str = ""  # the group apart that its players are in, if they are not real ones
    way_chosen: bool = False  # for this very table, so that a change of preset leaves it
    for_fun: bool = False  # chips are counted, and nothing goes on the tab
    note: str = ""

    def use(self, preset: str, rules: Mapping[str, str]) -> None:
        self.preset = preset
        self.options = dict(rules)

    def seat_or_unseat(self, name: str) -> None:
        """Whoever deals first still does, unless they are the one who leaves."""
        if name in self.names:
            dealer = self.names[self.dealer]
            self.names.remove(name)
            self.dealer = self.names.index(dealer) if dealer != name else 0
        elif len(self.names) == rules_for(self.game).PLAYERS[-1]:
            raise Problem(_("The table is full. Tap a player to make room."))
        else:
            self.names.append(name)

    def swap_seats(self, one: int, other: int) -> None:
        """Whoever deals first still does."""
        self.names[one], self.names[other] = self.names[other], self.names[one]
        self.dealer = {one: other, other: one}.get(self.dealer, self.dealer)

    def set(self, option: str, value: object) -> None:
        self.options[option] = str(value)

    def record(self) -> Record:
        require_players(self.game, len(self.names))
        rules = options.read_rules(self.game, self.options)
        setup = Setup(self.preset, rules, len(self.names), self.dealer)
        names = tuple(Roster(self.names).names)
        return Record(
            setup,
            names,
            chip=self.chip,
            place=read_place(self.place),
            note=read_note(self.note),
            for_fun=self.for_fun,
        )


def new_plan(repository: Repository, game: Game, group: str = groups.FIRST) -> Plan:
    """The rules and stakes of this group's last such game, here or else anywhere.

    A first table plays for nothing.
    """
    theirs = GameSession.game == game, GameSession.group_id == group, ~col(GameSession.unsound)
    played = select(GameSession).where(*theirs).limit(1)
    here = played.where(GameSession.touched > 0).order_by(col(GameSession.touched).desc())
    anywhere = played.where(~col(GameSession.deleted)).order_by(col(GameSession.started_at).desc())
    with repository.database.read() as db:
        last = db.exec(here).first() or db.exec(anywhere).first()
    if last is None:
        preset = options.default_preset(game)
        return Plan(game, preset, dict(options.presets(game)[preset]), group=group, for_fun=True)
    rules = options.for_a_new_table(last.preset, sessions.setup_of(last).rules)
    chosen = habits.chosen(repository, last.identity)
    return Plan(
        game,
        last.preset,
        rules,
        chip=sessions.chip_of(last),
        place=last.place,
        habits=chosen,
        group=group,
        for_fun=last.for_fun,
    )


def same_table(repository: Repository, session_id: int) -> Plan:
    """A plan with the players, rules and stakes of an earlier session."""
    live = repository.live_session(session_id)
    setup = live.setup
    seats = live.table.seated
    if len(seats) not in rules_for(setup.game).PLAYERS:
        seats = tuple(range(setup.players))
    names = [live.names[seat] for seat in seats]
    rules = options.for_a_new_table(setup.preset, setup.rules)
    return Plan(
        setup.game,
        setup.preset,
        rules,
        names,
        0,
        live.chip,
        live.row.place,
        habits.chosen(repository, live.row.identity),
        live.row.group_id,
        live.row.players_group if groups.is_unnamed(live.row.players_group) else "",
        for_fun=live.row.for_fun,
    )


async def start(repository: Repository, plan: Plan) -> int:
    """Rules that were changed do not keep the name of the preset that they began as."""
    plan.preset = presets.name_for(repository, plan.game, plan.options, plan.preset)
    async with changing(repository) as db:
        return store(db, plan).id


def store(db: Session, plan: Plan) -> GameSession:
    record = plan.record()
    people = [players.find_or_add(db, plan.unnamed or plan.group, name) for name in record.names]
    row = sessions.add_session(db, record, people, plan.group)
    row.touched = time.time()
    if plan.habits:
        habits.store(db, row.identity, plan.habits)
    return row


def recent_names(repository: Repository, group: str = groups.FIRST) -> list[str]:
    with repository.database.read() as db:
        return [player.name for player in players.everyone(db, group) if not player.retired]


def another(repository: Repository, group: str, name: str) -> str:
    """The name for a different person who is called the same."""
    with repository.database.read() as db:
        return players.free_name(db, group, name)
