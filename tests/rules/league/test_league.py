from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules.league.draws import knockout, round_robin
from companion.rules.league.matches import MatchMark, MatchScore, final, race
from companion.rules.league.standings import FIGURES, TieBreak, standings


@pytest.mark.parametrize("teams", range(2, 43))
def test_a_round_robin_pairs_everyone_exactly_once(teams):
    rounds = round_robin(teams)
    pairs = [pair for matches in rounds for pair in matches]
    assert sorted(tuple(sorted(pair)) for pair in pairs if pair[1] is not None) == list(
        combinations(range(teams), 2)
    )
    assert sorted(team for team, other in pairs if other is None) == list(range(teams)) * (
        teams % 2
    )
    for matches in rounds:
        assert sorted(team for pair in matches for team in pair if team is not None) == list(
            range(teams)
        )


@pytest.mark.parametrize("teams", range(2, 43))
def test_a_knockout_gives_byes_to_the_top_seeds_and_keeps_the_best_two_apart(teams):
    first = knockout(teams)
    assert sorted(team for pair in first for team in pair if team is not None) == list(range(teams))
    byes = sorted(team for team, other in first if other is None)
    assert byes == list(range(len(byes)))
    left = [team for team, _other in first]
    while len(left) > 2:
        left = [min(pair) for pair in zip(left[::2], left[1::2], strict=True)]
    assert left == [0, 1] or teams == 2


def test_a_race_goes_to_whoever_got_there_first_and_counts_nothing_after():
    marks = [
        MatchMark(9, bullseye=True, side=0),
        MatchMark(9, bullseye=False, side=0),
        MatchMark(5, bullseye=True, side=1),
        MatchMark(5, bullseye=False, side=1),
    ]
    assert race(1, [], marks) == MatchScore((0, 1), (0, 1), 1, finished=True)


def test_with_paper_all_games_count_unless_that_passes_the_target():
    app = [MatchMark(1, bullseye=True, side=0), MatchMark(2, bullseye=True, side=0)]
    app += [MatchMark(3, bullseye=False, side=1), MatchMark(4, bullseye=True, side=1)]
    assert race(3, [MatchScore((1, 1), (1, 0))], app) == MatchScore(
        (3, 2), (1, 1), 0, finished=True
    )
    for paper, total in (((2, 1), (4, 2)), ((1, 2), (3, 3))):
        assert race(3, [MatchScore(paper)], app) == MatchScore(total, (0, 1))


results = st.tuples(st.integers(0, 2), st.integers(0, 2))


@given(
    st.lists(st.tuples(st.permutations(range(5)), results, results), max_size=8),
    st.permutations(FIGURES),
)
def test_each_team_is_above_the_next_for_the_reason_given(played, order):
    rows = standings(
        5, [(t[0], t[1], final(MatchScore(won, hung))) for t, won, hung in played], order
    )
    for row, below in pairwise(rows):
        level_on = order[: order.index(row.ahead_by)] if row.ahead_by else order
        assert all(row.figures[by] == below.figures[by] for by in level_on)
        assert (row.rank == below.rank) == (row.ahead_by is None)
        if by := row.ahead_by:
            assert (row.figures[by] < below.figures[by]) == (
                by in (TieBreak.BULLSEYES_AGAINST, TieBreak.HANG_JACKS_AGAINST)
            )
