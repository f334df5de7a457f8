"""What users stored with release 1 opens whole. The files in `1/` must never be changed."""

import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import pytest

from companion.rules.table import Game
from companion.services.league import state
from companion.services.money import payments, tab
from companion.services.people import history
from companion.services.play import presets
from companion.services.store import players
from companion.services.store.repository import Repository
from tests.releases import phone_storage

FOLDER = Path(__file__).parent / "1"


@pytest.fixture(params=["chips", "league"])
def backup(request):
    return FOLDER / f"{request.param}.chalk"


def narrowed(now, then):
    """A later release may add keys."""
    return {key: now[key] for key in then}


async def balances(repository):
    found = defaultdict(lambda: defaultdict(int))
    for debt in await tab.running_tab(repository):
        found[debt.amount.currency][debt.payer.name] -= debt.amount.minor
        found[debt.amount.currency][debt.payee.name] += debt.amount.minor
    return found


def test_the_history_is_the_same(chalk, data, then):
    now = chalk("history", "--data", data, "--json")
    assert [narrowed(*pair) for pair in zip(now, then["history"], strict=True)] == then["history"]


async def test_the_balances_are_the_same_but_for_chips_that_were_billed_twice(data, then):
    if chips := then["balances"].pop("", None):  # Bo paid Annie, and then a chip got its value
        assert chips == {"Annie": -6, "Bo": 6}
        for name, paid in chips.items():
            then["balances"]["SEK"][name] += 50 * paid
    assert await balances(Repository(data)) == then["balances"]


async def test_the_matches_are_the_same(data, then):
    repository, matches = Repository(data), {}
    for row in state.competitions(repository):
        league = await state.league(repository, row.id)
        matches[row.name] = [
            [match.round, *(league.names[team] for team in match.teams), *match.tally.bullseyes]
            for match in league.matches
            if match.teams and match.tally.finished
        ]
    assert matches == then["matches"]


def test_an_export_made_now_scores_as_that_of_release_1(chalk, data, then, tmp_path):
    chalk("export", "--data", data, tmp_path / "out")
    for name, score in then["scores"].items():
        assert narrowed(chalk("score", tmp_path / "out" / name, "--json"), score) == score


def test_the_spreadsheets_keep_their_columns(chalk, data, then, tmp_path):
    chalk("export", "--data", data, "--csv", tmp_path / "out")
    for name, columns in then["csv"].items():
        assert (tmp_path / "out" / name).read_text(encoding="utf-8-sig").startswith(columns)


def test_its_exports_score_as_they_did_and_add_nothing_to_their_own_database(
    chalk, data, then, tmp_path
):
    before = chalk("history", "--data", data, "--json")
    for name, text in then["exports"].items():
        (tmp_path / name).write_bytes(text.encode())
        score = then["scores"][name]
        assert narrowed(chalk("score", tmp_path / name, "--json"), score) == score
        chalk("import", "--data", data, tmp_path / name)
    assert chalk("history", "--data", data, "--json") == before


def test_its_exports_import_into_an_empty_chalk(chalk, then, tmp_path):
    for name, text in then["exports"].items():
        (tmp_path / name).write_bytes(text.encode())
        chalk("import", tmp_path / name)
    now = {session["id"]: session for session in chalk("history", "--json")}
    for session in then["history"]:
        assert sorted(now[session["id"]]["net"].values()) == sorted(session["net"].values())
        assert now[session["id"]].get("score") == session.get("score")


@pytest.mark.parametrize(
    ("pasted", "now"), [("\u202aZoë \u202c", "Zoë"), ("\u200eBo", "Bo (2)"), ("\u200f", "?")]
)
def test_a_name_pasted_with_direction_marks_is_still_its_player(chalk, tmp_path, pasted, now):
    data = tmp_path / "data"
    data.mkdir()
    (data / "chalk.db").write_bytes((FOLDER / "chips.chalk").read_bytes())
    with closing(sqlite3.connect(data / "chalk.db")) as connection, connection:
        [(annie,)] = connection.execute("SELECT id FROM player WHERE name = 'Annie'")
        rename = 'UPDATE player SET name = ?, "key" = ? WHERE id = ?'
        connection.execute(rename, [pasted, pasted.casefold(), annie])
        connection.execute("UPDATE session SET place = ?, place_key = ?", ["\u200eX", "\u200ex"])
    with Repository(data).database.read() as db:
        assert players.named(db, "", now).id == annie
    chalk("export", "--data", data, tmp_path / "out")
    chalk("import", *(tmp_path / "out").glob("*.txt"))
    assert chalk("history", "--json") == chalk("history", "--json", "--data", data)


async def test_a_phones_database_keeps_its_game_its_redo_its_payment_and_its_preset(tmp_path):
    (tmp_path / "chalk.db").write_bytes(phone_storage.database(1))
    repository = Repository(tmp_path)
    assert [listed.row.game for listed in await history.find(repository)] == [
        "All Fours",
        "Newmarket",
    ]
    assert [(paid.payer, paid.amount) for paid, _session in payments.listed(repository)] == [
        ("Åsa", (250, "SEK"))
    ]
    assert await balances(repository) == {"SEK": {"Åsa": -50, "Cia": 50}}
    assert presets.available(repository, Game.ALL_FOURS)["Friday"]["target"] == "13"
    live = repository.live_session(repository.last_played().id)
    assert live.table.standing.score == (4, 8)
    await live.redo(live.version)
    assert live.table.standing.score == (5, 8)
