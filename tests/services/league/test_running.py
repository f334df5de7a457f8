import pytest

from companion.problem import Problem
from companion.rules.league.matches import MatchScore
from companion.services.files import backups
from companion.services.league import founding, links, loading, reports, running
from companion.services.league.competition import WHOLE_MATCH
from companion.services.league.founding import Format
from companion.services.league.state import league
from companion.services.play import starting
from companion.services.play.corrections import Draft
from tests.helpers import events, tap

FOUR = "Kites\nHawks\n=Owls\nCrows <b>"


async def found(repository, teams=FOUR, **form):
    return await league(
        repository,
        await founding.found(repository, "Cup", founding.read_teams(teams), Format(**form)),
    )


async def win_a_game(live, side):
    name = live.names[side]
    await tap(
        live, f"deal + high {name} + low {name} + hang {name} + game {name}; adjust {name}: +8"
    )


async def result(repository, match, first, second, reason=""):
    await running.type_in(repository, 1, match.id, WHOLE_MATCH, MatchScore((first, second)), reason)
    return await league(repository, 1)


def ranking(now):
    return [now.names[row.team] for row in now.standings()]


async def test_bullseyes_and_hang_jacks_come_from_scoring_and_paper_alike(repository):
    match = (await found(repository, target=4, tables=3)).matches[0]
    one, two = [
        repository.live_session(await running.open_table(repository, 1, match.id, n))
        for n in (1, 2)
    ]
    assert (two.names.sides, two.names[2]) == (["Kites", "Crows <b>"], "Kites 4")
    assert [live.table.next_dealer for live in (one, two)] == [0, 1]
    assert starting.recent_names(repository) == []
    await running.type_in(repository, 1, match.id, 3, MatchScore((2, 3), (0, 1)), "")
    for live, side in ((one, 0), (two, 1)):
        await win_a_game(live, side)
    assert (await league(repository, 1)).matches[0].tally == MatchScore(
        (3, 4), (1, 2), 1, finished=True
    )
    await two.undo(two.version)
    await win_a_game(one, 0)
    assert (await league(repository, 1)).matches[0].winner == 0


async def test_a_correction_on_a_score_sheet_reaches_the_standings(repository):
    match = (await found(repository, "Anna & Cia\nBo & Dan", race=False, games=1)).matches[0]
    live = repository.live_session(await running.open_table(repository, 1, match.id, 1))
    await tap(live, "adjust Anna: +13; adjust Bo: +13; deal + high Anna")
    assert (await league(repository, 1)).champion == 0
    draft = Draft(live, 2)
    draft.remove(1)
    await draft.record(events(live, "high Bo"), draft.version)
    await draft.accept()
    assert (await league(repository, 1)).champion == 1


async def test_round_one_corrected_after_round_two_updates_the_table_and_leaves_a_trace(repository):
    matches = (await found(repository)).matches
    await result(repository, matches[0], 17, 3)
    assert ranking(await result(repository, matches[2], 17, 5))[0] == "Kites"
    now = await result(repository, matches[0], 3, 17, "sides swapped")
    assert ranking(now)[0] == "Crows <b>"
    first, second = reports.trace(now.matches[0])
    assert "typed in as 17–3" in first
    assert second.endswith("typed in as 3–17, hang jacks 0–0 · sides swapped")


async def test_a_knockout_follows_a_correction_until_the_next_match_has_begun(repository):
    _bye, semi, last = (await found(repository, "Kites\nHawks\nOwls", knockout=True)).matches
    assert (await result(repository, semi, 17, 3)).matches[2].teams == (0, 1)
    assert (await result(repository, semi, 3, 17)).matches[2].teams == (0, 2)
    assert ranking(await result(repository, last, 17, 16)) == ["Kites", "Owls", "Hawks"]
    now = await result(repository, semi, 17, 3)
    assert (now.matches[2].teams, now.matches[2].misdrawn, now.champion) == ((0, 2), True, None)
    await running.redraw(repository, 1, last.id)
    await running.award_walkover(repository, 1, last.id, 1)
    now = await league(repository, 1)
    assert (now.champion, now.matches[2].tally.bullseyes, len(reports.trace(now.matches[2]))) == (
        1,
        (0, 17),
        3,
    )


async def test_fixtures_go_out_as_csv_and_come_back_whole_or_not_at_all(repository):
    now = await result(repository, (await found(repository)).matches[0], 17, 3)
    saved = reports.fixtures_csv(now)
    assert b"'=Owls" in saved
    assert b"Crows &lt;b&gt;" in reports.printed(now)
    copy = await league(repository, await founding.found_from_file(repository, saved, "again.csv"))
    assert sorted(ranking(copy)[:2]) == sorted(ranking(now)[:2])
    assert (sorted(copy.names), len(copy.matches)) == (sorted(now.names), 6)
    head, good = saved.splitlines()[0], b"\n1,=owls,17,1,Hawks,2,0"
    with pytest.raises(Problem, match="file:3: Kites and Hawks do not meet in round 2"):
        await loading.load_results(repository, 1, head + good + b"\n2,Kites,1,1,Hawks,17,0", "file")
    assert not (await league(repository, 1)).matches[1].tally.finished
    await loading.load_results(repository, 1, head + good, "file")
    assert (await league(repository, 1)).matches[1].tally == MatchScore(
        (2, 17), (0, 1), 1, finished=True
    )


async def test_a_backup_holds_competitions_but_no_links(repository):
    before = await result(repository, (await found(repository)).matches[0], 17, 3)
    link = await links.grant(repository, links.Role.BOARD, 1)
    name, backup = backups.backup_file(repository)
    assert link.token.encode() not in backup
    await result(repository, before.matches[0], 0, 17)
    await backups.restore(repository.database.folder, repository, backup, name)
    assert (await league(repository, 1)).standings() == before.standings()


@pytest.mark.parametrize(
    ("teams", "why"),
    [
        ("Kites", "from 2 to 64"),
        ("Kites\nkites", "Two teams are called kites"),
        ("X: A, B\nY: B, C", "Two players are called B"),
    ],
)
def test_a_bad_list_of_teams_is_refused(teams, why):
    with pytest.raises(Problem, match=why):
        founding.read_teams(teams)


@pytest.mark.parametrize(
    ("teams", "form", "tables", "target"),
    [
        ("Anna & Bo\nCia & Dan", {}, 1, 2),
        ("Anna & Bo\nKites: Cia, Dan", {"target": 5}, 1, 5),
        ("Anna & Bo\nCia & Dan", {"tables": 1}, 1, 17),
        ("Rose & Crown\nFox & Hounds\nKites", {}, 3, 17),
        ("Rose & Crown:\nFox & Hounds:", {}, 3, 17),
    ],
)
async def test_pairs_meet_at_one_table_and_pubs_do_not(repository, teams, form, tables, target):
    row = (await found(repository, teams, **form)).row
    assert (row.tables, row.target) == (tables, target)
