"""The chances of winning, against what must hold of any, and against games that are played."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules.all_fours.chances import exact, pricing
from companion.rules.all_fours.chances.approximate import Approximate
from companion.rules.all_fours.chances.forecast import Forecast
from companion.rules.all_fours.count import Standing, count
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.options import Rules, sides_for
from companion.rules.cards import RANKS
from scripts.plain_player import dealt, outcome_of, played_out

points = st.integers(0, 5)
any_table = st.sampled_from([2, 3, 4])


def house_rules(targets):
    return st.builds(
        Rules,
        target=targets,
        kicks=st.dictionaries(st.sampled_from(RANKS), st.integers(1, 6), max_size=4).map(
            lambda kicks: tuple(kicks.items())
        ),
        kick_same_suit=st.booleans(),
        low=st.sampled_from(["holder", "captor"]),
        hang_jack=points,
        game_point=points,
        game_tie=st.sampled_from(["nobody", "non-dealer"]),
        all_four=points,
        discard=st.booleans(),
        trumps=st.sampled_from(["turn-up", "turn-up", "first-lead"]),
    )


def check_sums_and_gains(forecast, rules, players, scores):
    for score, dealer in product(scores, range(sides_for(players))):
        chances = forecast.chances(score, dealer)
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= 0
        for side in (side for side, has in enumerate(score) if has + 1 < rules.target):
            more = [has + (other == side) for other, has in enumerate(score)]
            assert forecast.chances(more, dealer)[side] >= chances[side] - 1e-12


@settings(max_examples=40)
@given(house_rules(st.integers(1, 9)), any_table)
def test_at_every_score_they_add_up_to_one_and_a_point_never_hurts(rules, players):
    every = list(product(range(rules.target), repeat=sides_for(players)))
    check_sums_and_gains(Forecast(rules, players), rules, players, every)


@settings(max_examples=20)
@given(house_rules(st.sampled_from([97, 999, 1_000_000])), any_table, st.randoms())
def test_so_they_do_in_a_very_long_game(rules, players, luck):
    some = [
        0,
        1,
        rules.target // 2,
        rules.target - 2,
        rules.target - 1,
        luck.randrange(rules.target),
    ]
    scores = list(product(some, repeat=sides_for(players)))
    check_sums_and_gains(Forecast(rules, players), rules, players, scores)


def pool(rules, players, size, *, may_give=True):
    luck = Random(f"{players} {may_give}")
    openings = (dealt(luck, Deal(rules, players, 1, 0), may_give=may_give) for _ in range(size))
    return [played_out(luck, *opening) for opening in openings]


def nothing(players):
    none, chairs = (0,) * sides_for(players), tuple(range(players))
    return Standing(none, none, dict.fromkeys(chairs, 0), chairs)


@settings(max_examples=25)
@given(house_rules(st.just(99)), any_table)
def test_an_outcome_is_priced_as_the_rules_count_it(rules, players):
    for deal in (deal for deal in pool(rules, players, 12) if deal.counted):
        _standing, awards = count(deal, nothing(players))
        in_play = (award for award in awards if award.kind not in (Point.KICK, Point.GIFT))
        expected = tuple((award.side, award.points) for award in in_play)
        assert pricing.priced(outcome_of(deal), rules) == expected


def worst_gap(rules, players, scores, deals=700, games=1200):
    """Games are made of deals that were played out, and counted by the rules themselves."""
    long, sides = replace(rules, target=99), sides_for(players)

    def scored(**habits):
        played = pool(long, players, deals, **habits)
        return [(count(deal, nothing(players))[1], bool(deal.void)) for deal in played]

    usual, no_gift, luck = scored(), scored(may_give=False), Random(1)

    def winner(start):
        score, dealer = list(start), 0
        while True:
            others = (has for side, has in enumerate(score) if side != dealer)
            awards, is_void = luck.choice(no_gift if rules.target - 1 in others else usual)
            for award in awards:
                side = (award.side + dealer) % sides
                score[side] += award.points
                if score[side] >= rules.target:
                    return side
            dealer = dealer if is_void else (dealer + 1) % sides

    forecast, gaps = Forecast(rules, players), []
    for score in scores:
        winners = [winner(score) for _game in range(games)]
        said = forecast.chances(score, 0)
        gaps += [abs(winners.count(side) / games - said[side]) for side in range(sides)]
    return max(gaps)


ODD = {
    "big kicks": (Rules(9, ((2, 4), (10, 2), (11, 5)), kick_same_suit=False, game_point=0), 4),
    "dear jack": (Rules(8, (), low="holder", hang_jack=5, all_four=3, discard=True), 2),
    "three": (Rules(7, game_point=3, game_tie="non-dealer", undertrump=False), 3),
    "pitched": (Rules(9, trumps="first-lead", trump_in=False, hang_jack=2), 4),
}
NEAR = 0.06  # over three times the noise of so few deals and games


def some_scores(rules, players):
    last = rules.target - 1
    return [score[: sides_for(players)] for score in [(0, 0, 0), (2, 5, 4), (last, last, 3)]]


@pytest.mark.parametrize("table", ODD)
def test_they_agree_with_games_played_under_odd_house_rules(table):
    rules, players = ODD[table]
    assert worst_gap(rules, players, some_scores(rules, players)) < NEAR


def test_that_fails_if_the_deal_does_not_pass(monkeypatch):
    monkeypatch.setattr(exact, "_a_deal_earlier", list)
    rules, players = ODD["pitched"]
    assert worst_gap(rules, players, some_scores(rules, players), deals=200) > NEAR


def test_the_first_check_fails_if_the_sides_are_mixed_up(monkeypatch):
    def backwards(self, needs, right=exact.Exact.chances):
        return right(self, needs[::-1])

    monkeypatch.setattr(exact.Exact, "chances", backwards)
    with pytest.raises(AssertionError):
        check_sums_and_gains(Forecast(Rules(4), 2), Rules(4), 2, [(0, 0)])


@pytest.mark.parametrize(("players", "target"), [(4, 60), (3, 16)])
def test_the_approximation_is_near_the_exact_chances(players, target):
    rules = Rules(target)
    forecast, rough = Forecast(rules, players), Approximate(rules, players)
    list(rough.work())
    gaps = [
        abs(forecast.chances(score, 0)[0] - rough.chances([target - has for has in score])[0])
        for score in product(range(target), repeat=sides_for(players))
    ]
    assert sum(gaps) / len(gaps) < 0.025
