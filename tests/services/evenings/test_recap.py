"""An evening as data, and how its people look."""

from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.services.evenings import acts, recap
from companion.services.exchange import receiving, sending
from companion.services.people import profiles
from companion.services.play import company
from companion.words.games import words_for
from companion.words.short_names import letters_for
from tests.helpers import NAMES, code_to, scored, sit, stored, tap, tell

NIGHT = "Date: 2026-03-06 20:00"


async def ann_wins_a_game_and_loses_at_newmarket(repository, stake, chip):
    await stored(repository, "result 14-3", players=2, header=f"{NIGHT}; {stake}")
    live = await stored(repository, "result Anna: -3, Bo: +3", "swedish", 2, f"{NIGHT}; {chip}")
    return await recap.of_evening(repository, live.id)


async def test_the_player_of_the_night_won_most_where_there_is_money(repository, other):
    money = "Option: wager = 1; Chip: 1 GBP", "Chip: 0.10 GBP"
    for_money = await ann_wins_a_game_and_loses_at_newmarket(repository, *money)
    assert [(one.name, one.money) for one in for_money.best] == [("Anna", "+£0.70")]
    for_chips = await ann_wins_a_game_and_loses_at_newmarket(other, "", "")
    assert [one.name for one in for_chips.best] == ["Bo"]


async def test_each_game_of_a_session_has_its_line(repository):
    body = "result 14-3; result 9-14; deal; high Bo"
    live = await stored(repository, body, header=NIGHT)
    games = (await recap.of_evening(repository, live.id)).games
    assert [game.headline[:3] for game in games] == [
        ("Anna & Cia", "beat Bo & Dan", "14–3"),
        ("Bo & Dan", "beat Anna & Cia", "14–9"),
        ("Bo & Dan", "against Anna & Cia", "1–0"),
    ]


async def test_a_game_that_comes_back_further_on_is_left_to_its_scorer(repository, other):
    live = await sit(repository)
    await tap(live, "deal + high Bo + low Bo + game Bo")
    plan = await code_to(other, await sending.evening(repository, live.id))
    await receiving.carry_on(other, plan.in_play.id)
    await tap(other.live_session(plan.in_play.id), "deal + high Bo + low Bo + game Bo")
    await tell(other, repository)
    [reason] = await acts.call_it_a_night(repository, live.id)
    assert "stays open" in reason
    assert not repository.live_session(live.id).table.ended


async def test_a_colour_is_for_good_and_goes_to_a_new_phone(repository, other):
    def colours(phone):
        return {player.name: player.colour for player in profiles.everyone(phone)}

    for name in reversed(NAMES[:6]):
        await company.arrive_by_name(repository, "", name)
    before = colours(repository)
    assert len(set(before.values())) == 6
    await company.leave(repository, "", profiles.everyone(repository)[-1].id)
    live = await sit(repository, names=[*NAMES[:3], "Ida"])
    after = colours(repository)
    assert all(after[name] == before[name] for name in after.keys() & before.keys())
    await code_to(other, await sending.evening(repository, live.id))
    assert colours(other).items() <= after.items()


def test_initials_that_clash_get_a_second_letter():
    names = ["Tom", "Tash", "Bo", "Anna K", "Anna L", "Sam", "Sam (2)"]
    assert letters_for(names) == {
        "Tom": "To",
        "Tash": "Ta",
        "Bo": "B",
        "Anna K": "AK",
        "Anna L": "AL",
        "Sam": "Sa",
        "Sam (2)": "S2",
    }


def test_while_nobody_is_up_at_newmarket_nobody_is_singled_out():
    played = scored("deal; out Anna; left Bo: 1; left Cia: 2", "swedish", 3)
    result = rules_for(Game.NEWMARKET).result(played.pages, played.table)
    assert words_for(Game.NEWMARKET).headline(result, played.names)[:2] == (
        "Anna, Bo and Cia",
        "at Newmarket",
    )
