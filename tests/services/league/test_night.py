"""Ordinary steps on a league night, none of which may change who won without saying so."""

from random import Random

import pytest

from companion.problem import Problem
from companion.rules.league.matches import MatchScore
from companion.services.exchange.plan import Reply
from companion.services.league import founding, links, loading, reports, running, state
from companion.services.league.competition import WHOLE_MATCH
from companion.services.league.table_news import news_for
from companion.services.people import history
from companion.services.play.corrections import Draft
from companion.services.store import clock
from companion.services.store import live as live_sessions
from tests.helpers import FAULTS, events, exported, import_file
from tests.services.league.test_running import found, result, win_a_game

HEAD = "round,team_a,bullseyes_a,hang_jacks_a,team_b,bullseyes_b,hang_jacks_b\n"


async def table(repository, number, match=1):
    return repository.live_session(await running.open_table(repository, 1, match, number))


async def first_match(repository):
    return (await state.league(repository, 1)).matches[0]


async def from_file(repository, rows):
    made = await founding.found_from_file(repository, (HEAD + rows).encode(), "night.csv")
    return await state.league(repository, made)


@pytest.mark.parametrize("seed", range(4))
async def test_a_result_does_not_depend_on_when_tables_were_corrected_or_imported(
    repository, monkeypatch, seed
):
    random, ticks = Random(seed), iter(range(clock.milliseconds(), 2**62, 1000))
    monkeypatch.setattr(live_sessions, "milliseconds", lambda: next(ticks))
    await found(repository, "Kites\nHawks", target=3, tables=3)
    tables, wanted = [await table(repository, number) for number in (1, 2, 3)], [0, 0]
    for _game in range(7):
        side = random.randrange(2)
        await win_a_game(random.choice(tables), side)
        wanted[side] += max(wanted) < 3
        live = random.choice(tables)
        if random.random() < 0.5 and live.log.entries:
            draft = Draft(live, 0)
            draft.point(1, replacing=False)
            if "turn" not in exported(repository, live).decode().partition("deal ")[2]:
                await draft.record(events(live, "turn xH"), draft.version)
                await draft.accept()
        else:
            await import_file(repository, exported(repository, live), "again", Reply.THEIRS)
        assert list((await first_match(repository)).tally.bullseyes) == wanted
    for live in tables:
        await import_file(repository, exported(repository, live) + b"end\n", "ended", Reply.THEIRS)
    assert (await first_match(repository)).winner == wanted.index(3)


async def test_a_change_to_a_final_result_is_listed_and_each_table_is_told(repository):
    await found(repository, "Kites\nHawks", target=1, tables=2)
    one, two = await table(repository, 1), await table(repository, 2)
    assert await news_for(repository, two.id) == ("match 0–0", "", None)
    await win_a_game(one, 0)
    total, news, _over_in = await news_for(repository, two.id)
    assert (total, news) == ("final 1–0", "The match is over: Kites v Hawks, 1–0. You can stop.")
    assert reports.trace(await first_match(repository)) == []
    await one.undo(one.version)
    await state.match_at(repository, two.id)
    await win_a_game(two, 1)
    opened, closed = reports.trace(await first_match(repository))
    assert "no longer final, at 0–0" in opened and "final at 0–1" in closed


async def test_the_board_keeps_every_live_table_and_lets_finals_linger(repository):
    matches = (await found(repository)).matches

    async def shown():
        return [match.id for match in (await state.league(repository, 1)).on_the_board]

    await table(repository, 1, matches[0].id)
    await table(repository, 1, matches[4].id)
    assert await shown() == [1, 2, 5]
    await running.award_walkover(repository, 1, 5, 0)
    await running.clear(repository, 1, 5, WHOLE_MATCH)
    await history.set_deleted(repository, 2, deleted=True)
    for match in matches[:2]:
        await result(repository, match, 17, 3)
    assert await shown() == [1, 2]
    await table(repository, 1, matches[2].id)
    assert await shown() == [3, 4]

    told = []
    link = await links.grant(repository, links.Role.BOARD, 1)
    repository.links_changed.add(lambda: told.append(links.admitted(repository, link.token)))
    await running.set_deleted(repository, 1, deleted=True)
    assert told == [None]


async def test_paper_that_cannot_be_right_is_refused(repository):
    await found(repository)
    for number, figures in ((1, (170, 3)), (WHOLE_MATCH, (18, 3)), (WHOLE_MATCH, (17, 17))):
        with pytest.raises(Problem, match="race to 17"):
            await running.type_in(repository, 1, 1, number, MatchScore(figures), "")
    await running.award_walkover(repository, 1, 1, 0)
    with pytest.raises(Problem, match="has a result already"):
        await running.type_in(repository, 1, 1, 1, MatchScore((3, 2)), "")


async def test_a_deleted_table_counts_again_once_it_is_brought_back(repository):
    await found(repository)
    live = await table(repository, 1)
    await win_a_game(live, 1)
    await history.set_deleted(repository, live.id, deleted=True)
    match = await first_match(repository)
    assert (match.tally.bullseyes, match.deleted) == ((0, 0), {1: live.id})
    await history.set_deleted(repository, live.id, deleted=False)
    assert (await first_match(repository)).tally.bullseyes == (0, 1)


async def test_a_file_makes_only_the_champion_that_its_results_make(repository):
    knockout = await from_file(repository, (FAULTS / "knockout.csv").read_text().partition("\n")[2])
    assert [knockout.names[row.team] for row in knockout.standings()] == ["Kites", "Hawks", "Owls"]
    assert knockout.names[knockout.champion] == "Kites"
    assert (await from_file(repository, "1,A,17,0,B,3,0\n1,C,17,0,D,9,0")).champion is None
    drawn = await from_file(repository, "1,A,0,0,B,0,0")
    assert (drawn.matches[0].tally.finished, drawn.champion) == (True, None)


async def test_a_loaded_result_closes_its_match_and_a_knockout_needs_a_winner(repository):
    await found(repository, "Kites\nHawks", knockout=True)
    with pytest.raises(Problem, match="file:2: A knockout match needs a winner"):
        await loading.load_results(repository, 1, f"{HEAD}1,Kites,1,0,Hawks,1,0".encode(), "file")
    await running.type_in(repository, 1, 1, 1, MatchScore((15, 12)), "")
    await loading.load_results(
        repository, 1, f"{HEAD}1,Kites,15,0,Hawks,12,0".encode(), "file", confirmed=True
    )
    assert (await state.league(repository, 1)).champion == 0


async def test_a_round_robin_is_read_once_however_many_rounds_are_loaded(repository, monkeypatch):
    rows = "\n".join(f"{n},A,17,0,B,{n},0" for n in range(1, 12))
    await from_file(repository, rows)
    reads, read = [], state.read_league
    for module in (loading, running):
        monkeypatch.setattr(module, "read_league", lambda *given: reads.append(1) or read(*given))
    await loading.load_results(repository, 1, (HEAD + rows).encode(), "file")
    assert len(reads) == 1


def test_two_pubs_with_a_word_in_common_are_two_teams():
    teams = founding.read_teams("Rose & Crown\nCrown & Anchor\nMarva & Errol")
    assert [team.players for team in teams] == [[], [], ["Marva", "Errol"]]


@pytest.mark.parametrize("looked_at", [True, False])
async def test_deleting_a_matchs_only_table_and_bringing_it_back_is_listed(repository, looked_at):
    await found(repository, "Kites\nHawks", target=1, tables=1)
    live = await table(repository, 1)
    await win_a_game(live, 0)
    assert (await first_match(repository)).winner == 0
    await history.set_deleted(repository, live.id, deleted=True)
    if looked_at:
        assert (await first_match(repository)).winner is None
    await history.set_deleted(repository, live.id, deleted=False)
    match = await first_match(repository)
    listed = [line.partition(" · ")[2] for line in reports.trace(match)]
    deleted, back = "Table 1: its session was deleted", "Table 1: its session was brought back"
    opened = "The whole match: no longer final, at 0–0"
    closed = "The whole match: final at 1–0, hang jacks 1–0"
    assert listed == ([deleted, opened, back, closed] if looked_at else [deleted, back])
    assert match.winner == 0


async def test_a_table_that_is_started_afresh_leaves_no_link_to_its_old_session(repository):
    await found(repository)
    old = await table(repository, 1)
    link = await links.grant(repository, links.Role.SCORER, old.id)
    await history.set_deleted(repository, old.id, deleted=True)
    await table(repository, 1)
    await history.set_deleted(repository, old.id, deleted=False)
    assert links.admitted(repository, link.token) is None
