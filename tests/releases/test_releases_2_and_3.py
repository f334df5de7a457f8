"""What users stored with releases 2 and 3 opens whole. Their files must never be changed."""

import re
from contextlib import closing
from operator import itemgetter
from pathlib import Path

import pytest

from companion.rules.table import Game
from companion.services.league import state
from companion.services.money import payments
from companion.services.people import profiles
from companion.services.play import habits, presets
from companion.services.store.repository import Repository
from tests.helpers import owed
from tests.releases import phone_storage

BACKUPS = "2/book", "2/league", "2/phone", "3/book", "3/chips", "3/league", "3/moved", "3/phone"


@pytest.fixture(params=BACKUPS)
def backup(request):
    return Path(__file__).parent / f"{request.param}.chalk"


def narrowed(now, then):
    """A later release may add keys, at any depth."""
    if isinstance(then, dict):
        return {key: narrowed(now[key], then[key]) for key in then}
    if isinstance(then, list):
        return [narrowed(*pair) for pair in zip(now, then, strict=True)]
    return now


def exports(then, folder):
    for name, text in then["exports"].items():
        (folder / name).write_bytes(text.encode())
    return [folder / name for name in then["exports"]]


def test_its_history_tab_and_players_are_the_same(chalk, backup, data, then):
    for command in "history", "tab":
        assert narrowed(chalk(command, "--data", data, "--json"), then[command]) == then[command]
    # The numbered places of a team with no named players are nobody, and have no row now.
    people = [row for row in then["players"] if not re.fullmatch(r".+ \d", row["name"])]
    if backup.parent.name == "3":
        assert narrowed(chalk("players", "--data", data, "--json"), people) == people
        return
    # Release 2 put the unranked in the order of their names, and rated Newmarket wrongly.
    who = itemgetter("group", "name")
    players = sorted(chalk("players", "--data", data, "--json"), key=who)
    for now, was in zip(players, sorted(people, key=who), strict=True):
        rated_anew = {key: now["newmarket"][key] for key in ("rank", "rating")}
        assert narrowed(now, was) == was | {"newmarket": was["newmarket"] | rated_anew}


def test_an_export_made_now_scores_as_then_and_keeps_its_columns(chalk, data, then, tmp_path):
    chalk("export", "--data", data, tmp_path / "out")
    for name, score in then["scores"].items():
        assert narrowed(chalk("score", tmp_path / "out" / name, "--json"), score) == score
    chalk("export", "--data", data, "--csv", tmp_path / "out")
    for name, columns in then["csv"].items():
        assert (tmp_path / "out" / name).read_text(encoding="utf-8-sig").startswith(columns)


def test_its_exports_score_as_they_did(chalk, then, tmp_path):
    exports(then, tmp_path)
    for name, score in then["scores"].items():
        assert narrowed(chalk("score", tmp_path / name, "--json"), score) == score


def test_its_exports_and_its_code_add_nothing_to_their_own_database(chalk, data, then, tmp_path):
    (tmp_path / "code.txt").write_text(then["code"])
    chalk("import", "--data", data, *exports(then, tmp_path), tmp_path / "code.txt")
    for command in "history", "tab":
        assert narrowed(chalk(command, "--data", data, "--json"), then[command]) == then[command]


def test_its_exports_give_an_empty_chalk_the_same_history_and_tab(chalk, then, tmp_path):
    chalk("import", *exports(then, tmp_path))
    for command in "history", "tab":
        assert narrowed(chalk(command, "--json"), then[command]) == then[command]


def test_its_code_comes_into_an_empty_chalk(chalk, then, tmp_path):
    (tmp_path / "code.txt").write_text(then["code"])
    chalk("import", tmp_path / "code.txt")
    sent = {session["id"]: session for session in then["history"]}
    arrived = chalk("history", "--json")
    assert len(arrived) == len(sent)
    for session in arrived:
        assert narrowed(session, sent[session["id"]]) == sent[session["id"]]


@pytest.mark.parametrize(
    ("release", "amount", "left"), [(2, (250, "SEK"), (50, "SEK")), (3, (150, "GBP"), (100, "GBP"))]
)
async def test_a_phones_database_keeps_its_game_its_redo_its_payment_and_its_preset(
    tmp_path, release, amount, left
):
    (tmp_path / "chalk.db").write_bytes(phone_storage.database(release))
    repository = Repository(tmp_path)
    [(paid, _session)] = payments.listed(repository)
    assert (paid.payer, paid.payee, paid.amount) == ("Åsa", "Bo", amount)
    assert await owed(repository) == [("Cia", "Bo", *left)]
    assert presets.available(repository, Game.ALL_FOURS)["Friday"]["target"] == "13"
    live = repository.live_session(repository.last_played().id)
    assert habits.chosen(repository, live.row.identity).way is habits.Way.QUICK
    assert live.table.standing.score == (4, 8)
    await live.redo(live.version)
    assert live.table.standing.score == (5, 8)


async def test_its_teams_are_todays_players(tmp_path):
    """In this book Bo was renamed during the first cup, and a later match made another Bo."""
    (tmp_path / "chalk.db").write_bytes((Path(__file__).parent / "3/league.chalk").read_bytes())
    with closing(Repository(tmp_path)) as repository:
        first_cup = await state.league(repository, 1)
        people = {player.id for player in profiles.everyone(repository)}
    assert first_cup.names == ["Cia & Eva", "Dan & Errol", "Bosse & Marva"]
    assert {member.id for team in first_cup.teams for member in team.members} <= people
