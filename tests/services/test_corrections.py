import pytest

from companion.problem import Problem
from companion.services.play import corrections
from companion.services.play.corrections import Draft
from companion.services.store.live import Stale
from companion.services.store.repository import Repository
from tests.helpers import events, stored, tap

EVEN = "deal; high Anna; low Bo; game none;"
JACK = "deal; high Anna; low Bo; jack Bo; game none;"


async def hang_the_jack(live, page=1):
    draft = Draft(live, live.pages()[page].first)
    draft.remove(3)
    await draft.record(events(live, "hang Bo"), draft.version)
    return draft


async def test_a_jack_found_hung_ends_the_game_earlier_and_can_be_undone(repository):
    live = await stored(
        repository, EVEN + JACK + EVEN + "deal; high Anna", header="Score: 5-9; Option: wager = 2"
    )
    before = live.table
    draft = await hang_the_jack(live)
    preview = draft.preview()
    assert [page.table.standing.score for page in preview.after] == [(7, 14), (1, 1), (2, 1)]
    assert (preview.table.net[1], preview.misfits, live.table) == (2, [], before)
    await draft.accept()
    live = Repository(repository.database.folder).live_session(live.id)
    assert live.table == preview.table
    assert live.log.done[-1].difference() == (
        events(live, "jack Bo"),
        events(live, "hang Bo"),
    )
    await live.undo(live.version)
    assert live.table == before


async def test_a_deal_that_no_longer_fits_is_kept_and_later_dealers_stay(repository):
    thrown_in = "deal; high Bo;"
    live = await stored(
        repository,
        EVEN + JACK + EVEN + thrown_in + "deal; turn J; high Bo; low Bo; game Bo",
        header="Score: 5-9",
    )
    draft = await hang_the_jack(live)
    assert [(m.deal, m.events) for m in draft.preview().misfits] == [
        (4, events(live, "deal + high Bo"))
    ]
    await draft.accept()
    assert (live.table.deal.dealer, live.table.standing.score) == (0, (4, 4))
    await corrections.decide_aside(live, 0, live.version, enter=True)
    assert (live.log.aside, live.table.standing.score) == ((), (4, 5))


async def test_deals_after_a_match_that_now_ends_sooner_are_kept(repository):
    live = await stored(
        repository, EVEN + JACK + EVEN + "end", header="Score: 5-9; Option: match = 1"
    )
    await (await hang_the_jack(live)).accept()
    assert live.table.ended
    assert live.log.aside == events(live, "deal + high Anna + low Bo + game none")
    with pytest.raises(Problem, match="match is over"):
        await corrections.decide_aside(live, 0, live.version, enter=True)
    await corrections.decide_aside(live, 0, live.version, enter=False)
    assert (live.log.aside, repository.last_played().ended) == ((), True)


async def test_a_forgotten_kick_finds_its_place_before_the_calls(repository):
    live = await stored(repository, EVEN * 2)
    draft = Draft(live, 0)
    await draft.record(events(live, "turn 6H"), draft.version)
    assert draft.preview().table.standing.score == (4, 2)


async def test_an_earlier_deal_cannot_be_left_unfinished(repository):
    draft = Draft(await stored(repository, EVEN * 2), 0)
    draft.remove(1)
    with pytest.raises(Problem, match="High is missing"):
        draft.preview()


async def test_a_newmarket_correction_changes_the_payments(repository):
    live = await stored(repository, "deal; out Anna; left Bo: 5; end", "swedish", 2)
    draft = Draft(live, 0)
    draft.remove(2)
    await draft.record(events(live, "left Bo: 2"), draft.version)
    await draft.accept()
    assert (live.table.net, live.table.ended) == ({0: 2, 1: -2}, True)


async def test_a_draft_made_before_another_tap_is_not_accepted(repository):
    live = await stored(repository, EVEN + JACK)
    draft = await hang_the_jack(live)
    await tap(live, "deal + high Bo")
    with pytest.raises(Stale):
        await draft.accept()
