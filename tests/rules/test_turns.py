from itertools import combinations, count
from random import Random

import pytest

from companion.rules import turns
from companion.rules.turns import PlayedTable

FOUR = ("a", "b", "c", "d")
TABLES = [(people, size) for people in range(3, 13) for size in (2, 3, 4) if size < people]


def evening(people, size, games, churn=0.0):
    """Before each table, `churn` is the chance that somebody comes, and that somebody goes."""
    random = Random(f"{people} {size}")
    names = map(str, count())
    here = [next(names) for _person in range(people)]
    away, sittings = [], []
    for _game in range(games):
        leaving = random.choice(here) if len(here) > size and random.random() < churn else None
        if len(here) < 12 and random.random() < churn:
            here.append(away.pop() if away and random.random() < 0.5 else next(names))
        if leaving:
            here.remove(leaving)
            away.append(leaving)
        ratings = {person: random.randrange(800, 1200) for person in here}
        seats = turns.in_turn(sittings, here, size, ratings, random, partnered=size == 4)
        assert len(set(seats) & set(here)) == size
        sittings.append(PlayedTable(tuple(here), seats, partnered=size == 4))
    return sittings


def waiting(sitting):
    return set(sitting.here) - set(sitting.seats)


def check_nobody_sits_out_two_more(sittings):
    """Of those who have been here all along."""
    stayed = set(sittings[0].here)
    for played, sitting in enumerate(sittings, 1):
        stayed &= set(sitting.here)
        games = [sum(person in waiting(past) for past in sittings[:played]) for person in stayed]
        assert max(games, default=0) - min(games, default=0) <= 1


def check_latecomers_keep_their_place(sittings):
    """Behind all who were waiting when they came, and ahead of all who have played since."""
    for came in range(1, len(sittings)):
        before = sittings[came - 1]
        for latecomer in set(sittings[came].here) - set(before.here):
            ahead, behind = waiting(before), set(before.seats)
            for sitting in sittings[came:]:
                ahead &= waiting(sitting)
                if latecomer in sitting.seats:
                    assert not ahead
                if latecomer not in waiting(sitting):
                    break
                assert not behind & set(sitting.seats)
                behind |= set(sitting.seats)


def check_partners_vary(sittings):
    partners = {person: set() for person in sittings[0].here}
    for sitting in sittings:
        for seat, person in enumerate(sitting.seats):
            partners[person].add(sitting.seats[seat - 2])
    for person, theirs in partners.items():
        played = sum(person in sitting.seats for sitting in sittings)
        assert len(theirs) >= min(played, len(partners) - 1) - 1


@pytest.mark.parametrize(("people", "size"), TABLES)
def test_in_turn_is_fair_also_while_people_come_and_go(people, size):
    check_nobody_sits_out_two_more(evening(people, size, 16))
    with_comings_and_goings = evening(people, size, 16, churn=0.3)
    check_nobody_sits_out_two_more(with_comings_and_goings)
    check_latecomers_keep_their_place(with_comings_and_goings)


@pytest.mark.parametrize("people", range(4, 13))
def test_partners_vary(people):
    check_partners_vary(evening(people, 4, 16))


@pytest.mark.parametrize(("people", "size"), [(3, 2), (5, 3), (5, 4), (6, 4), (7, 4)])
def test_nobody_waits_twice_running_while_fewer_wait_than_play(people, size):
    sittings = evening(people, size, 16)
    assert not any(waiting(sittings[game]) & waiting(sittings[game + 1]) for game in range(15))


@pytest.mark.parametrize(("people", "games"), [(5, 5), (6, 7), (7, 10)])
def test_no_partners_meet_again_until_they_must(people, games):
    sittings = evening(people, 4, games)
    pairs = {frozenset(sitting.seats[side::2]) for sitting in sittings for side in (0, 1)}
    assert len(pairs) == 2 * games > people * (people - 1) // 2 - 2


def test_four_people_with_two_seats_all_meet():
    met = {frozenset(sitting.seats) for sitting in evening(4, 2, 6)}
    assert met == set(map(frozenset, combinations("0123", 2)))


def latecomers_counted_as(games):
    def with_arrivals(claims, here):
        return {person: claims.get(person, turns._Claim(games, is_new=True)) for person in here}

    return with_arrivals


@pytest.mark.parametrize(
    ("part", "broken", "churn", "check"),
    [
        ("_in_line", lambda claims, _rotation: list(claims), 0, check_nobody_sits_out_two_more),
        ("_with_arrivals", latecomers_counted_as(0), 0.3, check_latecomers_keep_their_place),
        ("_with_arrivals", latecomers_counted_as(99), 0.3, check_latecomers_keep_their_place),
        ("_partners", lambda _seats: [], 0, check_partners_vary),
    ],
    ids=["no queue", "latecomers lose their turn", "latecomers jump", "partners are forgotten"],
)
def test_the_checks_fail_on_a_broken_rotation(monkeypatch, part, broken, churn, check):
    monkeypatch.setattr(turns, part, broken)
    sittings = evening(10, 4, 16, churn)
    with pytest.raises(AssertionError):
        check(sittings)


def test_the_winners_keep_their_seats_and_the_losers_go_behind_a_latecomer():
    first = PlayedTable((*FOUR, "e"), FOUR, partnered=True, winners=[("b", "d")])
    assert turns.winners_stay([first], [*FOUR, "e", "f"], 4, first) == ("e", "b", "f", "d")
    assert turns.winners_stay([first], ["a", "c", "d", "e", "f"], 4, first) == ("a", "e", "f", "d")


def test_every_game_of_a_table_is_sat_out_and_counts_in_a_run():
    wins = [("a", "c"), ("b", "d"), ("b", "d")]
    sittings = [PlayedTable((*FOUR, "e"), FOUR, partnered=True, winners=wins)]
    assert turns.sat_out(sittings, "e") == 3
    assert turns.run_of_wins(sittings) == 2


def test_even_sides_put_the_best_with_the_worst_and_a_draw_gives_new_partners():
    assert turns.even_sides(FOUR, {"a": 1200, "b": 900, "c": 1100}) == ("a", "c", "b", "d")
    assert turns.even_sides(FOUR, {}) == FOUR
    assert {turns.draw_partners(FOUR, Random(seed))[2] for seed in range(9)} == {"b", "d"}
