"""One session that cannot be replayed takes nothing else with it."""

import sqlite3
from contextlib import closing

import pytest

from companion.problem import Problem
from companion.services.exchange import exporting
from companion.services.files import spreadsheets
from companion.services.money import tab
from companion.services.people import history, profiles
from companion.services.play.corrections import Draft, first_to_mend
from companion.services.store.live import UnreadableSession, Unsound
from tests.helpers import events, owed, send, stored, tap

DEAL = "deal; out Anna; left Bo: {};"


async def spoilt(repository, statement):
    """Two evenings, the second of which is changed behind Chalk's back."""
    await stored(repository, DEAL.format(1) + "end", "swedish", 2)
    await stored(repository, DEAL.format(2) + DEAL.format(5) + DEAL.format(3) + "end", "swedish", 2)
    with closing(sqlite3.connect(repository.database.path)) as db, db:
        db.execute(statement)
        db.execute("UPDATE session SET stale = 1, head = 'other' WHERE id = 2")


@pytest.fixture(params=["left 1: 99", "lift 1: 5"])
def refused_line(request):
    return f"UPDATE entry SET lines = replace(lines, 'left 1: 5', '{request.param}')"


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entry SET lines = replace(lines, 'left 1: 5', 'left 1: 99')",
        "UPDATE entry SET lines = replace(lines, 'left 1: 5', 'nonsense')",
        "UPDATE entry SET kind = 'undo' WHERE session_id = 2",
        "UPDATE session SET options = '{' WHERE id = 2",
    ],
)
async def test_it_is_marked_and_the_rest_works(repository, other, statement):
    await spoilt(repository, statement)
    found = await history.find(repository)
    assert [history.caveat(listed.row) for listed in found] == ["needs mending", ""]
    assert await owed(repository) == [("Bo", "Anna", 1, "")]
    assert [row.id for row in tab.left_out(repository).unsound] == [2]
    assert (await profiles.profile(repository, profiles.everyone(repository)[0].id)).figures[
        "sessions"
    ] == 1
    assert (await spreadsheets.results(repository)).count(b"\n") == 3
    await send(repository, other)
    assert not any(listed.row.unsound for listed in await history.find(other))
    await history.set_deleted(repository, 2, deleted=True)
    assert len(await history.find(repository)) == 1


async def test_it_is_mended_where_the_entry_stands(repository, refused_line):
    await spoilt(repository, refused_line)
    live = repository.live_session(2)
    with pytest.raises(Unsound):
        await tap(live, "left Bo: 5")
    draft = Draft(live, first_to_mend(live))
    [place] = draft.refusals()
    assert len(draft.entry_words()) == 3
    draft.point(place, replacing=True)
    await draft.record(events(live, "left Bo: 4"), draft.version)
    await draft.accept()
    assert await owed(repository) == [("Bo", "Anna", 10, "")]
    with pytest.raises(Problem):
        await live.undo(live.version)
    assert live.is_sound


async def test_its_export_has_the_deal_set_aside(repository, other, refused_line):
    await spoilt(repository, refused_line)
    await send(repository, other)
    there = other.live_session(2)
    assert (there.table.deal.number, len(there.log.aside) >= 2) == (2, True)


async def test_one_whose_rules_cannot_be_read_is_named_by_an_export(repository):
    await spoilt(repository, "UPDATE session SET options = '{' WHERE id = 2")
    files = await exporting.all_files(repository)
    assert (len(list(files)), len(files.unreadable)) == (1, 1)
    with pytest.raises(UnreadableSession):
        repository.live_session(2)


async def test_mending_it_keeps_the_games_that_came_after(repository):
    won = "deal; high {0}; low {0}; game {0};"
    body = won.format("Anna") + won.format("Bo") * 2
    await stored(repository, body, header="Option: target = 3")
    with closing(sqlite3.connect(repository.database.path)) as db, db:
        db.execute("UPDATE entry SET lines = replace(lines, 'low 0', 'high 0')")
        db.execute("UPDATE session SET stale = 1, head = 'other'")
    live = repository.live_session(1)
    draft = Draft(live, first_to_mend(live))
    draft.point(2, replacing=True)
    await draft.record(events(live, "low Anna"), draft.version)
    await draft.accept()
    assert (live.table.standing.games_won, live.log.aside) == ((1, 2), ())
