import pytest
from sqlmodel import select

from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.statistics import Figure
from companion.rules.table import Game
from companion.services.files import sample, score_sheets
from companion.services.money import paying, payments, tab
from companion.services.people import history, merging, profiles
from companion.services.play import starting
from companion.services.store import summaries
from companion.services.store.groups import FIRST, SAMPLE
from companion.words.results import highlights
from models.summaries import Total
from tests.helpers import AWKWARD, import_file, offered, recount, sit, stored, tap

WIN = "deal; turn 6H; turn 9S; high Bo; low Anna; hang Dan; game Bo"
SHORT = "Option: target = 5"


async def profile(repository, name):
    return await profiles.profile(
        repository, next(p.id for p in profiles.everyone(repository) if p.name == name)
    )


async def places(repository, *search, **more):
    return [listed.row.place for listed in await history.find(repository, *search, **more)]


async def test_a_night_in_port_of_spain_is_one_evening_in_stockholm(repository, zone):
    zone("Europe/Stockholm")
    await stored(repository, WIN, header="Date: 2026-03-06 21:30 -04:00")
    await stored(repository, WIN, header="Date: 2026-03-07 01:10 -04:00")
    await stored(repository, WIN, header="Date: 2026-03-07")
    evenings = [listed.row.evening for listed in await history.find(repository)]
    assert evenings == ["2026-03-07", "2026-03-06", "2026-03-06"]


async def test_search_by_player_place_game_and_date(repository):
    await stored(repository, WIN, header="Date: 2026-03-06 20:00; Place: Röda Räven")
    await stored(repository, "end", "swedish", 5, "Date: 2025-12-24 20:00; Place: 100% home")
    both = ["Röda Räven", "100% home"]
    searches = {
        "anna": both,
        "EVA": both[1:],
        "RÖDA": both[:1],
        "newmarket": both[1:],
        "%": both[1:],
    }
    searches |= {"2026-03": both[:1], "24 dec 2025": both[1:], "eva röda": [], "' or 1=1 --": []}
    assert {words: await places(repository, words) for words in searches} == searches
    assert await places(repository, game=Game.ALL_FOURS) == both[:1]


async def test_a_deleted_session_leaves_the_statistics_and_can_be_brought_back(repository):
    live = await stored(repository, WIN, header=SHORT)
    await history.set_deleted(repository, live.id, deleted=True)
    assert (await places(repository), await places(repository, deleted=True)) == ([], [""])
    assert (await profile(repository, "Bo")).figures[Figure.GAMES_WON] == 0
    await history.set_deleted(repository, live.id, deleted=False)
    assert (await profile(repository, "Bo")).figures[Figure.GAMES_WON] == 1


async def test_a_players_record(repository):
    await stored(repository, WIN, header=f"{SHORT}; Option: wager = 3")
    bo, anna = await profile(repository, "Bo"), await profile(repository, "Anna")
    assert [(one.other.name, one.won, one.lost) for one in bo.partners] == [("Dan", 1, 0)]
    assert sorted((one.other.name, one.won) for one in bo.rivals) == [("Anna", 1), ("Cia", 1)]
    of_bo = Figure.JACKS_HUNG, Figure.BEGS_RUN, Figure.BEGS_WON
    assert [bo.figures[figure] for figure in of_bo] == [1, 1, 1]
    of_anna = Figure.JACKS_LOST, Figure.KICK_POINTS, Figure.GAMES_LOST
    assert [anna.figures[figure] for figure in of_anna] == [1, 2, 1]


async def test_highlights(repository):
    live = await stored(repository, "deal; high Bo; low Bo; hang Bo; game Bo", header="Score: 13-8")
    assert highlights(live.pages(), live.names) == [
        "Bo & Dan hung 1 jack, in deal 1",
    ]
    live = await stored(repository, "deal; out Bo; deal; boodle Cia: JS", "british")
    assert highlights(live.pages(), live.names) == [
        "Biggest pot: Cia won 8 chips from J♠ in deal 2"
    ]


async def test_history_follows_a_player_who_is_renamed_mid_game(repository):
    live = await sit(repository, names=["Sam", "Bo"])
    await tap(live, "deal + high Sam")
    await profiles.rename(repository, live.people[0].id, "Samuel")
    await tap(live, "low Samuel")
    assert (await history.find(repository, "samuel"))[0].result.score == [2, 0]
    with pytest.raises(profiles.NameTaken, match="Merge"):
        await profiles.rename(repository, live.people[0].id, "bo")


async def test_sam_and_sam_with_a_space_are_one_but_two_real_sams_stay_apart(repository):
    await sit(repository, names=["Sam", "Bo"])
    await sit(repository, names=["sam ", "Bo"])
    await sit(repository, names=[starting.another(repository, FIRST, "Sam"), "Bo"])
    sam = await profile(repository, "Sam")
    assert sam.figures[Figure.SESSIONS] == 2
    assert [other.name for other in sam.namesakes] == ["Sam (2)"]


async def test_a_merge_moves_sessions_and_debts(repository):
    for name in ("Sam", "Sammy"):
        live = await sit(repository, names=[name, "Bo"], target=1, wager=4)
        await tap(live, "deal + high Bo")
    sam, sammy, bo = [
        (await profile(repository, name)).player.id for name in ("Sam", "Sammy", "Bo")
    ]
    payer, payee, amount = (await offered(repository, live.id))[0]
    await paying.record(repository, payer.id, payee.id, amount._replace(minor=1), live.id)
    await merging.merge(repository, sammy, sam)
    [(rival, won, lost)] = (await profile(repository, "Bo")).rivals
    assert (rival.name, won, lost) == ("Sam", 2, 0)
    assert [(d.payer.name, d.amount.minor) for d in await tab.running_tab(repository)] == [
        ("Sam", 7)
    ]
    with pytest.raises(Problem, match="same table"):
        await merging.merge(repository, sam, bo)


async def test_a_retired_player_keeps_their_debt(repository):
    live = await stored(repository, "deal; out Anna; left Bo: 3; leave Bo; end", "swedish", 2)
    await profiles.retire(repository, live.people[1].id, retired=True)
    assert starting.recent_names(repository) == ["Anna"]
    assert [(d.payer.name, d.amount.minor) for d in await tab.running_tab(repository)] == [
        ("Bo", 7)
    ]


async def test_the_caches_can_be_dropped_and_rebuilt(repository):
    def totals():
        with repository.database.read() as db:
            return {
                (t.player_id, t.figure, t.about): t.value for t in db.exec(select(Total)) if t.value
            }

    await sample.load(repository)
    await paying.tick_off(repository, (await tab.running_tab(repository, SAMPLE))[:1])
    live = repository.live_session(1)
    for _ in range(9):
        await live.undo(live.version)
        await summaries.refresh(repository)
    kept = totals()
    await recount(repository)
    assert totals() == kept != {}


async def test_the_sample_leaves_nothing_behind(repository):
    await stored(repository, WIN)
    await sample.load(repository)
    await sample.load(repository)
    assert len(await history.find(repository)) == 14
    await paying.tick_off(repository, (await tab.running_tab(repository, SAMPLE))[:1])
    await sample.remove(repository)
    assert (len(await history.find(repository)), len(profiles.everyone(repository))) == (1, 4)
    assert (
        await tab.running_tab(repository),
        payments.listed(repository),
        sample.is_loaded(repository),
    ) == (
        [],
        [],
        False,
    )


async def test_the_printed_sheet_keeps_names_as_text(repository):
    live = await sit(repository, "swedish", AWKWARD)
    await tap(live, "deal")
    page = score_sheets.of_a_session(repository, live, []).decode()
    assert "Sam &lt;Boss&gt;" in page
    assert "<Boss>" not in page


async def test_the_latest_pages_are_found_without_the_earlier_ones(repository):
    live = await stored(repository, "deal; high Bo; low Anna; game Bo;" * 300)
    assert [page.table.deal.number for page in live.pages(2)] == [299, 300]
    assert live.pages(2) == live.pages()[-2:]


@pytest.mark.parametrize(("name", "date"), [("Mark", "2026-03-06"), ("Jan", "2026-01-09")])
async def test_a_players_sessions_come_before_those_of_a_game_or_month(repository, name, date):
    theirs = f"Game: All Fours\nPlayers: {name}, Bo\nDate: 2025-05-01\nPlace: Theirs"
    await import_file(repository, theirs.encode(), "theirs.txt")
    await stored(repository, "", "swedish", header=f"Date: {date}; Place: Other")
    assert await places(repository, name) == ["Theirs", "Other"]


async def test_a_merge_is_previewed_and_the_preview_changes_nothing(repository):
    await stored(repository, "pay Anna: 10 to Bo; end", "swedish", 2, header="Chip: 0.50 GBP")
    other = "Game: Newmarket\nPlayers: Ann, Bo\nChip: 0.50 GBP\npay Bo: 4 to Ann\nend"
    await import_file(repository, other.encode(), "other.txt")
    people = {player.name: player.id for player in profiles.everyone(repository)}
    preview = await merging.preview(repository, people["Ann"], people["Anna"])
    assert preview[2:] == ((1, 1), [(Money(200, "GBP"), Money(-500, "GBP"))])
    assert len(profiles.everyone(repository)) == 3
