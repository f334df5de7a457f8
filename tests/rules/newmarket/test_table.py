import pytest

from companion.notation.report import as_text
from companion.notation.values import read_cards
from companion.rules.newmarket.chips import check_stacks
from companion.rules.newmarket.leads import Lead, may_play
from tests.helpers import refused, rulings, score, scored

NO_ANTE = "Option: stake = 0"


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("deal; swap Bo", "no dead hand"),
        ("deal; out Bo; stake Anna: AH", "before the first card"),
        ("deal; left Bo: 2", "Nobody has gone out"),
        ("deal; out Bo; out Anna", "gone out already"),
        ("deal; out Bo; left Anna: 14", "from 1 to 13"),
        ("deal; out Bo; left Anna: 2; left Anna: 2", "counted already"),
        ("deal; join Eva", "between deals"),
        ("join Bo", "at the table already"),
        ("leave Bo; deal; out Bo", "not at the table"),
        ("leave Bo; leave Cia; leave Dan; deal", "Too few"),
        ("deal; pay Bo: 1 to Bo", "another player"),
        ("deal; play Bo: 2H; play Cia: 2H", "entered already"),
        ("deal; boodle Bo: AH; play Bo: 2H", "by result"),
        ("end; deal", "has ended"),
    ],
)
def test_the_impossible_is_refused(body, why):
    assert why in refused(body, "swedish")


def test_five_players_and_a_dead_hand_get_9_9_9_9_8():
    deal = scored("deal; swap Bo", "michigan", 5).table.deal
    assert [deal.hands[seat] for seat in deal.order] == [8, 9, 9, 9, 8]


def test_a_player_with_two_chips_who_owes_five_is_in_debt():
    table = scored(
        "deal; out Bo; left Anna: 5", "swedish", 2, f"{NO_ANTE}; Option: chips = 2"
    ).table
    assert table.stacks == {0: -3, 1: 7}


def test_ten_chips_go_four_three_three_and_the_sheet_says_why():
    body = "deal; stake Anna: AH 10; out Cia; end"
    header = f"{NO_ANTE}; Option: per-card = 0"
    assert score(body, "swedish", 3, header)["net"] == {"Anna": -7, "Bo": 4, "Cia": 3}
    assert "Bo gets an odd chip: they go round from the seat after" in as_text(
        scored(body, "swedish", 3, header)
    )


def test_a_hundred_deals_at_five_pence_are_exact():
    deals = "deal; out Anna; left Bo: 1; left Cia: 2;" * 100
    text = as_text(scored(deals + "end", "swedish", 3, "Chip: 0.05 GBP"))
    assert text.endswith("Bo pays Anna £5.00\nCia pays Anna £10.00")


def test_a_count_of_79_in_80_names_the_stack():
    check = check_stacks({0: 30, 1: 50, 2: -4}, {0: 30, 1: 49, 2: 0})
    assert (check.counted, check.expected, check.differences) == (79, 80, {1: -1})


def test_a_leavers_debt_stays_and_they_do_not_ante_twice():
    deal = "deal; out Anna; left Bo: 3; left Cia: 1;"
    assert score(deal * 3 + "leave Bo; end", "swedish", 3)["net"]["Bo"] == -13
    assert score(deal + "leave Bo; join Bo; deal", "swedish", 3)["net"]["Bo"] == -7


def test_the_deal_passes_on_when_the_dealer_leaves_and_another_joins():
    table = scored("deal; out Bo; leave Anna; join Eva", "british").table
    assert (table.next_dealer, table.deals_to_even) == (1, 4)


def test_a_deal_followed_part_way_is_finished_by_result():
    body = "deal; play Bo: KH AH; out Cia; left Anna: 13; left Dan: 1; left Bo: "
    assert score(body + "11", "swedish")["net"]["Bo"] == -11
    assert "from 1 to 11" in refused(body + "12", "swedish")


@pytest.mark.parametrize(
    ("rules", "header", "plays", "found"),
    [
        ("british", "", "Bo: 3S", [("wrong-suit", "Bo")]),
        ("british", "", "Bo: 5D; play Bo: 2S; play Cia: 3S; play Cia: 2D", [("held-back", "Cia")]),
        ("british", "", "Bo: 2D 2H 2S", [("wrong-suit", "Bo")]),
        ("swedish", "", "Cia: 3S", [("wrong-leader", "Cia")]),
        ("swedish", "", "Bo: 3S; play Cia: 9S", [("wrong-leader", "Cia")]),
        ("swedish", "Option: after-stop = any", "Bo: 3S; play Cia: 2H", [("wrong-leader", "Cia")]),
        ("swedish", "Option: ace = low", "Bo: AS; play Cia: 2S", []),
        ("swedish", "", "Bo: 3S; stop; play Cia: 4S", []),
    ],
)
def test_offences(rules, header, plays, found):
    assert rulings(f"deal; play {plays}", rules, header=header) == found


@pytest.mark.parametrize(
    ("last", "card", "hand", "answer"),
    [
        ("9C", "TC", "2C", Lead.GOES_ON),
        ("9C", "2H", "TC", Lead.MUST_GO_ON),
        ("9C", "5H", "2H", Lead.NOT_LOWEST),
        ("9C", "2C", "5H", Lead.MUST_CHANGE),
        ("9C", "2C", "4C", Lead.MUST_PASS),
        ("AC", "2H", "5H 2C", Lead.LOWEST),
    ],
)
def test_may_i_play_this(last, card, hand, answer):
    rules = scored("", "swedish").record.setup.rules
    assert may_play(*read_cards(card), read_cards(hand), *read_cards(last), rules)[0] is answer
