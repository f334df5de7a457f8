import time

import pytest
from sqlmodel import select

from companion.problem import Problem
from companion.rules.session import Game
from companion.rules.statistics import Figure
from companion.services import history, printing, profiles, sample, starting, summaries, tab
from companion.words.results import highlights
from models.summaries import Total
from tests.helpers import AWKWARD, sit, stored, tap

WIN = "deal; turn 6H; turn 9S; high Bo; low Anna; hang Dan; game Bo"
SHORT = "Option: target = 5"


async def profile(club, name):
    return await profiles.profile(
        club, next(p.id for p in profiles.everyone(club) if p.name == name)
    )


async def places(club, *search, **more):
    return [listed.row.place for listed in await history.find(club, *search, **more)]


async def test_a_night_in_port_of_spain_is_one_evening_in_stockholm(club, monkeypatch):
    if hasattr(time, "tzset"):
        monkeypatch.setenv("TZ", "Europe/Stockholm")
        time.tzset()
    await stored(club, WIN, header="Date: 2026-03-06 21:30 -04:00")
    await stored(club, WIN, header="Date: 2026-03-07 01:10 -04:00")
    await stored(club, WIN, header="Date: 2026-03-07")
    evenings = [listed.row.evening for listed in await history.find(club)]
    assert evenings == ["2026-03-07", "2026-03-06", "2026-03-06"]


async def test_search_by_player_place_game_and_date(club):
    await stored(club, WIN, header="Date: 2026-03-06 20:00; Place: Röda Räven")
    await stored(club, "end", "swedish", 5, "Date: 2025-12-24 20:00; Place: 100% home")
    both = ["Röda Räven", "100% home"]
    searches = {
        "anna": both,
        "EVA": both[1:],
        "RÖDA": both[:1],
        "newmarket": both[1:],
        "%": both[1:],
    }
    searches |= {"2026-03": both[:1], "24 dec 2025": both[1:], "eva röda": [], "' or 1=1 --": []}
    assert {words: await places(club, words) for words in searches} == searches
    assert await places(club, game=Game.ALL_FOURS) == both[:1]


async def test_a_deleted_session_leaves_the_statistics_and_can_be_brought_back(club):
    sitting = await stored(club, WIN, header=SHORT)
    await history.set_deleted(club, sitting.id, True)
    assert (await places(club), await places(club, deleted=True)) == ([], [""])
    assert (await profile(club, "Bo")).figures[Figure.GAMES_WON] == 0
    await history.set_deleted(club, sitting.id, False)
    assert (await profile(club, "Bo")).figures[Figure.GAMES_WON] == 1


async def test_a_players_record(club):
    await stored(club, WIN, header=f"{SHORT}; Option: wager = 3")
    bo, anna = await profile(club, "Bo"), await profile(club, "Anna")
    assert (bo.form, bo.partners, bo.chips) == ([True], [("Dan", 1, 0)], [0, 3])
    assert sorted(bo.rivals) == [("Anna", 1, 0), ("Cia", 1, 0)]
    assert [bo.figures[f] for f in (Figure.JACKS_HUNG, Figure.BEGS_RUN, Figure.BEGS_WON)] == [
        1,
        1,
        1,
    ]
    assert [
        anna.figures[f] for f in (Figure.JACKS_LOST, Figure.KICK_POINTS, Figure.GAMES_LOST)
    ] == [1, 2, 1]


async def test_highlights(club):
    sitting = await stored(club, "deal; high Bo; low Bo; hang Bo; game Bo", header="Score: 13-8")
    assert highlights(sitting.pages(), sitting.names) == [
        "Bo & Dan hung 1 jack, in deal 1",
        "Biggest comeback: Bo & Dan won game 1 from 5 behind",
    ]
    sitting = await stored(club, "deal; out Bo; deal; boodle Cia: JS", "british")
    assert highlights(sitting.pages(), sitting.names) == [
        "Biggest pot: Cia won 8 chips from J♠ in deal 2"
    ]


async def test_history_follows_a_player_who_is_renamed_mid_game(club):
    sitting = await sit(club, names=["Sam", "Bo"])
    await tap(sitting, "deal + high Sam")
    await profiles.rename(club, sitting.people[0].id, "Samuel")
    await tap(sitting, "low Samuel")
    assert (await history.find(club, "samuel"))[0].result.score == [2, 0]
    with pytest.raises(profiles.NameTaken, match="Merge"):
        await profiles.rename(club, sitting.people[0].id, "bo")


async def test_sam_and_sam_with_a_space_are_one_but_two_real_sams_stay_apart(club):
    await sit(club, names=["Sam", "Bo"])
    await sit(club, names=["sam ", "Bo"])
    await sit(club, names=[starting.another(club, "Sam"), "Bo"])
    sam = await profile(club, "Sam")
    assert sam.figures[Figure.SESSIONS] == 2
    assert [other.name for other in sam.namesakes] == ["Sam (2)"]


async def test_a_merge_moves_sessions_and_debts(club):
    for name in ("Sam", "Sammy"):
        sitting = await sit(club, names=[name, "Bo"], target=1, wager=4)
        await tap(sitting, "deal + high Bo")
    sam, sammy, bo = [(await profile(club, name)).player.id for name in ("Sam", "Sammy", "Bo")]
    debt = tab.session_debts(club, sitting)[0]
    await tab.pay(club, debt, debt.amount._replace(minor=1))
    await profiles.merge(club, sammy, sam)
    assert (await profile(club, "Bo")).rivals == [("Sam", 2, 0)]
    assert [(d.payer.name, d.amount.minor) for d in await tab.running_tab(club)] == [("Sam", 7)]
    with pytest.raises(Problem, match="same table"):
        await profiles.merge(club, sam, bo)


async def test_a_retired_player_keeps_their_debt(club):
    sitting = await stored(club, "deal; out Anna; left Bo: 3; leave Bo; end", "swedish", 2)
    await profiles.retire(club, sitting.people[1].id, True)
    assert starting.recent_names(club) == ["Anna"]
    assert [(d.payer.name, d.amount.minor) for d in await tab.running_tab(club)] == [("Bo", 7)]


async def test_the_caches_can_be_dropped_and_rebuilt(club):
    def totals():
        with club.database.read() as db:
            return {
                (t.player_id, t.figure, t.about): t.value for t in db.exec(select(Total)) if t.value
            }

    await sample.load(club)
    await tab.pay(club, (await tab.running_tab(club))[0])
    sitting = club.sitting(1)
    for _ in range(9):
        await sitting.undo(sitting.number)
        await summaries.refresh(club)
    kept = totals()
    await summaries.rebuild(club)
    assert totals() == kept != {}


async def test_the_sample_leaves_nothing_behind(club):
    await stored(club, WIN)
    await sample.load(club)
    await sample.load(club)
    assert len(await history.find(club)) == 3
    await tab.pay(club, (await tab.running_tab(club))[0])
    await sample.remove(club)
    assert (len(await history.find(club)), len(profiles.everyone(club))) == (1, 4)
    assert (await tab.running_tab(club), tab.payments(club), sample.is_loaded(club)) == (
        [],
        [],
        False,
    )


async def test_the_printed_sheet_keeps_names_as_text(club):
    sitting = await sit(club, "swedish", AWKWARD)
    await tap(sitting, "deal")
    page = printing.score_sheet(sitting).decode()
    assert "Sam &lt;Boss&gt;" in page
    assert "<Boss>" not in page


async def test_the_latest_pages_are_found_without_the_earlier_ones(club):
    sitting = await stored(club, "deal; high Bo; low Anna; game Bo;" * 300)
    assert [page.table.deal.number for page in sitting.pages(2)] == [299, 300]
    assert sitting.pages(2) == sitting.pages()[-2:]
