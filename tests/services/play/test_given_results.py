"""A result in the book: on the tab and the leaderboard, corrected, and between two phones."""

from companion.rules.statistics import Figure
from companion.services.exchange.plan import Reply
from companion.services.files import score_sheets
from companion.services.people import history, leaderboard, profiles
from companion.services.people.tallies import Board
from companion.words import results
from tests.helpers import NAMES, corrected, owed, send, sit, stored, tap, tell

CHIPS = "result Anna: +12, Bo: -4, Cia: -8"
WON_BY_A_DEAL = "deal; high Anna; low Anna; hang Anna; game Anna"


async def figures_of(repository, name):
    [player] = (player for player in profiles.everyone(repository) if player.name == name)
    return +(await profiles.profile(repository, player.id)).figures


async def records(repository, board):
    lines = (await leaderboard.boards(repository, ""))[board]
    return {line.name: (line.tally.played, line.tally.won, line.tally.lost) for line in lines}


async def facts(repository, live):
    listed = await history.one(repository, live.id)
    return results.facts(listed.result, listed.names)


async def test_a_score_counts_as_a_game_and_for_nothing_about_deals(repository):
    header = "Option: wager = 1; Option: all-four-wager = 5; Chip: 1 GBP"
    live = await stored(repository, "result 14-9; end", "yorkshire", 2, header)
    assert await owed(repository) == [("Bo", "Anna", 100, "GBP")]
    assert await records(repository, Board.ALL_FOURS) == {"Anna": (1, 1, 0), "Bo": (1, 0, 1)}
    assert set(await figures_of(repository, "Bo")) == {Figure.SESSIONS, Figure.GAMES_LOST}
    assert not (await history.one(repository, live.id)).result.feats
    assert await facts(repository, live) == ["14–9"]
    assert b"Only the final score was noted" in score_sheets.of_a_session(repository, live, [])


async def test_the_deal_before_a_result_is_counted_once(repository):
    live = await stored(repository, f"{WON_BY_A_DEAL}{'; result 14-9' * 4}", header="Score: 8-0")
    figures = await figures_of(repository, "Anna")
    assert (figures[Figure.JACKS_HUNG], figures[Figure.GAMES_WON]) == (1, 5)
    assert await facts(repository, live) == ["5 games", "1 jack hung"]


async def test_chips_count_as_a_session_even_when_all_are_level(repository):
    live = await stored(repository, CHIPS, "swedish", 3, "Chip: 0.50 SEK")
    await stored(repository, "result Anna: 0, Bo: 0, Cia: 0", "swedish", 3)
    assert sorted(await owed(repository)) == [
        ("Bo", "Anna", 200, "SEK"),
        ("Cia", "Anna", 400, "SEK"),
    ]
    assert (await records(repository, Board.NEWMARKET))["Anna"] == (2, 1, 0)
    assert set(await figures_of(repository, "Anna")) == {Figure.SESSIONS, Figure.CHIPS}
    assert await facts(repository, live) == ["result only"]


async def test_chips_are_corrected_and_undone(repository):
    live = await stored(repository, f"{CHIPS}; end", "swedish", 3)
    await corrected(live, 0, CHIPS, "result Anna: -3, Bo: +3, Cia: 0")
    assert [debt[:3] for debt in await owed(repository)] == [("Anna", "Bo", 3)]
    await live.undo(live.version)
    assert live.table.net == {0: 12, 1: -4, 2: -8}
    await live.undo(live.version)
    await live.undo(live.version)
    assert not live.table.ended
    assert await owed(repository) == []


async def test_a_result_stays_when_the_game_before_it_is_no_longer_won(repository):
    live = await stored(repository, f"{WON_BY_A_DEAL}; result 9-14", header="Score: 8-0")
    await corrected(live, 0, "game Anna", "game Bo")
    assert live.table.standing.games_won == (0, 1)
    assert (live.table.standing.game, live.log.aside) == (2, ())


async def test_export_and_import_keep_both_kinds(repository, other):
    await stored(repository, "result 14-9; end", header="Option: wager = 1")
    await stored(repository, f"join Dan; {CHIPS}, Dan: 0", "swedish", 3)
    await send(repository, other)
    assert await owed(other) == await owed(repository) != []
    assert await records(other, Board.NEWMARKET) == await records(repository, Board.NEWMARKET)


async def test_two_phones_correct_a_result_each_and_both_stand(repository, other):
    live = await sit(repository)
    await tap(live, "result 14-9; result 14-2")
    await tell(repository, other)
    there = other.live_session(1)
    await corrected(live, 0, "result 14-9", "result 14-8")
    await corrected(there, 1, "result 14-2", "result 2-14")
    await tell(repository, other)
    await tell(other, repository)
    for copy in (live, there):
        assert [event.score for event in copy.log.events] == [(14, 8), (2, 14)]


async def test_two_phones_that_give_different_chips_are_asked(repository, other):
    live = await sit(repository, "swedish", NAMES[:3])
    await tell(repository, other)
    there = other.live_session(1)
    await tap(live, CHIPS)
    await tap(there, "result Anna: +1, Bo: -1, Cia: 0")
    await tell(repository, other, Reply.THEIRS)
    assert there.table.net == live.table.net
