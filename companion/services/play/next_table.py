"""The table that Chalk proposes next, and sitting down at it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from sqlmodel import Session

from companion.problem import Problem
from companion.rules import turns
from companion.rules.events import End
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.rules.turns import PlayedTable, Ratings, Rotation, Seats
from companion.services.play import company, starting
from companion.services.play.company import Attended, Company
from companion.services.store import players, sessions, summaries
from companion.services.store.changing import changing
from companion.services.store.repository import Repository
from companion.words.language import _
from companion.words.names import Names, listed
from models.people import Player
from models.summaries import Summary


class Wish(NamedTuple):
    """What the user has said about the next table. The rest follows from the evening."""

    session: int | None = None  # the table that it follows, where that is not simply the last
    game: Game | None = None
    size: int | None = None


@dataclass(frozen=True)
class Proposal:
    """A table that has yet to sit down."""

    group: str
    game: Game
    seats: tuple[Player, ...]
    waiting: tuple[Player, ...]  # whoever is next first
    sat_out: dict[str, int]  # games, by player
    rotation: Rotation
    winners: tuple[Player, ...]  # of the last game, where they stay on
    run: int  # the games that they have won in a row
    clockwise: bool
    follows: int | None  # the session whose rules it takes. None before tonight's first
    opened_from: int | None
    newest: int  # of tonight's sessions, so that it sits down only once

    @property
    def names(self) -> Names:
        return Names(self.game, [player.name for player in self.seats])

    @property
    def order(self) -> Seats:
        """Everybody, by identity: those who are seated, and then those who wait."""
        return _identities(self.seats + self.waiting)

    @property
    def has_enough(self) -> bool:
        return len(self.seats) in rules_for(self.game).PLAYERS

    @property
    def is_partnered(self) -> bool:
        return _is_partnered(self.game, len(self.seats))

    @property
    def sizes(self) -> list[int]:
        """The tables that those who are here could fill."""
        return [size for size in rules_for(self.game).PLAYERS if size <= len(self.order)]

    @property
    def words(self) -> str:
        """Such as "Bo & Eva against Cia & Gus"."""
        sides = self.names.sides
        if len(sides) == 2:
            return _("{side} against {other}").format(side=sides[0], other=sides[1])
        return listed(sides)

    def in_order(self, order: Sequence[str]) -> "Proposal":
        """The same people, placed by hand."""
        people = {player.id: player for player in self.seats + self.waiting}
        placed = tuple(people[person] for person in order)
        size = len(self.seats)
        return replace(self, seats=placed[:size], waiting=placed[size:])

    def swapped(self, person: str, other: str) -> "Proposal":
        exchange = {person: other, other: person}
        return self.in_order([exchange.get(placed, placed) for placed in self.order])

    def with_drawn_partners(self, random: Random) -> "Proposal":
        seats = turns.draw_partners(_identities(self.seats), random)
        return self.in_order(seats + _identities(self.waiting))

    def with_even_sides(self, ratings: Ratings) -> "Proposal":
        seats = turns.even_sides(_identities(self.seats), ratings)
        return self.in_order(seats + _identities(self.waiting))


async def proposed(repository: Repository, group: str, ratings: Ratings) -> Proposal | None:
    """None before tonight's first game, and once too few are left. `ratings` are by identity."""
    proposal = await as_wished(repository, group, ratings, Wish())
    return proposal if proposal.follows is not None and proposal.has_enough else None


async def as_wished(repository: Repository, group: str, ratings: Ratings, wish: Wish) -> Proposal:
    """Also before the first game, and with too few to play."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        evening = company.tonight(db, group, wish.session)
        played = _played(db, evening.tables)
    # The table that was asked from counts as the last, even if another began after it.
    tables = sorted(evening.tables, key=lambda table: table.row.id == wish.session)
    game = wish.game or (Game(tables[-1].row.game) if tables else Game.ALL_FOURS)
    of_game = [table for table in tables if table.row.game == game]
    last = of_game[-1] if of_game else None

    people = {player.id: player for player in evening.here}
    size = min(wish.size or _usual_size(game, last), len(people))
    sittings = list(played.values())
    won = _table_that_stays(evening, played.get(last.row.id) if last else None, size)
    if won:
        seats = turns.winners_stay(sittings, list(people), size, won)
    else:
        seats = _seats_in_turn(evening, sittings, last, game, size, ratings)
    in_line = turns.queue(sittings, list(people), evening.rotation)
    winners = won.winners[-1] if won else ()
    return Proposal(
        group=group,
        game=game,
        seats=tuple(people[person] for person in seats),
        waiting=tuple(people[person] for person in in_line if person not in seats),
        sat_out={person: turns.sat_out(sittings, person) for person in people},
        rotation=evening.rotation,
        winners=tuple(people[person] for person in winners if person in people),
        run=turns.run_of_wins(
            [played[table.row.id] for table in of_game if table.row.id in played]
        ),
        clockwise=sessions.setup_of(last.row).rules.clockwise if last else True,
        follows=last.row.id if last else None,
        opened_from=wish.session,
        newest=max((table.row.id for table in tables), default=0),
    )


def group_of(repository: Repository, session: int) -> str:
    with repository.database.read() as db:
        return sessions.session_row(db, session).group_id


def can_stay_on(game: Game) -> bool:
    """Only where somebody wins the table, and not at a round game, which all join."""
    return _is_partnered(game, rules_for(game).PLAYERS[-1])


async def sit_down(repository: Repository, proposal: Proposal) -> int:
    """Ends the open session if it can, and starts the next. A second tap gets that same one."""
    with repository.database.read() as db:
        evening = company.tonight(db, proposal.group, proposal.opened_from)
    if started := _started_already(evening, proposal):
        return started
    plan = _plan(repository, proposal)
    plan.record()  # what is wrong with it is refused before anything ends
    await end_open_session(repository, proposal)
    async with changing(repository) as db:
        evening = company.tonight(db, proposal.group, proposal.opened_from)
        if started := _started_already(evening, proposal):
            return started
        # Those who get up from a table that began before tonight are still here.
        company.note_arrivals(db, proposal.group, _identities(evening.here))
        return starting.store(db, plan).id


async def end_open_session(repository: Repository, proposal: Proposal) -> None:
    """The table that was asked from, or else the last that this device has scored."""
    asked = proposal.opened_from
    with repository.database.read() as db:
        evening = company.tonight(db, proposal.group, asked)
    ours = [
        row
        for row, _seats, _here in evening.tables
        if row.id == asked or (row.touched and not repository.has_a_scorers_link(row.id))
    ]
    if not ours:
        return
    live = repository.live_session(max(ours, key=lambda row: (row.id == asked, row.touched)).id)
    if live.table.ended or live.position.why_not_end:
        return
    ending = live.position.between_deals(End())
    try:
        await live.record(ending.events, live.version, drop=ending.drop)
    except sessions.Stale:
        if not live.table.ended:  # or the first half of a double tap has ended it
            raise


def _played(db: Session, tables: Sequence[Attended]) -> dict[int, PlayedTable]:
    """By session. A table that never played has used nobody's turn."""
    sittings = {}
    for row, seats, present in tables:
        summary = db.get(Summary, row.id)
        if summary is None:
            continue
        game = Game(row.game)
        result = summaries.result_of(summary)
        contests = rules_for(game).contests(result)
        winners = [
            tuple(seats[seat] for seat in contest.sides[contest.won.index(True)])
            for contest in contests
            if can_stay_on(game) and any(contest.won)
        ]
        if contests or result.deals:
            sittings[row.id] = PlayedTable(present, seats, _is_partnered(game, len(seats)), winners)
    return sittings


def _usual_size(game: Game, last: Attended | None) -> int:
    return len(last.seats) if last and can_stay_on(game) else rules_for(game).PLAYERS[-1]


def _table_that_stays(evening: Company, last: PlayedTable | None, size: int) -> PlayedTable | None:
    """The one whose winners stay on, if that is what decides the next."""
    somebody_waits = len(evening.here) > size
    stays = evening.rotation is Rotation.WINNERS_STAY and somebody_waits
    return last if stays and last and last.winners else None


def _seats_in_turn(
    evening: Company,
    sittings: Sequence[PlayedTable],
    last: Attended | None,
    game: Game,
    size: int,
    ratings: Ratings,
) -> Seats:
    people = _identities(evening.here)
    before = last.seats if last else ()
    if len(people) == size:
        return turns.keeping_seats(before, people)
    partnered = _is_partnered(game, size)
    random = Random(" ".join(table.row.identity for table in evening.tables))
    seats = turns.in_turn(sittings, people, size, ratings, random, partnered=partnered)
    return seats if partnered else turns.keeping_seats(before, seats)


def _started_already(evening: Company, proposal: Proposal) -> int | None:
    since = [table for table in evening.tables if table.row.id > proposal.newest]
    for table in since:
        if table.row.game == proposal.game and table.seats == _identities(proposal.seats):
            return table.row.id
    if since:
        raise Problem(_("Another table has sat down since. Check who is next, then tap again."))
    return None


def _plan(repository: Repository, proposal: Proposal) -> starting.Plan:
    """The deal passes on round the table, if it has as many seats as before."""
    if proposal.follows is None:
        plan = starting.new_plan(repository, proposal.game, proposal.group)
    else:
        before = repository.live_session(proposal.follows).position.before_empty_deal
        plan = starting.same_table(repository, proposal.follows)
        if len(before.seated) == len(proposal.seats):
            plan.dealer = before.seated.index(before.next_dealer)
    with repository.database.read() as db:
        plan.names = [players.required(db, player.id).name for player in proposal.seats]
    return plan


def _is_partnered(game: Game, size: int) -> bool:
    rules = rules_for(game)
    return size in rules.PLAYERS and rules.sides_for(size) < size


def _identities(people: Sequence[Player]) -> Seats:
    return tuple(player.id for player in people)
