"""Who sits down next, when more people are here than there are seats."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import combinations
from random import Random
from typing import NamedTuple

Person = str  # any key that tells people apart
Seats = tuple[Person, ...]  # in the order of play. Partners sit opposite each other
Ratings = Mapping[Person, int]

UNRATED = 1000
_MOST_COMPARED = 12  # of those with an equal claim, so that a crowd takes no longer to seat


class Rotation(StrEnum):
    """The way of taking turns. The values are stored."""

    WINNERS_STAY = "winners stay"
    IN_TURN = "in turn"


class PlayedTable(NamedTuple):
    """A table that has played."""

    here: Sequence[Person]  # seated or not, in the order that they came
    seats: Seats
    partnered: bool = False
    winners: Sequence[Seats] = ()  # of each game that was finished

    @property
    def games(self) -> int:
        return max(1, len(self.winners))


class _Claim(NamedTuple):
    """How much somebody is owed a seat."""

    sat_out: int  # games, with those that a latecomer is counted as having sat out
    waited: int = 0  # tables, since they came or last played
    is_new: bool = False  # they have not played since they came


def sat_out(sittings: Sequence[PlayedTable], person: Person) -> int:
    """The games that they have watched."""
    return sum(
        sitting.games
        for sitting in sittings
        if person in sitting.here and person not in sitting.seats
    )


def run_of_wins(sittings: Sequence[PlayedTable]) -> int:
    """How many games the latest winners have won in a row, together."""
    wins = [set(winners) for sitting in sittings for winners in sitting.winners]
    run = 0
    while run < len(wins) and wins[-1 - run] == wins[-1]:
        run += 1
    return run


def queue(
    sittings: Sequence[PlayedTable], here: Sequence[Person], rotation: Rotation
) -> list[Person]:
    """Everybody who is here, with the best claim to a seat first."""
    return _in_line(_claims(sittings, here), rotation)


def winners_stay(
    sittings: Sequence[PlayedTable], here: Sequence[Person], size: int, last: PlayedTable
) -> Seats:
    """The winners of `last` keep their seats, and the head of the queue takes the others."""
    winners = [person for person in last.winners[-1] if person in here]
    in_line = queue(sittings, here, Rotation.WINNERS_STAY)
    challengers = [person for person in in_line if person not in winners]
    return keeping_seats(last.seats, [*winners, *challengers][:size])


def in_turn(
    sittings: Sequence[PlayedTable],
    here: Sequence[Person],
    size: int,
    ratings: Ratings,
    random: Random,
    *,
    partnered: bool,
) -> Seats:
    """Those who have sat out most. Given a choice: new partners, new company, then even sides."""
    claims = _claims(sittings, here)
    met = Counter(pair for sitting in sittings for pair in _meetings(sitting.seats))
    partners = Counter(
        pair for sitting in sittings if sitting.partnered for pair in _partners(sitting.seats)
    )

    def drawbacks(seats: Seats) -> tuple[int, ...]:
        meetings = sum(met[pair] for pair in _meetings(seats))
        waited = sum(claims[person].waited for person in seats)
        if not partnered:
            return meetings, -waited
        repeats = sum(partners[pair] for pair in _partners(seats))
        return repeats, meetings, -waited, _gap(seats, ratings)

    tables = _fair_tables(claims, size, partnered=partnered)
    random.shuffle(tables)
    tables.sort(key=drawbacks)
    if partnered and len(here) < 2 * size:
        return next(iter(_longest_run(tables, claims, frozenset(partners))), tables[0])
    return tables[0]


def keeping_seats(before: Seats, people: Sequence[Person]) -> Seats:
    """Nobody moves who need not: the others take the seats that are left, and then new ones."""
    coming = [person for person in people if person not in before]
    seats = []
    for person in before:
        if person in people:
            seats.append(person)
        elif coming:
            seats.append(coming.pop(0))
    return (*seats, *coming)


def draw_partners(seats: Seats, random: Random) -> Seats:
    """The same four, with other partners than now."""
    return random.choice(_partnerships(seats)[1:])


def even_sides(seats: Seats, ratings: Ratings) -> Seats:
    """The same four, as they sit unless other sides are closer."""
    return min(_partnerships(seats), key=lambda partnership: _gap(partnership, ratings))


def _claims(sittings: Sequence[PlayedTable], here: Sequence[Person]) -> dict[Person, _Claim]:
    claims: dict[Person, _Claim] = {}
    for sitting in sittings:
        claims = _after(_with_arrivals(claims, sitting.here), sitting.seats, sitting.games)
    return _with_arrivals(claims, here)


def _after(claims: Mapping[Person, _Claim], seats: Seats, games: int) -> dict[Person, _Claim]:
    return {
        person: _Claim(sat_out) if person in seats else _Claim(sat_out + games, waited + 1, is_new)
        for person, (sat_out, waited, is_new) in claims.items()
    }


def _in_line(claims: Mapping[Person, _Claim], rotation: Rotation) -> list[Person]:
    def place(person: Person) -> tuple[int, int, bool, int]:
        claim = claims[person]
        owed = claim.sat_out if rotation is Rotation.IN_TURN else 0
        return -owed, -claim.waited, not claim.is_new, -claim.sat_out

    return sorted(claims, key=place)


def _fair_tables(claims: Mapping[Person, _Claim], size: int, *, partnered: bool) -> list[Seats]:
    return [
        seats
        for people in _whose_turn(_in_line(claims, Rotation.IN_TURN), claims, size)
        for seats in (_partnerships(people) if partnered else [people])
    ]


def _longest_run(
    tables: Sequence[Seats], claims: Mapping[Person, _Claim], paired: frozenset[frozenset[Person]]
) -> list[Seats]:
    """Returns the longest run of tables, from one of these, at which no partners meet again.

    A table that is fine by itself can leave only old pairs for a later one.
    """
    unpaired = sum(pair not in paired for pair in _meetings(tuple(claims)))
    best: list[Seats] = []
    for seats in tables:
        if len(best) < unpaired // 2 and paired.isdisjoint(_partners(seats)):
            later = _after(claims, seats, 1)
            following = _fair_tables(later, len(seats), partnered=True)
            run = [seats, *_longest_run(following, later, paired.union(_partners(seats)))]
            best = max(best, run, key=len)
    return best


def _with_arrivals(claims: Mapping[Person, _Claim], here: Sequence[Person]) -> dict[Person, _Claim]:
    """A latecomer is level with those who just played: behind all who wait, and ahead of them."""
    level = max((claim.sat_out for claim in claims.values() if not claim.waited), default=0)
    return {person: claims.get(person, _Claim(level, is_new=True)) for person in here}


def _whose_turn(
    in_line: Sequence[Person], claims: Mapping[Person, _Claim], size: int
) -> Iterator[Seats]:
    """Every choice of people that is as fair as the head of the queue."""
    # If a whole table's worth waits, a strict queue would keep the same tables apart all night.
    mixes = len(in_line) >= 2 * size and not any(claim.is_new for claim in claims.values())
    last_in = claims[in_line[size - 1]]

    def is_level(claim: _Claim) -> bool:
        if mixes:
            return claim.sat_out == last_in.sat_out
        return claim == last_in and not claim.is_new  # latecomers sit in the order that they came

    level = [person for person in in_line if is_level(claims[person])]
    sure = [person for person in in_line[:size] if person not in level]
    for others in combinations(level[:_MOST_COMPARED], size - len(sure)):
        yield (*sure, *others)


def _partnerships(seats: Seats) -> list[Seats]:
    """The three ways to pair four people, beginning with the way that they sit."""
    first, second, third, fourth = seats
    return [seats, (first, third, second, fourth), (first, second, fourth, third)]


def _partners(seats: Seats) -> list[frozenset[Person]]:
    return [frozenset(seats[0::2]), frozenset(seats[1::2])]


def _meetings(seats: Seats) -> list[frozenset[Person]]:
    return [frozenset(pair) for pair in combinations(seats, 2)]


def _gap(seats: Seats, ratings: Ratings) -> int:
    rated = [ratings.get(person, UNRATED) for person in seats]
    return abs(sum(rated[0::2]) - sum(rated[1::2]))
