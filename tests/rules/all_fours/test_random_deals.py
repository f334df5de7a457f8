"""Properties over random deals, for every preset and table size."""

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from companion.notation.options import presets, read_rules
from companion.notation.values import read_cards
from companion.rules.all_fours.table import early_finish
from companion.rules.all_fours.tricks import legality
from companion.rules.cards import Suit
from companion.rules.games import rules_for
from companion.rules.sheet import replay
from companion.rules.table import Game, after
from tests.helpers import NAMES, awards, rulings, score, scored
from tests.players import AllFoursDeal, NewmarketDeal, shuffles

DEALS = settings(max_examples=30, suppress_health_check=[HealthCheck.filter_too_much])
PLANTED = settings(DEALS, max_examples=12)


def every_table(game):
    tables = [(preset, players) for preset in presets(game) for players in rules_for(game).PLAYERS]
    return pytest.mark.parametrize(("preset", "players"), tables)


def all_fours_deal(data, preset, players, *, cheat=False):
    rules = read_rules(Game.ALL_FOURS, presets(Game.ALL_FOURS)[preset])
    deal = AllFoursDeal(data.draw(shuffles), rules, players, cheat)
    # The dealer starts too low to win by a kick, which would leave nothing to play.
    kicks = sum(rules.kick(read_cards(card)[0].rank) for card in deal.turned)
    highest = [rules.target - 1 - kicks, *[rules.target - 1] * (deal.sides - 1)]
    assume(highest[0] >= 0)
    start = "-".join(str(data.draw(st.integers(0, most))) for most in highest)
    return deal, {"rules": preset, "players": players, "header": f"Score: {start}"}


def newmarket_deal(data, preset, players, cheat=None):
    changed = {"after-stop": st.sampled_from(["suit", "colour", "any"])}
    options = data.draw(
        st.fixed_dictionaries({"ace": st.sampled_from(["high", "low"])}, optional=changed)
    )
    rules = read_rules(Game.NEWMARKET, {**presets(Game.NEWMARKET)[preset], **options})
    header = ";".join(f"Option: {name} = {value}" for name, value in options.items())
    deal = NewmarketDeal(data.draw(shuffles), rules, players, cheat)
    return deal, {"rules": preset, "players": players, "header": header}


@every_table(Game.ALL_FOURS)
@DEALS
@given(data=st.data())
def test_calls_piles_tricks_and_play_give_the_same_awards(preset, players, data):
    deal, table = all_fours_deal(data, preset, players)
    played = awards(";".join(deal.by_play()), **table)
    for lines in (deal.by_calls(), deal.by_piles(), deal.by_piles(singly=True)):
        assert awards(";".join(lines), **table) == played, lines


@every_table(Game.ALL_FOURS)
@DEALS
@given(data=st.data())
def test_a_table_that_falls_behind_gets_the_same_awards(preset, players, data):
    deal, table = all_fours_deal(data, preset, players)
    followed = data.draw(st.integers(1, len(deal.cards) - 1))
    begun = [*deal.opening, "play " + " ".join(deal.cards[:followed])]
    played = awards(";".join(deal.by_play()), **table)
    for rest in (deal.by_calls(), deal.by_piles()):
        assert awards(";".join(begun + rest[len(deal.opening) :]), **table) == played


@every_table(Game.ALL_FOURS)
@DEALS
@given(data=st.data())
def test_honest_all_fours_draws_no_ruling_and_an_early_finish_is_never_wrong(preset, players, data):
    deal, table = all_fours_deal(data, preset, players)
    result = scored(";".join(deal.opening + [f"play {card}" for card in deal.cards]), **table)
    assert not result.table.deal.rulings
    for _event, now in replay(result.record.setup.sit_down(), result.record.events):
        if calls := early_finish(now):
            assert after(now, calls).standing == result.table.standing


@every_table(Game.ALL_FOURS)
@PLANTED
@given(data=st.data())
def test_a_planted_offence_is_reported_by_the_card_that_proves_it(preset, players, data):
    deal, table = all_fours_deal(data, preset, players, cheat=True)
    assume(deal.offence)
    kind, seat, proved_at = deal.offence
    ruling = [(kind, NAMES[seat])]
    for cards, found in ((proved_at - 1, []), (proved_at, ruling), (52, ruling)):
        lines = [*deal.opening, "play " + " ".join(deal.cards[:cards])]
        assert rulings(";".join(lines), **table) == found


@every_table(Game.ALL_FOURS)
@DEALS
@given(data=st.data())
def test_may_i_play_this_agrees_with_the_players(preset, players, data):
    deal, _table = all_fours_deal(data, preset, players, cheat=True)
    plays = [
        (seat, card, trick[:n]) for _, trick in deal.tricks for n, (seat, card) in enumerate(trick)
    ]
    illegal = []
    for index, (seat, card, before) in enumerate(plays):
        hand = read_cards(" ".join(c for s, c, _ in plays[index + 1 :] if s == seat))
        trick = read_cards(" ".join(c for _, c in before))
        if not legality(*read_cards(card), hand, trick, Suit(deal.trump), deal.rules).allowed:
            illegal.append(seat)
    assert illegal == ([deal.offence[1]] if deal.offence else [])


@every_table(Game.NEWMARKET)
@DEALS
@given(data=st.data())
def test_honest_newmarket_draws_no_ruling_and_pays_as_by_result(preset, players, data):
    deal, table = newmarket_deal(data, preset, players)
    played = score(";".join(deal.by_play()), **table)
    assert played == score(";".join(deal.by_result()), **table)
    assert not played["rulings"]


@every_table(Game.NEWMARKET)
@pytest.mark.parametrize("cheat", ["held-back", "not-lowest", "wrong-suit", "wrong-leader"])
@PLANTED
@given(data=st.data())
def test_a_planted_newmarket_offence_is_reported(preset, players, cheat, data):
    deal, table = newmarket_deal(data, preset, players, cheat)
    assume(deal.offence)
    assert (cheat, NAMES[deal.offence[1]]) in rulings(";".join(deal.by_play()), **table)
