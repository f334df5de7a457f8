from functools import partial

import pytest

from companion.notation.entries import events_of
from companion.notation.reader import read_session
from companion.problem import Problem
from companion.rules.all_fours.events import Adjust, Call, Point
from companion.rules.events import Leave, NewDeal
from companion.rules.session import games_in
from companion.services.effects import preview
from companion.services.exchange.plan import Reply
from companion.services.league import running, state
from companion.services.people import history, profiles
from companion.services.play import aside
from companion.services.play.corrections import Draft
from companion.services.store.repository import Repository
from companion.services.store.sessions import Stale
from tests.helpers import (
    NAMES,
    corrected,
    events,
    exported,
    import_fault,
    import_file,
    one_match,
    replace,
    sit,
    stored,
    tap,
)

EVEN = "deal; high Anna; low Bo; game none;"
JACK = "deal; high Anna; low Bo; jack Bo; game none;"


async def hang_the_jack(live, page=1):
    draft = Draft(live, live.pages()[page].first)
    await replace(draft, "jack Bo", "hang Bo")
    return draft


async def test_a_jack_found_hung_ends_the_game_earlier_and_can_be_undone(repository):
    live = await stored(
        repository, EVEN + JACK + EVEN + "deal; high Anna", header="Score: 5-9; Option: wager = 2"
    )
    before = live.table
    draft = await hang_the_jack(live)
    preview = draft.preview()
    assert [page.table.standing.score for page in preview.after] == [(7, 14)]
    assert (preview.table.net[1], len(preview.misfits), live.table) == (2, 2, before)
    await draft.accept()
    live = Repository(repository.database.folder).live_session(live.id)
    assert live.table == preview.table
    assert len(live.log.aside) == 6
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
    assert [events_of(m.entries) for m in draft.preview().misfits] == [
        events(live, "deal + high Anna + low Bo + game none"),
        events(live, "deal + high Bo"),
    ]
    await draft.accept()
    assert (live.table.deal.dealer, live.table.standing.score) == (0, (3, 3))
    await aside.decide(live, 0, live.version, enter=True)
    assert (len(live.log.aside), live.table.standing.score) == (2, (4, 4))


def finals(live):
    return [game.table.standing.score for game in games_in(live.pages(), live.table)]


async def test_later_games_stay_as_they_were_played_when_one_ends_sooner(repository):
    await import_fault(repository, "three-games")
    live = repository.live_session(1)
    before = finals(live)
    jack = next(e for e in live.pages()[1].events if getattr(e, "point", None) is Point.JACK)
    name = live.names[jack.seat]
    await corrected(live, 1, f"jack {name}", f"hang {name}")
    assert finals(live)[1:] == before[1:] and len(before) == 3
    assert sum(isinstance(entry.event, NewDeal) for entry in live.log.aside) == 1


async def test_a_game_that_is_no_longer_won_is_left_unfinished_until_it_is_again(repository):
    live = await stored(
        repository, "deal; high Anna; low Anna; game Anna;" + EVEN + JACK, header="Score: 11-0"
    )
    await corrected(live, 0, "low Anna", "low Bo")
    assert (finals(live), live.table.standing.games_won) == ([(13, 1), (2, 3)], (0, 0))
    assert read_session(exported(repository, live), "export").table == live.table
    await corrected(live, 0, "low Bo", "low Anna")
    assert (finals(live), live.log.aside) == ([(14, 0), (2, 3)], ())


async def test_deals_after_a_match_that_now_ends_sooner_are_kept(repository):
    live = await stored(
        repository, EVEN + JACK + EVEN + "end", header="Score: 5-9; Option: match = 1"
    )
    await (await hang_the_jack(live)).accept()
    assert live.table.ended
    assert events_of(live.log.aside) == events(live, "deal + high Anna + low Bo + game none")
    with pytest.raises(Problem, match="match is over"):
        await aside.decide(live, 0, live.version, enter=True)
    await aside.decide(live, 0, live.version, enter=False)
    assert (live.log.aside, repository.last_played().ended) == ((), True)


async def test_a_forgotten_kick_finds_its_place_before_the_calls(repository):
    live = await stored(repository, EVEN * 2)
    draft = Draft(live, 0)
    kick = draft.position.then(*events(live, "turn 6H"))
    await draft.record(kick.events, draft.version, drop=kick.drop)
    assert draft.preview().table.standing.score == (4, 2)


async def test_an_earlier_deal_cannot_be_left_unfinished(repository):
    draft = Draft(await stored(repository, EVEN * 2), 0)
    draft.remove(1)
    with pytest.raises(Problem, match="High is missing"):
        draft.preview()


async def test_a_draft_made_before_another_tap_is_not_accepted(repository):
    live = await stored(repository, EVEN + JACK)
    draft = await hang_the_jack(live)
    await tap(live, "deal + high Bo")
    with pytest.raises(Stale):
        await draft.accept()


DEAL = "deal; out Anna; left Bo: 5; left Cia: 1;"


@pytest.mark.parametrize(
    "later",
    [
        "join Eva; deal; out Eva; left Anna: 1; left Bo: 2; left Cia: 3; end",
        "leave Cia; deal; out Bo; left Anna: 4; end",
        "end",
    ],
)
async def test_one_number_in_a_newmarket_deal_moves_its_chips_and_nothing_else(repository, later):
    live = await stored(repository, DEAL + later, "swedish", 3)
    net, entries = live.table.net, list(live.log.entries)
    await corrected(live, 0, "left Bo: 5", "left Bo: 2")
    assert live.table.net == net | {0: net[0] - 3, 1: net[1] + 3}
    assert [place for place, entry in enumerate(entries) if entry != live.log.entries[place]] == [2]
    assert (live.log.aside, live.table.ended) == ((), True)


async def test_removing_a_deal_keeps_who_joined_after_it(repository):
    later = "join Eva; deal; out Eva; left Anna: 1; left Bo: 2; left Cia: 3"
    live = await stored(repository, DEAL + later, "swedish", 3)
    await corrected(live, 0, "deal", "")
    assert (live.table.deal.number, live.table.deal.dealer, live.table.deal.out) == (1, 1, 3)


async def test_a_card_is_given_to_another_player_where_it_stands(repository):
    live = await stored(repository, "deal; play Bo: 2S 3S 4S; play Cia: 5S", "swedish", 3)
    await corrected(live, 0, "play Bo: 3S", "play Anna: 3S")
    assert [played.seat for played in live.table.deal.runs[0]] == [1, 0, 1, 2]


async def test_two_cards_change_places_by_way_of_one_that_does_not_fit(repository):
    live = await stored(repository, "deal; turn 8H; play AS 3S 4S 5S")
    draft = Draft(live, 0)
    await replace(draft, "play 3S", "play 4S")
    assert list(draft.refusals()) == [4]
    draft.point(4, replacing=True)
    await draft.record(events(live, "play 3S"), draft.version)
    assert (draft.refusals(), draft.entry_words()[3:5]) == ({}, ["Cia played 4♠", "Dan played 3♠"])


async def test_a_forgotten_deal_and_a_forgotten_newcomer_go_in_where_they_belong(repository):
    live = await stored(repository, DEAL * 2, "swedish", 3)
    draft = Draft(live, 0)
    await draft.join("Eva", draft.version)
    draft.add_deal()
    for entry in ("out Cia", "left Anna: 1", "left Bo: 1", "left Eva: 1"):
        await draft.record(events(draft, entry), draft.version)
    await draft.record(draft.position.between_deals(Leave(3)).events, draft.version)
    assert [player.name for player in profiles.everyone(repository)] == NAMES[:3]
    await draft.accept()
    assert [page.table.deal.out for page in live.pages()] == [0, 2, 0]
    assert (live.names[3], live.log.aside, len(profiles.everyone(repository))) == ("Eva", (), 4)


async def test_entries_keep_their_identities_and_times(repository):
    live = await sit(repository)
    await tap(live, (JACK + EVEN)[:-1])
    before = list(live.log.entries)
    await corrected(live, 0, "jack Bo", "hang Bo")
    after = list(live.log.entries)
    assert [entry.at for entry in after] == [entry.at for entry in before]
    assert [one.id == other.id for one, other in zip(before, after, strict=True)].count(False) == 1
    await live.undo(live.version)
    assert Repository(repository.database.folder).live_session(live.id).log.entries == before


async def test_entering_again_what_was_removed_stores_nothing(repository):
    live = await stored(repository, JACK + EVEN)
    draft, version = Draft(live, 0), live.version
    draft.remove(3)
    draft.point(3, replacing=False)
    await draft.record(events(live, "jack Bo"), draft.version)
    await draft.accept()
    assert (draft.changes_nothing, live.version) == (True, version)


async def race_to_one(repository):
    """Table 1 wins it for the first team, and table 2 finishes a moment later."""
    competition, match = await one_match(repository)
    tables = [
        repository.live_session(await running.open_table(repository, competition, match, n))
        for n in (1, 2)
    ]
    for live, winner in zip(tables, (0, 1), strict=True):
        for event in (Adjust(winner, 13), NewDeal(), Call(Point.HIGH, winner)):
            await live.record((event,), live.version)

    async def bullseyes():
        return (await state.league(repository, competition)).match(match).tally.bullseyes

    assert await bullseyes() == (1, 0)
    return tables[0], bullseyes


@pytest.mark.parametrize("how", ["a turn-up is put in", "a late call", "its export and an end"])
async def test_what_changes_no_score_does_not_change_a_match(repository, how):
    live, bullseyes = await race_to_one(repository)
    if how == "a turn-up is put in":
        draft = Draft(live, 1)
        draft.point(1, replacing=False)
        await draft.record(events(live, "turn xH"), draft.version)
        await draft.accept()
    elif how == "a late call":
        await live.record((Call(Point.LOW, 1),), live.version)
    else:
        await import_file(repository, exported(repository, live) + b"end\n", "file", Reply.THEIRS)
        assert live.table.ended
    assert await bullseyes() == (1, 0)


async def test_a_preview_names_the_effect_on_a_match(repository):
    live, bullseyes = await race_to_one(repository)
    draft = Draft(live, 1)
    draft.remove(1)
    effects = await preview(repository, partial(live.rehearse, draft.preview().change, live.people))
    assert effects.match == [
        "The match stands at Kites 0–1 Hawks, not 1–0",
        "The match goes to Hawks instead of Kites",
        "The title goes to Hawks instead of Kites",
    ]
    assert await bullseyes() == (1, 0)


async def test_a_joiner_who_is_undone_leaves_no_trace_and_comes_back_with_redo(repository):
    live = await sit(repository, "swedish")
    await live.join("Evva", live.version)
    await live.undo(live.version)
    assert sorted(player.name for player in profiles.everyone(repository)) == NAMES[:4]
    assert await history.find(repository, "evva") == []
    assert b"Evva" not in exported(repository, live)
    live = Repository(repository.database.folder).live_session(live.id)
    await live.redo(live.version)
    assert len(await history.find(repository, "evva")) == 1
