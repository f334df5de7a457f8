import pytest

from companion.problem import Problem
from companion.services import corrections
from companion.services.club import Club
from companion.services.corrections import Draft
from companion.services.sitting import Stale
from tests.helpers import events, stored, tap

EVEN = "deal; high Anna; low Bo; game none;"
JACK = "deal; high Anna; low Bo; jack Bo; game none;"


async def hang_the_jack(sitting, page=1):
    draft = Draft(sitting, sitting.pages()[page].first)
    draft.remove(3)
    await draft.record(events(sitting, "hang Bo"), draft.number)
    return draft


async def test_a_jack_found_hung_ends_the_game_earlier_and_can_be_undone(club):
    sitting = await stored(
        club, EVEN + JACK + EVEN + "deal; high Anna", header="Score: 5-9; Option: wager = 2"
    )
    before = sitting.table
    draft = await hang_the_jack(sitting)
    preview = draft.preview()
    assert [page.table.standing.score for page in preview.after] == [(7, 14), (1, 1), (2, 1)]
    assert (preview.table.net[1], preview.misfits, sitting.table) == (2, [], before)
    await draft.accept()
    sitting = Club(club.database.folder).sitting(sitting.id)
    assert sitting.table == preview.table
    assert sitting.log.done[-1].difference() == (
        events(sitting, "jack Bo"),
        events(sitting, "hang Bo"),
    )
    await sitting.undo(sitting.number)
    assert sitting.table == before


async def test_a_deal_that_no_longer_fits_is_kept_and_later_dealers_stay(club):
    thrown_in = "deal; high Bo;"
    sitting = await stored(
        club,
        EVEN + JACK + EVEN + thrown_in + "deal; turn J; high Bo; low Bo; game Bo",
        header="Score: 5-9",
    )
    draft = await hang_the_jack(sitting)
    assert [(m.deal, m.events) for m in draft.preview().misfits] == [
        (4, events(sitting, "deal + high Bo"))
    ]
    await draft.accept()
    assert (sitting.table.deal.dealer, sitting.table.standing.score) == (0, (4, 4))
    await corrections.decide_aside(sitting, 0, True, sitting.number)
    assert (sitting.log.aside, sitting.table.standing.score) == ((), (4, 5))


async def test_deals_after_a_match_that_now_ends_sooner_are_kept(club):
    sitting = await stored(club, EVEN + JACK + EVEN + "end", header="Score: 5-9; Option: match = 1")
    await (await hang_the_jack(sitting)).accept()
    assert sitting.table.ended
    assert sitting.log.aside == events(sitting, "deal + high Anna + low Bo + game none")
    with pytest.raises(Problem, match="match is over"):
        await corrections.decide_aside(sitting, 0, True, sitting.number)
    await corrections.decide_aside(sitting, 0, False, sitting.number)
    assert (sitting.log.aside, club.last_played().ended) == ((), True)


async def test_a_forgotten_kick_finds_its_place_before_the_calls(club):
    sitting = await stored(club, EVEN * 2)
    draft = Draft(sitting, 0)
    await draft.record(events(sitting, "turn 6H"), draft.number)
    assert draft.preview().table.standing.score == (4, 2)


async def test_an_earlier_deal_cannot_be_left_unfinished(club):
    draft = Draft(await stored(club, EVEN * 2), 0)
    draft.remove(1)
    with pytest.raises(Problem, match="High is missing"):
        draft.preview()


async def test_a_newmarket_correction_changes_the_payments(club):
    sitting = await stored(club, "deal; out Anna; left Bo: 5; end", "swedish", 2)
    draft = Draft(sitting, 0)
    draft.remove(2)
    await draft.record(events(sitting, "left Bo: 2"), draft.number)
    await draft.accept()
    assert (sitting.table.net, sitting.table.ended) == ({0: 2, 1: -2}, True)


async def test_a_draft_made_before_another_tap_is_not_accepted(club):
    sitting = await stored(club, EVEN + JACK)
    draft = await hang_the_jack(sitting)
    await tap(sitting, "deal + high Bo")
    with pytest.raises(Stale):
        await draft.accept()
