import pytest

from companion.rules.all_fours.play import proposed_penalty
from companion.rules.all_fours.table import early_finish
from companion.rules.table import after
from tests.helpers import awards, refused, rulings, score, scored


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("deal; high Anna; high Anna", "High has been called"),
        ("deal; hang Anna; jack Anna", "Jack has been called"),
        ("deal; high none; low Bo", "With a trump in play"),
        ("deal; jack Bo; low none", "With a trump in play"),
        ("deal; turn 4H; beg; high Bo", "must answer the beg"),
        ("deal; turn 4H; run; high Bo", "new turn-up"),
        ("deal; turn 4H; turn 5H; give", "have been run"),
        ("deal; turn 4H; turn 4H", "entered already"),
        ("deal; turn 4H; stand; turn 5S", "settled"),
        ("deal; turn 4H; turn 5S; redeal", "settled"),
        ("deal; high Bo; turn AH", "Play has begun"),
        ("deal; turn A; turn 6; turn J; turn A; turn 6", "no cards for another run"),
        ("deal; turn 6; took Bo: AH", "Trumps are not known"),
        ("deal; turn 4H; high Bo; took Bo: AH", "another way"),
        ("deal; turn 4H; took Bo: AH; low Bo", "another way"),
        ("deal; turn 4H; trick Bo: AH KH QH JH TH", "only 4 cards"),
        ("deal; turn 4H;" + "trick Bo:;" * 6 + "trick Anna:", "6 tricks"),
        ("deal; turn 4H; took Bo: AH; held Anna: AH; count", "must have been held"),
        ("deal; turn 4H; play AS; took Bo: KS; count", "in no pile"),
        ("deal; turn 4H; play AH 2H 3H 5H; high Anna", "show otherwise"),
        ("deal; turn 4H; play 4H", "turned up"),
        ("deal; turn 4H; play AS AS", "entered already"),
        ("deal; turn 4H; play AS; deal", "Cia is to play"),
        ("deal; turn 4H; took Bo: AH; deal", "not been counted"),
        ("deal; high Bo; low Bo; game Bo; misdeal", "deal is over"),
        ("deal; high Bo; adjust Bo: +1", "between deals"),
        ("adjust Bo: -1", "below zero"),
        ("deal; waive Bo", "no open ruling"),
        ("deal; end; high Bo", "has ended"),
    ],
)
def test_the_impossible_is_refused(body, why):
    assert why in refused(body)


def test_at_thirteen_all_nobody_wins_until_high_is_known():
    assert score("deal; game Bo; low Bo", header="Score: 13-13")["games_won"] == [0, 0]
    assert score("deal; game Bo; low Bo; high Anna", header="Score: 13-13")["score"] == [14, 13]


def test_a_late_jack_counts_before_game_and_can_change_the_winner():
    body = "deal; high Bo; low Anna; game Anna"
    assert score(body, header="Score: 12-12")["games_won"] == [1, 0]
    assert score(f"{body}; jack Bo", header="Score: 12-12")["games_won"] == [0, 1]


@pytest.mark.parametrize(("players", "turns"), [(2, 6), (3, 4), (4, 4)])
def test_the_pack_runs_out(players, turns):
    body = "deal;" + "turn xH;" * (turns - 1)
    assert "must run" in refused(body + "high Bo", players=players)
    assert scored(body + "turn xH; deal", players=players).table.deal.dealer == 0


def test_the_last_card_of_four_players_is_turned_without_dealing():
    assert scored("deal; turn xH; turn xH; turn xH; turn xS").table.deal.hand == 12


def test_the_holder_is_asked_for_only_when_the_score_depends_on_it():
    piles = "deal; turn 8H; took Anna: AH JH 3H; count"
    assert "who held the 3♥" in refused(piles)
    assert score(piles, header="Score: 13-0")["games_won"] == [1, 0]
    assert score(piles, "pub")["score"] == [5, 0]
    assert score("deal; turn 8H; trick Anna: AH; trick Anna: JH; trick Anna: 3H; count")[
        "score"
    ] == [4, 0]


def test_trumps_can_be_named_after_an_unsuited_kick():
    assert score("deal; turn 6; trumps S; took Bo: AS; count")["score"] == [2, 3]


def test_a_gift_goes_to_eldest_first_and_stops_at_the_target():
    assert awards("deal; give", "pub", 3, "Score: 0-13-13") == [(1, "gift", 1)]


def test_three_players_forfeit_to_the_higher_score_then_to_eldest():
    assert awards("deal; renege Anna: game", players=3, header="Score: 0-2-5") == [
        (2, "forfeit", 0)
    ]
    assert awards("deal; renege Anna: game", players=3, header="Score: 0-5-5") == [
        (1, "forfeit", 0)
    ]


def test_a_lone_winner_takes_both_wagers():
    result = score("deal; turn A", players=3, header="Score: 13-0-0; Option: wager = 3")
    assert result["net"] == {"Anna": 6, "Bo": -3, "Cia": -3}


def test_a_penalty_reverses_the_wager_and_the_match():
    header = "Score: 13-13; Option: wager = 2; Option: match = 1"
    result = score("deal; high Anna; renege Cia", header=header)
    assert (result["games_won"], result["net"]["Anna"]) == ([0, 1], -2)


def test_a_misdeal_without_a_penalty_keeps_the_dealer():
    assert score("deal; turn J; misdeal; deal; turn A", "pub")["score"] == [1, 0]


def test_a_correction_can_win_and_the_next_belongs_to_the_next_game():
    result = score("adjust Bo: +1; adjust Anna: +2", header="Score: 0-13")
    assert (result["games_won"], result["score"]) == ([0, 1], [2, 0])


def test_one_card_proves_two_lapses_in_one_ruling():
    assert rulings("deal; turn 8H; play KS 4D QS 5D AS 2S", players=2) == [("renege", "Anna")]


@pytest.mark.parametrize(
    ("rules", "later", "penalty"),
    [
        ("trinidad", "KH TH", "game"),
        ("trinidad", "KH 9H", 1),
        ("trinidad", "KH 9H QH TH", "game"),
        ("pub", "KH TH", 1),
    ],
)
def test_withholding_a_high_trump_costs_the_game_in_trinidad(rules, later, penalty):
    deal = scored(f"deal; turn 8H; play AH 4D {later}", rules, 2).table.deal
    assert [proposed_penalty(deal, ruling) for ruling in deal.rulings] == [penalty]


def test_a_waived_ruling_stays_on_record_and_changes_no_score():
    table = scored("deal; turn 8H; play KS 4D QS 2S; waive Anna", players=2).table
    assert (table.deal.rulings[0].verdict, table.standing.score) == ("waived", (0, 0))


def test_an_early_finish_waits_until_no_card_can_change_the_winner():
    assert not early_finish(scored("deal; turn 8H; play KH", header="Score: 13-13").table)
    for body in ("deal; turn 8H; play AH", "deal; turn AH; play KH"):
        table = scored(body, header="Score: 12-13").table
        assert after(table, early_finish(table)).standing.winner == 1


def test_a_jack_seen_hung_counts_when_the_deal_is_finished_by_calls():
    body = "deal; turn 8H; play QH JH; high Bo; low Anna; game Bo"
    assert (1, "hang-jack", 3) in awards(body, players=2)
