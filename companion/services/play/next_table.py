"""The table that Chalk proposes next, and sitting down at it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from sqlmodel import Session

from companion.problem import Problem
from companion.rules import turns
from companion.rules.events import End
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.rules.turns import PlayedTable, Ratings, Rotation, Seats
from companion.services.play import company, numbering, presets, starting
from companion.services.play.company import Attended, Company
from companion.services.play.results import tonight
from companion.services.store import players, sessions, summaries
from companion.services.store.changing import changing
from companion.services.store.live import LiveSession
from companion.services.store.repository import Repository
from companion.words.language import _
from companion.words.names import Names, listed
from models.people import Player
from models.summaries import Summary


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
    follows: int | None  # the session whose rules it takes. None before tonight's first
    number: int  # of the game, in the evening
    currency: str  # that tonight is played for, if any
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
    def staying(self) -> str:
        """Returns the winners' side, unless they have been parted or swapped out since."""
        winners = " & ".join(player.name for player in self.winners)
        return winners if winners and winners in self.names.sides else ""

    @property
    def words(self) -> str:
        """Such as "Bo & Eva against Cia & Gus"."""
        sides = self.names.sides
        if len(sides) == 2 and self.staying in sides:
            words = _("{side} stay on against {other}")
            words = words if len(self.winners) > 1 else _("{side} stays on against {other}")
            return words.format(side=self.staying, other=sides[1 - sides.index(self.staying)])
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
    proposal = await as_wished(repository, group, ratings)
    return proposal if proposal.follows is not None and proposal.has_enough else None


async def as_wished(
    repository: Repository,
    group: str,
    ratings: Ratings,
    game: Game | None = None,
    size: int | None = None,
) -> Proposal:
    """Also before the first game, and with too few to play."""
    await summaries.refresh(repository)
    with repository.database.read() as db:
        evening = company.tonight(db, group)
        played = _played(db, evening.tables)
        won_so_far = numbering.won_in(db, sessions.of_evening(db, group, tonight().isoformat()))
    tables = _last_played_last(evening)
    for_money = [table.row for table in tables if table.row.chip_minor and not table.row.for_fun]
    game = game or (Game(tables[-1].row.game) if tables else Game.ALL_FOURS)
    of_game = [table for table in tables if table.row.game == game]
    last = of_game[-1] if of_game else None

    people = {player.id: player for player in evening.here}
    size = min(size or _usual_size(game, last), len(people))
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
        follows=last.row.id if last else None,
        number=won_so_far + 1,
        currency=for_money[-1].currency if for_money else "",
        newest=max((table.row.id for table in tables), default=0),
    )


def others_are_due(repository: Repository, live: LiveSession) -> bool:
    """Returns whether somebody waits for a seat at this table, or has left it."""
    tables, here, _rotation = company.so_far(repository, live.row.group_id)
    if live.id not in (table.row.id for table in tables):
        return False
    others = (table for table in tables if table.row.id != live.id and not table.row.ended)
    seated = {live.people[player].id for player in live.table.sitting}
    busy = {person for table in others for person in table.seats} - seated
    return set(_identities(here)) - busy != seated


def usual_plan(repository: Repository, game: Game, group: str) -> starting.Plan:
    """Returns the rules and stakes of the last such table, at the place where tonight is."""
    tables = _last_played_last(company.so_far(repository, group))
    if of_game := [table.row for table in tables if table.row.game == game]:
        plan = starting.same_table(repository, of_game[-1].id)
    else:
        plan = starting.new_plan(repository, game, group)
    if tables:
        plan.place = next((table.row.place for table in reversed(tables) if table.row.place), "")
    return plan


def first_dealer(repository: Repository, proposal: Proposal) -> int:
    """The deal passes on round the table, if it has as many seats as before."""
    if proposal.follows is None:
        return 0
    before = repository.live_session(proposal.follows).position.before_empty_deal
    is_alike = len(before.seated) == len(proposal.seats)
    return before.seated.index(before.next_dealer) if is_alike else 0


def can_stay_on(game: Game) -> bool:
    """Only where somebody wins the table, and not at a round game, which all join."""
    return _is_partnered(game, rules_for(game).PLAYERS[-1])


async def sit_down(
    repository: Repository, proposal: Proposal, plan: starting.Plan | None = None
) -> int:
    """Ends the tables that it follows, and starts the next. A second tap gets that same one."""
    before = company.so_far(repository, proposal.group)
    if started := _started_already(before, proposal):
        return started
    if plan is None:
        plan = usual_plan(repository, proposal.game, proposal.group)
        plan.dealer = first_dealer(repository, proposal)
    with repository.database.read() as db:
        plan.names = [players.required(db, player.id).name for player in proposal.seats]
    plan.preset = presets.name_for(repository, plan.game, plan.options, plan.preset)
    plan.record()  # what is wrong with it is refused before anything ends
    await _end_those_before(repository, proposal)
    async with changing(repository) as db:
        if started := _started_already(company.tonight(db, proposal.group), proposal):
            return started
        # Those who have played on since last night are still here.
        company.note_arrivals(db, proposal.group, _identities(before.here))
        return starting.store(db, plan).id


async def _end_those_before(repository: Repository, proposal: Proposal) -> None:
    """A table with none of the same people plays on, unless its game has just been won."""
    for row, seats, *_others in company.so_far(repository, proposal.group).tables:
        if row.ended or not row.touched or repository.has_a_scorers_link(row.id):
            continue
        live = repository.live_session(row.id)
        is_won = rules_for(live.setup.game).result(live.pages(1), live.table).is_just_won
        is_over = is_won or not set(seats).isdisjoint(_identities(proposal.seats))
        if live.table.ended or live.position.why_not_end or not is_over:
            continue
        ending = live.position.between_deals(End())
        try:
            await live.record(ending.events, live.version, drop=ending.drop)
        except sessions.Stale:
            if not live.table.ended:  # or the first half of a double tap has ended it
                raise


def _last_played_last(evening: Company) -> list[Attended]:
    return sorted(evening.tables, key=lambda table: max(table.row.started_at, table.row.touched))


def _played(db: Session, tables: Sequence[Attended]) -> dict[int, PlayedTable]:
    """By session. A table that never played has used nobody's turn."""
    sittings = {}
    for row, seats, present, by_number in tables:
        summary = db.get(Summary, row.id)
        if summary is None:
            continue
        game = Game(row.game)
        result = summaries.result_of(summary)
        contests = rules_for(game).contests(result)
        winners = [
            tuple(by_number[seat] for seat in contest.sides[contest.won.index(True)])
            for contest in contests
            if can_stay_on(game) and any(contest.won)
        ]
        if contests or result.deals:
            sittings[row.id] = PlayedTable(present, seats, _is_partnered(game, len(seats)), winners)
    return sittings


def _usual_size(game: Game, last: Attended | None) -> int:
    """A table that was small only because nobody else was here grows."""
    was_chosen = last and can_stay_on(game) and len(last.here) > len(last.seats)
    return len(last.seats) if last and was_chosen else rules_for(game).PLAYERS[-1]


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
    if len(people) == size or not sittings:  # at the first table they sit as they came
        return turns.keeping_seats(before, people[:size])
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


def _is_partnered(game: Game, size: int) -> bool:
    rules = rules_for(game)
    return size in rules.PLAYERS and rules.sides_for(size) < size


def _identities(people: Sequence[Player]) -> Seats:
    return tuple(player.id for player in people)
