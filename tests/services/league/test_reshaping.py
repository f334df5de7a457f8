"""What happens to a competition in a real season."""

import json
import time
from collections import Counter

import pytest

from companion.cli import main
from companion.notation.results import NO_RACE, RaceUnclear
from companion.problem import Problem
from companion.rules.league.draws import round_robin
from companion.rules.league.standings import TieBreak
from companion.services.league import cups, entrants, founding, links, loading, reports, running
from companion.services.league.state import league
from companion.services.people import groups, history, leaderboard, merging, profiles
from companion.services.people.tallies import Board
from companion.services.play import starting
from companion.services.store.teams import Withdrawal
from companion.web import boards
from tests.helpers import FAULTS, NAMES, move, sit, tap, tell
from tests.services.league.test_running import found, ranking


def standings(capsys, name, *options):
    assert main(["standings", str(FAULTS / f"{name}.csv"), "--json", *options]) == 0
    return [row["team"] for row in json.loads(capsys.readouterr().out)]


def person(repository, name):
    return next(player.id for player in profiles.everyone(repository) if player.name == name)


async def table_of(repository, match):
    return repository.live_session(await running.open_table(repository, 1, match.id, 1))


@pytest.mark.parametrize(
    ("name", "order", "first"),
    [
        ("league-then-final", "", ["Owls", "Kites"]),
        ("third-place", "", ["Owls", "Kites", "Hawks", "Wrens"]),
        ("head-to-head", "wins", ["Kites", "Hawks"]),
    ],
)
async def test_a_file_has_its_champion(repository, capsys, name, order, first):
    assert standings(capsys, name, "--order", order)[: len(first)] == first
    await founding.found_from_file(repository, (FAULTS / f"{name}.csv").read_bytes(), name)
    now = await league(repository, 1)
    assert now.names[now.champion] == first[0]


async def test_a_score_above_the_usual_one_is_asked_about(repository, capsys):
    file = FAULTS / "seventy-one.csv"
    for options, said in ([], "--race-to"), (["--race-to", "17"], "a race to 17"):
        assert main(["standings", str(file), *options]) == 1
        assert ".csv:5: " in (error := capsys.readouterr().err) and said in error
    assert standings(capsys, "seventy-one", "--race-to", "none")[0] == "Hawks"
    with pytest.raises(RaceUnclear):
        await founding.found_from_file(repository, file.read_bytes(), "file")
    assert await founding.found_from_file(repository, file.read_bytes(), "file", "", NO_RACE) == 1


async def test_a_team_that_withdraws_leaves_void_matches_or_walkovers(repository):
    rows = (FAULTS / "wrens-withdraw.csv").read_bytes().replace(b"W/O", b"")
    await founding.found_from_file(repository, rows, "season")

    def top(now):
        return [(now.names[r.team], r.figures[TieBreak.BULLSEYES]) for r in now.standings()[:2]]

    assert top(entrants.if_withdrawn(repository, 1, 1, Withdrawal.STAND))[0] == ("Hawks", 47)
    assert not (await league(repository, 1)).withdrawn
    await entrants.withdraw(repository, 1, 1, Withdrawal.VOID)
    now = await league(repository, 1)
    assert (top(now), now.champion, ranking(now)[-1]) == (
        [("Kites", 34), ("Hawks", 30)],
        0,
        "Wrens",
    )
    assert b"Void" in reports.printed(now)
    await loading.load_results(repository, 1, reports.fixtures_csv(now), "its own")
    assert (await league(repository, 1)).standings() == now.standings()


@pytest.mark.parametrize("teams", range(2, 17))
@pytest.mark.parametrize("legs", [1, 2])
def test_each_team_is_named_first_in_half_its_matches(teams, legs):
    first = Counter(
        a for pairings in round_robin(teams, legs) for a, b in pairings if b is not None
    )
    matches = legs * (teams - 1)
    assert {first[team] for team in range(teams)} <= {matches // 2, (matches + 1) // 2}


async def test_a_rename_and_a_merge_reach_a_pair(repository):
    await sit(repository, names=["Annika", "Zed"])
    matches = [
        m for m in (await found(repository, "Anna & Bo\nCia & Dan\nEva & Fia")).matches if m.teams
    ]
    await profiles.rename(repository, person(repository, "Bo"), "Bosse")
    await merging.merge(repository, person(repository, "Anna"), person(repository, "Annika"))
    assert (await league(repository, 1)).names[0] == "Annika & Bosse"
    theirs = next(match for match in matches if 0 in match.teams)
    assert "Annika & Bosse" in (await table_of(repository, theirs)).names.sides
    assert not {"Anna", "Bo"} & {player.name for player in profiles.everyone(repository)}


async def test_a_team_changes_a_player_but_not_for_one_of_another_team(repository):
    [match] = (await found(repository, "Anna & Bo\nKites: Cia, Dan")).matches
    with pytest.raises(Problem, match="Cia plays for a team already"):
        await entrants.change_player(repository, 1, 0, 1, "cia")
    await entrants.change_player(repository, 1, 0, 1, "Eva")
    assert (await league(repository, 1)).names == ["Anna & Eva", "Kites"]
    assert (await table_of(repository, match)).names.sides == ["Anna & Eva", "Cia & Dan"]


async def test_a_team_with_no_named_players_goes_by_its_name_and_has_no_row(repository):
    [match] = (await found(repository, "Fox & Hounds:\nKites", target=1)).matches
    live = await table_of(repository, match)
    await tap(live, "result 14-3")
    await entrants.rename(repository, 1, 1, "Red Kites")
    [listed] = await history.find(repository)
    assert listed.names.sides == ["Fox & Hounds", "Red Kites"]
    assert not any((await leaderboard.boards(repository)).values())
    await tap(live, "end")
    assert "Play is over. Fox &amp; Hounds won" in boards.session_board(live)


async def test_its_places_have_no_row_on_another_phone_or_in_another_group(repository, other):
    async def rows(book, group=""):
        boards = await leaderboard.boards(book, group)
        return {line.name for line in boards[Board.ALL_FOURS]}

    [match] = (await found(repository, "Kites\nHawks", target=1)).matches
    live = await table_of(repository, match)
    await tap(live, "result 14-3; end")
    await tell(repository, other)
    assert len(await history.find(other)) == 1
    assert (await rows(other), starting.recent_names(other)) == (set(), [])

    await profiles.rename(repository, person(repository, "Kites 1"), "Ulla")
    await tell(repository, other)
    assert await rows(other) == await rows(repository) == {"Ulla"}

    sundays = await groups.name_group(other, "Sundays")
    await move(other, 1, sundays)
    assert await rows(other, sundays) == {"Ulla"}


async def test_points_part_a_level_cup_and_a_second_cup_has_its_own_name(repository):
    cup = cups.Cup("The cup", "pub")
    for _cup in range(2):
        await cups.found(repository, "", cup, cup.draw(NAMES[:6]))
    for lost_with in (3, 9, 12):
        live = await table_of(repository, await running.open_next(repository, 1))
        await tap(live, f"result 14-{lost_with}")
    now = await league(repository, 1)
    assert (now.standings()[0].ahead_by, now.champion is None) == (TieBreak.POINTS, False)
    assert (await league(repository, 2)).row.name == "The cup (2)"


async def test_a_walkover_is_printed_as_one(repository):
    [match] = (await found(repository, "Kites\nHawks", target=3)).matches
    await running.award_walkover(repository, 1, match.id, 1)
    page = reports.printed(await league(repository, 1)).decode()
    assert "Walkover to Hawks" in page and "0–3" not in page


async def test_a_scorers_link_lapses_a_day_after_its_last_use(repository, monkeypatch):
    live, began = await sit(repository), time.time()
    scoring = await links.grant(repository, links.Role.SCORER, live.id)
    watching = await links.grant(repository, links.Role.WATCHER, live.id)
    for hours, works in (20, True), (40, True), (65, False), (66, False):
        monkeypatch.setattr(time, "time", lambda hours=hours: began + 3600 * hours)
        assert bool(links.admitted(repository, scoring.token)) is works
        await links.note_use(repository, scoring.token)
    new = await links.grant(repository, links.Role.SCORER, live.id)
    assert new.token != scoring.token
    assert links.admitted(repository, new.token) and links.admitted(repository, watching.token)
