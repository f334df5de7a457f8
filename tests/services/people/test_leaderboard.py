import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import date
from itertools import combinations, permutations
from math import exp
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.paths import SEEDS
from companion.problem import Problem
from companion.rules.statistics import Feat, Result
from companion.rules.table import Game
from companion.services.people import checkpoints, history, leaderboard, merging, profiles
from companion.services.people.leaderboard import Column, Period
from companion.services.people.tallies import Board, Tallies
from companion.services.play.corrections import Draft
from companion.services.store.repository import Repository
from tests.helpers import FAULTS, NAMES, events, import_file, recount, session, stored


def game_won_by(name):
    return f"deal; high {name}; low {name}; hang {name}"


async def games(repository, winners, day=1):
    header = f"Option: target = 5; Option: wager = 2; Date: 2026-03-{day:02} 20:00"
    return await stored(repository, "; ".join(map(game_won_by, winners)), header=header)


async def lines(repository, board=Board.ALL_FOURS, period=None):
    return {
        line.name: line for line in (await leaderboard.boards(repository, period=period))[board]
    }


async def add_a_session(repository, random):
    who = random.sample(NAMES, random.choice([2, 3, 4, 4]))
    when = f"2026-03-{random.randint(1, 20):02} 20:{random.randrange(60):02}"
    top = f"Players: {', '.join(who)}; Date: {when}"
    if random.random() < 0.7:
        body = "; ".join(game_won_by(random.choice(who)) for _game in range(random.randint(0, 4)))
        rules = "Rules: trinidad; Option: target = 5; Option: wager = 2"
        text = f"Game: All Fours; {rules}; {top}; {body}"
    else:
        left = "".join(f"left {name}: {random.randint(1, 3)};" for name in who[1:])
        text = f"Game: Newmarket; {top}; deal; out {who[0]}; {left}" + random.choice(
            ["", "end", "end"]
        )
    await import_file(repository, text.replace(";", "\n").encode(), "file")


async def change_something(repository, random):
    deleted = random.random() < 0.2
    found = await history.find(repository, deleted=deleted, most=None)
    live = repository.live_session(random.choice(found).row.id) if found else None
    chance = random.random()
    if live and (deleted or chance < 0.25):
        await history.set_deleted(repository, live.id, deleted=not deleted)
    elif live and chance < 0.8 and live.pages():
        draft = Draft(live, random.choice(live.pages()).first)
        if live.setup.game is Game.ALL_FOURS and chance < 0.6:
            winner = random.choice(live.names.seats)
            for place, call in enumerate(("high", "low", "hang"), 1):
                draft.point(place, replacing=True)
                await draft.record(events(live, f"{call} {winner}"), draft.version)
        else:
            draft.remove(0)
        await draft.accept()
    else:
        await merging.merge(
            repository, *(one.id for one in random.sample(profiles.everyone(repository), 2))
        )


async def plain_recount(repository, period):
    """By board and name: each result in order, the chips, and the jacks hung."""
    results, chips, jacks = defaultdict(list), Counter(), Counter()
    found = await history.find(repository, most=None)
    for row, _names, _result in sorted(
        found, key=lambda one: (one.row.started_at, one.row.identity)
    ):
        if period and not period.first.isoformat() <= row.evening <= period.last.isoformat():
            continue
        live, board = repository.live_session(row.id), Board(row.game)
        names, table = live.names, live.table
        for seat, net in table.net.items() if table.can_settle else ():
            chips[board, names[seat]] += net
            if board is Board.NEWMARKET and table.deal.number:
                results[board, names[seat]].append(net > 0 if net else None)
        for page in live.pages() if board is Board.ALL_FOURS else ():
            for seat, name in enumerate(names.seats):
                won = page.table.deal.side(seat) == page.table.standing.winner
                results[board, name].append(won)
                jacks[board, name] += won
                if len(names.seats) == 4 and seat < 2:
                    pair = " & ".join(sorted(names.seats[seat::2]))
                    results[Board.PAIRS, pair].append(won)
                    jacks[Board.PAIRS, pair] += won
                    chips[Board.PAIRS, pair] += 4 if won else -4
    return results, chips, jacks


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
async def test_every_figure_equals_a_plain_recount(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(checkpoints, "EVERY", 4)
    random, repository = Random(seed), Repository(tmp_path, persist=lambda: asyncio.sleep(0))
    for step in range(30):
        with suppress(Problem):
            await (add_a_session if step < 6 or random.random() < 0.45 else change_something)(
                repository, random
            )
        for period in (None, Period(date(2026, 3, 5), date(2026, 3, 14))):
            results, chips, jacks = await plain_recount(repository, period)
            boards = await leaderboard.boards(repository, period=period)
            assert {(board, line.name) for board in boards for line in boards[board]} >= set(
                results
            )
            for board, line in ((one, line) for one in boards for line in boards[one]):
                key, tally = (board, line.name), line.tally
                decided = [won for won in results[key] if won is not None]
                run = max(map(len, "".join("w" if won else " " for won in results[key]).split(" ")))
                assert (tally.played, tally.won, tally.lost) == (
                    len(results[key]),
                    sum(decided),
                    decided.count(False),
                )
                assert (tally.form, tally.chips) == (decided[-5:], chips[key])
                assert (tally.feats.get(Feat.RUN, 0), tally.feats.get(Feat.JACKS_HUNG, 0)) == (
                    run,
                    jacks[key],
                )
    ratings = {name: line.tally.mu for name, line in (await lines(repository)).items()}
    await recount(repository)
    assert {name: line.tally.mu for name, line in (await lines(repository)).items()} == ratings
    repository.close()


def season(random, strengths, mixing):
    """Tables of three games. With little mixing, people mostly sit with their like."""
    for _table in range(100):
        level = random.choice(strengths)
        four = sorted(
            range(12), key=lambda one: abs(strengths[one] - level) + random.random() * mixing
        )[:4]
        random.shuffle(four)
        edge = strengths[four[0]] + strengths[four[2]] - strengths[four[1]] - strengths[four[3]]
        games = [(int(random.random() > 1 / (1 + exp(-edge))), (0, 0)) for _game in range(3)]
        yield (
            list(map(str, four)),
            Result(3, ended=True, net=[(seat, 0) for seat in range(4)], games=games),
        )


def test_the_rating_orders_players_better_than_their_share_of_wins():
    rightly = defaultdict(list)
    for seed in range(20):
        random, tallies = Random(seed), Tallies()
        strengths = [random.gauss(0, 0.5) for _player in range(12)]
        for people, result in season(random, strengths, mixing=1.5):
            tallies.add(Game.ALL_FOURS, result, people)
        found = [tallies.boards[Board.ALL_FOURS][str(one),] for one in range(12)]
        for name, figures in (
            ("rating", [t.rating for t in found]),
            ("share", [t.share or 0 for t in found]),
        ):
            pairs = combinations(zip(strengths, figures, strict=True), 2)
            rightly[name].append(mean((a - b) * (x - y) > 0 for (a, x), (b, y) in pairs))
    print({name: round(mean(shares), 3) for name, shares in rightly.items()})
    assert mean(rightly["rating"]) > mean(rightly["share"]) + 0.015


async def test_nobody_is_ranked_on_too_few_games_and_a_rating_follows_a_correction(repository):
    await games(repository, ["Anna", "Bo", "Anna", "Bo"])
    assert {line.rank for line in (await lines(repository)).values()} == {None}
    live = await games(repository, ["Anna"], day=2)
    assert {name: line.rank for name, line in (await lines(repository)).items()} == {
        "Anna": 1,
        "Cia": 1,
        "Bo": 3,
        "Dan": 3,
    }
    draft = Draft(live, 0)
    for place, call in enumerate(("high Bo", "low Bo", "hang Bo"), 1):
        draft.point(place, replacing=True)
        await draft.record(events(live, call), draft.version)
    await draft.accept()
    assert list(await lines(repository, Board.PAIRS)) == ["Bo & Dan", "Anna & Cia"]


async def test_records_name_all_who_share_them(repository):
    await games(repository, ["Bo", "Anna", "Anna", "Anna", "Bo"])
    found = leaderboard.records((await lines(repository)).values())
    assert [(one.feat, one.size, [line.name for line in one.holders]) for one in found] == [
        (Feat.JACKS_HUNG, 3, ["Anna", "Cia"]),
        (Feat.RUN, 3, ["Anna", "Cia"]),
    ]


def test_the_command_has_a_row_for_every_player(chalk, tmp_path):
    (tmp_path / "1.txt").write_text(
        session(game_won_by("Bo"), players=2, header="Option: target = 5")
    )
    (tmp_path / "2.txt").write_text(session("deal", "swedish", 3))
    chalk("import", tmp_path / "1.txt", tmp_path / "2.txt", SEEDS / "sample")
    rows = chalk("players", "--json")
    assert sorted((row["name"], row["won"], row["lost"]) for row in rows) == [
        ("Anna", 0, 1),
        ("Bo", 1, 0),
        ("Cia", 0, 0),
    ]
    assert chalk("players").split()[:7] == ["All", "Fours", "Rating", "Won", "Lost", "Chips", "Bo"]


def ratings_after(chips):
    tallies = Tallies()
    tallies.add(Game.NEWMARKET, Result(1, ended=True, net=list(enumerate(chips))), NAMES)
    return [tallies.boards[Board.NEWMARKET][name,].rating for name in NAMES[: len(chips)]]


@pytest.mark.parametrize(
    ("chips", "ratings"), [([4, -2, -2], [1083, 958, 958]), ([0, 0, 0], [1000, 1000, 1000])]
)
def test_a_session_counts_as_the_mean_of_its_duels(chips, ratings):
    """A duel of two newcomers moves σ²/c = 167 points times the half that was not expected.

    The winner gains that from both duels. Each of the others loses one and draws one.
    """
    assert ratings_after(chips) == ratings


@given(st.lists(st.integers(-3, 3), min_size=2, max_size=8))
def test_a_better_result_never_rates_lower(chips):
    for (won, rating), (other_won, other) in permutations(
        zip(chips, ratings_after(chips), strict=True), 2
    ):
        assert (won > other_won) == (rating > other)


def test_the_command_ranks_shared_places_above_worse_ones(chalk):
    chalk("import", FAULTS / "rating-ties")
    rows = [line.split() for line in chalk("players").splitlines()]
    assert rows[0] == ["Newmarket", "Rating", "Ahead", "Behind", "Chips"]
    assert [(row[0], row[1], row[-3], row[-1]) for row in rows[2:5]] == [
        ("2", "Bo", "9", "-3"),
        ("2", "Cia", "9", "-3"),
        ("4", "Dan", "6", "-6"),
    ]


async def test_those_with_no_rank_are_in_the_order_of_their_results(repository):
    for winner, other, left in (("Anna", "Bo", 3), ("Dan", "Cia", 20)):
        text = f"Game: Newmarket\nPlayers: {winner}, {other}\ndeal\nout {winner}\nleft {other}: 3"
        await import_file(repository, f"{text}\npay {other}: {left} to {winner}\nend".encode(), "f")
    assert list(await lines(repository, Board.NEWMARKET)) == ["Dan", "Anna", "Bo", "Cia"]


async def test_it_shows_who_rose_on_the_latest_evening_and_sorts_by_any_column(repository):
    await games(repository, ["Anna", "Bo", "Anna", "Bo", "Anna"])
    assert {line.risen for line in (await lines(repository)).values()} == {0}
    await games(repository, ["Bo"], day=2)
    await games(repository, ["Bo", "Bo"], day=2)
    found = await lines(repository)
    assert {name: line.risen for name, line in found.items()} == {
        "Bo": 2,
        "Dan": 2,
        "Anna": -2,
        "Cia": -2,
    }
    upside_down = list(found.values())[::-1]
    for column, first in ((Column.NAME, "Anna"), (Column.CHIPS, "Dan"), (Column.SHARE, "Dan")):
        assert leaderboard.sorted_by(upside_down, column)[0].name == first
