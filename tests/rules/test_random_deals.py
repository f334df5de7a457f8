"""Properties over seeded random deals, for every preset and table size."""

from random import Random

import pytest

from companion.notation.options import presets, read_rules
from companion.notation.values import read_cards
from companion.rules.all_fours.table import early_finish
from companion.rules.all_fours.tricks import legality
from companion.rules.cards import Suit
from companion.rules.session import Game, after, replay
from tests.helpers import NAMES, awards, rulings, score, scored
from tests.players import AllFoursDeal, NewmarketDeal

DEALS = 30


def every_table(game):
    tables = [(preset, players) for preset in presets(game) for players in game.players]
    return pytest.mark.parametrize(("preset", "players"), tables)


def all_fours_deals(preset, players, cheat=False):
    random, rules = (
        Random(f"{preset}{players}"),
        read_rules(Game.ALL_FOURS, presets(Game.ALL_FOURS)[preset]),
    )
    for _ in range(DEALS):
        deal = AllFoursDeal(random, rules, players, cheat)
        # The dealer starts too low to win by a kick, which would leave nothing to play.
        kicks = sum(rules.kick(read_cards(card)[0].rank) for card in deal.turned)
        start = [random.randrange(rules.target - kicks * (not side)) for side in range(deal.sides)]
        yield (
            deal,
            {"rules": preset, "players": players, "header": "Score: " + "-".join(map(str, start))},
        )


def newmarket_deals(preset, players, cheat=None):
    random = Random(f"{preset}{players}")
    for _ in range(DEALS):
        options = {"ace": random.choice(["high", "low"])}
        if random.random() < 0.3:
            options["after-stop"] = random.choice(["suit", "colour", "any"])
        rules = read_rules(Game.NEWMARKET, {**presets(Game.NEWMARKET)[preset], **options})
        header = ";".join(f"Option: {name} = {value}" for name, value in options.items())
        yield (
            NewmarketDeal(random, rules, players, cheat),
            {"rules": preset, "players": players, "header": header},
        )


@every_table(Game.ALL_FOURS)
def test_calls_piles_tricks_and_play_give_the_same_awards(preset, players):
    for deal, table in all_fours_deals(preset, players):
        played = awards(";".join(deal.by_play()), **table)
        for lines in (deal.by_calls(), deal.by_piles(), deal.by_piles(singly=True)):
            assert awards(";".join(lines), **table) == played, lines


@every_table(Game.ALL_FOURS)
def test_a_table_that_falls_behind_gets_the_same_awards(preset, players):
    for deal, table in all_fours_deals(preset, players):
        begun = [
            *deal.opening,
            "play " + " ".join(deal.cards[: deal.random.randrange(1, len(deal.cards))]),
        ]
        played = awards(";".join(deal.by_play()), **table)
        for rest in (deal.by_calls(), deal.by_piles()):
            assert awards(";".join(begun + rest[len(deal.opening) :]), **table) == played


@every_table(Game.ALL_FOURS)
def test_honest_all_fours_draws_no_ruling_and_an_early_finish_is_never_wrong(preset, players):
    for deal, table in all_fours_deals(preset, players):
        result = scored(";".join(deal.opening + [f"play {card}" for card in deal.cards]), **table)
        assert not result.table.deal.rulings
        for _event, now in replay(result.record.setup.sit_down(), result.record.events):
            if calls := early_finish(now):
                assert after(now, calls).standing == result.table.standing


@every_table(Game.ALL_FOURS)
def test_a_planted_offence_is_reported_by_the_card_that_proves_it(preset, players):
    planted = [
        (deal, table) for deal, table in all_fours_deals(preset, players, True) if deal.offence
    ]
    assert len(planted) > DEALS / 3
    for deal, table in planted:
        kind, seat, proved_at = deal.offence
        for cards, found in (
            (proved_at - 1, []),
            (proved_at, [(kind, NAMES[seat])]),
            (52, [(kind, NAMES[seat])]),
        ):
            assert (
                rulings(";".join([*deal.opening, "play " + " ".join(deal.cards[:cards])]), **table)
                == found
            )


@every_table(Game.ALL_FOURS)
def test_may_i_play_this_agrees_with_the_players(preset, players):
    for deal, _table in all_fours_deals(preset, players, cheat=True):
        plays = [
            (seat, card, trick[:n])
            for _, trick in deal.tricks
            for n, (seat, card) in enumerate(trick)
        ]
        illegal = []
        for index, (seat, card, before) in enumerate(plays):
            hand = read_cards(" ".join(c for s, c, _ in plays[index + 1 :] if s == seat))
            trick = read_cards(" ".join(c for _, c in before))
            if not legality(*read_cards(card), hand, trick, Suit(deal.trump), deal.rules).allowed:
                illegal.append(seat)
        assert illegal == ([deal.offence[1]] if deal.offence else [])


@every_table(Game.NEWMARKET)
def test_honest_newmarket_draws_no_ruling_and_pays_as_by_result(preset, players):
    for deal, table in newmarket_deals(preset, players):
        played = score(";".join(deal.by_play()), **table)
        assert played == score(";".join(deal.by_result()), **table)
        assert not played["rulings"]


@every_table(Game.NEWMARKET)
@pytest.mark.parametrize("cheat", ["held-back", "not-lowest", "wrong-suit", "wrong-leader"])
def test_a_planted_newmarket_offence_is_reported(preset, players, cheat):
    planted = [
        (deal, table) for deal, table in newmarket_deals(preset, players, cheat) if deal.offence
    ]
    assert planted
    for deal, table in planted:
        assert (cheat, NAMES[deal.offence[1]]) in rulings(";".join(deal.by_play()), **table)
