"""`chalk review`, and the grid that it shares with the screen and the printed sheet."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.notation import review
from companion.notation.options import presets, read_rules
from companion.rules.session import games_in
from companion.rules.table import Game
from companion.words.games import words_for
from companion.words.grid import initials, plain_cells
from tests.helpers import NAMES, score, scored, session
from tests.players import AllFoursDeal, NewmarketDeal, shuffles


def all_to(name):
    return f"deal; high {name}; low {name}; jack {name}; game {name};"


COMEBACK = all_to("Bo") * 3 + all_to("Anna") + "deal; turn JH; high Anna; low Anna; game Anna;"
COMEBACK += all_to("Anna")


def games(body, *args, **kwargs):
    return review.as_json(scored(body, *args, **kwargs))["games"]


def test_a_comeback_has_a_row_for_each_deal_a_turning_point_and_its_luck():
    [game] = games(COMEBACK)
    annas = [row[0] for row in game["chances"]]
    assert (len(annas), annas[-1], game["winner"]) == (7, 1, 0)
    assert min(annas) == annas[3] < 0.02
    assert (game["turning_point"], game["comeback_from"]) == (5, (0, 12))
    assert game["from_the_cards"] == [9, 6]


def test_low_is_luck_only_where_it_goes_to_its_holder():
    [game] = games("deal; turn AH; high Bo; low Bo; game Anna", "pub")
    assert game["from_the_cards"] == [1, 1]


def test_a_file_with_no_deals_has_one_row_at_its_score():
    [game] = games("", "pub", header="Score: 13-13")
    [(dealer, _other)] = game["chances"]
    assert dealer == pytest.approx(0.61, abs=0.02)
    assert (game["turning_point"], game["from_the_cards"]) == (None, [0, 0])


def test_a_result_has_two_rows_and_a_deal_in_play_has_none():
    first, second = games("result 3-14; deal; turn JH")
    assert first["chances"][1:] == [(0, 1)]
    assert (len(second["chances"]), second["from_the_cards"]) == (1, [3, 0])


def test_the_deal_that_wins_is_never_the_turning_point():
    [game] = games(all_to("Anna"), header="Score: 10-13")
    assert game["turning_point"] is None


@pytest.mark.parametrize(
    "body",
    [
        "adjust Bo: +14",
        "deal; high Anna; low Anna; game Anna; adjust Bo: +14",
        "deal; renege Anna: game",
    ],
)
def test_a_game_that_is_won_by_hand_or_by_forfeit_ends_on_one(body):
    [game] = games(body, header="Score: 1-0")
    assert game["chances"][1:] == [(0, 1)]


def test_the_chances_follow_a_redeal_a_named_dealer_and_points_given_by_hand():
    [plain] = games("", "lancashire")
    [game] = games("deal; misdeal; deal Bo; misdeal", "lancashire")
    assert game["chances"] == [plain["chances"][0], *[plain["chances"][0][::-1]] * 2]
    [adjusted], [from_five] = games("adjust Anna: +5"), games("", header="Score: 5-0")
    assert adjusted["chances"] == from_five["chances"]


@pytest.mark.parametrize("target", [14, 999])
def test_three_players_each_have_a_chance(target):
    [game] = games(all_to("Cia"), players=3, header=f"Option: target = {target}")
    before, after = game["chances"]
    assert len(after) == 3
    assert after[2] > before[2]


def test_the_command_tells_it_in_words_and_stores_nothing(chalk, tmp_path):
    (file := tmp_path / "game.txt").write_text(session(COMEBACK))
    told = chalk("review", file)
    assert "Deal 5: a kick, High, Low and Game took Anna & Cia from 4–12 to 10–12." in told
    assert "A comeback: Anna & Cia won from a chance of" in told
    assert "evenly matched" in told
    assert chalk("review", file, "--json")["games"][0]["turning_point"] == 5
    assert list(tmp_path.iterdir()) == [file]


def test_sides_with_the_same_initials_are_still_told_apart():
    assert initials([["Anna", "Cia"], ["Bo", "Dan"]]) == ["AC", "BD"]
    assert initials([["Anna", "Cia"], ["Adam", "Carl"]]) == ["AnCi", "AdCa"]
    assert initials([["Kites 1"], ["Kites 2"]]) == ["K1", "K2"]


def grids(body, *args, **kwargs):
    sheet = scored(body, *args, **kwargs)
    words = words_for(sheet.names.game)
    return [words.grid(*game, sheet.names) for game in games_in(sheet.pages, sheet.table)]


@settings(max_examples=30)
@given(shuffles, st.sampled_from(["pub", "trinidad", "seven-up"]), st.sampled_from([2, 3, 4]))
def test_the_grid_of_all_fours_equals_a_recount_of_the_awards(luck, preset, players):
    rules = read_rules(Game.ALL_FOURS, presets(Game.ALL_FOURS)[preset])
    deals = [AllFoursDeal(luck, rules, players, dealer=number % players) for number in range(3)]
    body = ";".join(line for deal in deals for line in deal.by_play())
    given = body, preset, players, "Option: target = 99"
    columns = {"kick": 0, "high": 1, "low": 2, "jack": 3, "hang-jack": 3, "game": 4}
    awards = score(*given)["awards"]
    [grid] = grids(*given)
    marked = {
        (row.deal, column, mark.side)
        for row in grid.rows
        for column, cell in enumerate(row.cells[:-1])
        for mark in cell
    }
    assert marked == {
        (one["deal"], columns[one["kind"]], one["side"]) for one in awards if one["kind"] in columns
    }
    for mark in (mark for row in grid.rows for cell in row.cells[1:-1] for mark in cell):
        assert mark.text in (
            "hung",
            "".join(name[0] for name in NAMES[mark.side : players : deals[0].sides]),
        )
    totals = Counter()
    final = score(*given)["score"]
    ahead = final.index(max(final)) if final.count(max(final)) == 1 else 0
    order = sorted(range(len(final)), key=lambda side: side != ahead)
    for row in grid.rows:
        for award in (award for award in awards if award["deal"] == row.deal):
            totals[award["side"]] += award["points"]
        assert plain_cells(row)[-1] == "–".join(str(totals[side]) for side in order)


@settings(max_examples=20)
@given(shuffles, st.sampled_from(["british", "swedish", "michigan"]), st.integers(3, 8))
def test_each_column_of_newmarket_adds_up_to_what_its_player_won(luck, preset, players):
    rules = read_rules(Game.NEWMARKET, presets(Game.NEWMARKET)[preset])
    deals = [NewmarketDeal(luck, rules, players, dealer=number) for number in range(2)]
    body = ";".join([*(line for deal in deals for line in deal.by_result()), "end"])
    [grid], net = grids(body, preset, players), score(body, preset, players)["net"]
    *rows, in_all = grid.rows
    boodles = set(map(str, rules.boodle))
    for seat, name in enumerate(NAMES[:players]):
        column = [mark.trend for row in rows for mark in row.cells[seat]]
        assert sum(column) == in_all.cells[seat][0].trend == net[name]
        for row, deal in zip(rows, deals, strict=False):
            won = [card for who, card in deal.plays if who == seat and card in boodles]
            assert len(row.cells[seat][0].under.replace("out", "").split()) == len(won)


def test_somebody_who_joins_has_no_chips_in_the_deals_before():
    [grid] = grids("deal; out Anna; deal; out Bo; join Eva; deal; out Eva", "british", 2)
    assert [bool(row.cells[2]) for row in grid.rows] == [False, False, True, True]
    assert grid.rows[1].note == "Eva joined"
