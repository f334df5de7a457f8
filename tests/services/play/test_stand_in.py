"""Somebody takes a seat in mid-game. That game and its stake are then theirs."""

import pytest

from companion.notation.reader import read_session
from companion.notation.report import as_text
from companion.notation.writer import write_session
from companion.problem import Problem
from companion.rules.money import Money
from companion.services.evenings import recap
from companion.services.people import history, leaderboard
from companion.services.people.tallies import Board
from companion.services.play.corrections import Draft
from tests.helpers import owed, refused, score, scored, session, sit, stored, tap, tell

STAKES = "Option: wager = 10; Option: all-four-wager = 1; Option: target = 6; Chip: 0.10 GBP"
ALL_FOUR = "deal; high {0}; low {0}; jack {0}; game {0}"
# Dan wins a game and a side stake. Eva takes over at 0–4, and wins the game.
EVENING = (
    f"result 0-6; {ALL_FOUR.format('Dan')}; stand-in Eva for Dan; "
    "deal; high Eva; low Eva; game Anna"
)


def test_the_game_is_the_stand_ins_and_what_came_before_is_not():
    report = score(EVENING, header=STAKES)
    assert report["net"] == {"Anna": -21, "Bo": 21, "Cia": -21, "Dan": 11, "Eva": 10}
    assert (report["score"], report["games_won"]) == ([0, 6], [0, 2])
    sheet = as_text(scored(EVENING, header=STAKES))
    assert sheet.index("Bo & Dan · High") < sheet.index("Eva stands in for Dan")
    assert "Bo & Eva · High" in sheet.partition("Eva stands in for Dan")[2]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("stand-in Eva for Dan", "Eva"),
        ("Stand-in: Eva: for dan", "Eva"),
        ("stand-in One for All for Dan", "One for All"),
        ('stand-in "Singh, R.": Dan', "Singh, R."),
    ],
)
def test_it_is_read_as_people_type_it(line, name):
    assert list(score(f"deal; high Bo; low Bo; game Bo; {line}")["net"])[-1] == name


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("deal; high Bo; stand-in Eva for Dan", "between deals"),
        ("stand-in Bo for Dan", "Bo is at the table already"),
        ("stand-in Eva", "Say who comes and which player goes"),
        ("stand-in Eva for Dan; stand-in Fia for Dan", "Dan is not at the table"),
        ("stand-in Eva for Dan; deal; high Dan", "Dan is not at the table"),
    ],
)
def test_what_cannot_be_is_refused(body, why):
    assert why in refused(body)


def test_somebody_who_comes_back_to_another_chair_is_written_and_read_there():
    first = scored("stand-in Eva for Dan; stand-in Dan for Anna; deal Dan; high Dan; low Eva")
    text = write_session(first.record)
    assert text.endswith("deal Dan\nhigh Dan\nlow Eva\n")
    again = read_session(text.encode(), "test")
    assert again.record.events == first.record.events
    assert (again.names.sides, again.table.standing.score) == (["Dan & Cia", "Bo & Eva"], (1, 1))


async def test_it_travels_and_counts_for_those_who_played(repository, other):
    await stored(repository, EVENING, header=f"{STAKES}; Date: 2026-03-06 20:00")
    await tell(repository, other)
    for phone in (repository, other):
        lines = (await leaderboard.boards(phone))[Board.ALL_FOURS]
        figures = {line.name: (*line.record, line.tally.chips) for line in lines}
        assert [figures[name] for name in ("Bo", "Dan", "Eva")] == [
            (2, 0, 21),
            (1, 0, 11),
            (1, 0, 10),
        ]
        [listed] = await history.find(phone)
        evening = await recap.of_evening(phone, listed.row.id)
        assert [game.headline.who for game in evening.games] == ["Bo & Dan", "Bo & Eva"]
    assert await owed(other) == await owed(repository)


async def test_it_is_undone_and_corrected_like_any_entry(repository):
    live = await sit(repository, chip=Money(100, "GBP"), wager=1, target=3)
    await tap(live, "deal + high Bo + low Bo + game none")
    await live.join("Eva", live.version, instead_of=3)
    assert live.names.sides == ["Anna & Cia", "Bo & Eva"]
    await live.undo(live.version)
    assert live.names.sides == ["Anna & Cia", "Bo & Dan"]
    await live.redo(live.version)
    await tap(live, "deal + high Bo")
    assert {payee for _payer, payee, *_amount in await owed(repository)} == {"Bo", "Eva"}
    draft = Draft(live, live.pages()[1].first)
    assert draft.entry_words() == ["Eva stands in for Dan"]
    draft.remove(0)
    await draft.accept()
    assert {payee for _payer, payee, *_amount in await owed(repository)} == {"Bo", "Dan"}
    assert "Eva" not in history.as_json((await history.find(repository))[0])["players"]


async def test_nobody_stands_in_during_a_deal(repository):
    live = await sit(repository)
    await tap(live, "deal + high Bo")
    with pytest.raises(Problem, match="between deals"):
        await live.join("Eva", live.version, instead_of=3)


def test_the_command_reviews_it(chalk, tmp_path):
    (file := tmp_path / "game.txt").write_text(session(EVENING, header=STAKES))
    told = chalk("review", file)
    assert "Game 1: Won by Bo & Dan" in told
    assert "Game 2: Won by Bo & Eva" in told
    assert "Bo & Eva took all four" not in told
