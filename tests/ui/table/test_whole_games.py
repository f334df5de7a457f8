"""Random games of every preset and size, played through the offered answers alone."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from companion.notation.options import presets
from companion.notation.reader import read_session
from companion.notation.writer import write_session
from companion.rules.all_fours.events import Give
from companion.rules.events import NewDeal
from companion.rules.games import rules_for
from companion.rules.table import Game, after, refusal
from companion.services.play.habits import Counting, Way
from companion.ui.games import screens_for
from companion.ui.table.steps import Command, Enter, Select, Shape, Tone
from companion.words.names import card_name
from tests.helpers import NAMES, scored
from tests.players import AllFoursDeal, NewmarketDeal, shuffles
from tests.ui.finger import Finger
from tests.ui.scorers import Scorer, spoken

WAYS = {
    "guided, by calls": ({}, Scorer.guided_by_calls),
    "guided, by piles": ({}, lambda scorer: scorer.guided_from_the_cards(Counting.PILES)),
    "guided, by tricks": ({}, lambda scorer: scorer.guided_from_the_cards(Counting.TRICKS)),
    "card by card": ({"way": Way.CARD_BY_CARD}, Scorer.card_by_card),
    "quick": ({"way": Way.QUICK}, Scorer.quick),
    "quick, with suits": ({"way": Way.QUICK, "suits": True}, Scorer.quick),
}


USUAL = {("pub", 3), ("trinidad", 4), ("seven-up", 2), ("yorkshire", 4), ("michigan", 4)}


def every_table(*games):
    tables = [
        pytest.param(preset, players, marks=[] if (preset, players) in USUAL else pytest.mark.slow)
        for game in games
        for preset in presets(game)
        for players in rules_for(game).PLAYERS
    ]
    return pytest.mark.parametrize(("preset", "players"), tables)


@every_table(Game.ALL_FOURS)
@settings(max_examples=3)
@given(random=shuffles)
def test_every_way_of_entering_a_game_scores_as_its_notation(preset, players, random):
    fingers = {
        name: Finger.at("", preset, players, **habits) for name, (habits, _how) in WAYS.items()
    }
    lines, table = [], fingers["quick"].table
    while table.standing.winner is None:
        deal = AllFoursDeal(random, table.deal.rules, players, dealer=table.next_dealer)
        turned = scored(";".join([*lines, *deal.opening[:2]]), preset, players).table
        gives = len(deal.turned) == 1 and random.random() < 0.3 and not refusal(turned, [Give()])
        for line in [*deal.opening, *["give"] * gives, *deal.by_calls()[len(deal.opening) :]]:
            if line == "deal" or table.standing.winner is None:
                lines.append(line)
                table = scored(";".join(lines), preset, players).table
        for name, finger in fingers.items():
            WAYS[name][1](Scorer(finger, deal, gives=gives))
            assert finger.table.standing == table.standing, name


@every_table(Game.NEWMARKET)
@settings(max_examples=3)
@given(random=shuffles)
def test_both_ways_of_entering_newmarket_pay_as_its_notation(preset, players, random):
    by_result, by_card = (
        Finger.at("", preset, players, way=way) for way in (Way.GUIDED, Way.CARD_BY_CARD)
    )
    lines, rules = [], by_result.table.deal.rules
    for dealer in range(2):
        deal = NewmarketDeal(random, rules, players, dealer=dealer)
        lines += deal.by_play()
        for finger in (by_result, by_card):
            finger.press("Next deal" if dealer else "Begin")
        for seat, card in deal.plays:
            if card in map(str, rules.boodle) and by_result.table.on_boodles:
                by_result.press(f"{spoken(card)}: …", f"{NAMES[seat]}: …")
            wanted = by_card.table.deal.wanted
            if wanted and card_name(wanted) == spoken(card):
                by_card.press(f"{NAMES[seat]}: …")
            else:
                by_card.press(*["Stop"] * bool(wanted), f"{NAMES[seat]}: …", spoken(card))
        by_result.press(f"{NAMES[deal.plays[-1][0]]}: …")
        for seat in by_result.table.deal.uncounted:
            left = len(deal.hands[seat])
            by_result.press(f"{left} card{'s' * (left > 1)} left")
        paid = scored(";".join(lines), preset, players).table.chips
        assert by_result.table.chips == by_card.table.chips == paid


def leads_on(finger, depth=3):
    """Some answer enters something, at once or after side questions."""
    effects = [answer.effect for answer in finger.offered().values()]
    if Command.END in effects or any(isinstance(effect, Enter) for effect in effects):
        return True
    for effect in (effect for effect in effects if depth and isinstance(effect, Select)):
        here = finger.trail.here
        finger.do(effect)
        found = leads_on(finger, depth - 1)
        if finger.trail.here != here:
            finger.undo()
        if found:
            return True
    return False


@every_table(*Game)
@settings(max_examples=4)
@given(random=shuffles)
def test_whatever_is_tapped_there_is_a_way_on_and_no_answer_is_refused(preset, players, random):
    finger = Finger.at("", preset, players)
    ways = list(screens_for(finger.names.game).WAYS)
    for tap in range(90):
        if tap == 0 or random.random() < 0.06:
            finger.habits = finger.habits._replace(
                way=random.choice(ways), suits=random.random() < 0.3
            )
            finger.restart()
        step, offered, position = finger.step, finger.offered(), finger.situation.position
        answers = list(step.answers)
        assert step.question
        assert leads_on(finger), step.question
        assert len({answer.name for answer in answers}) == len(answers)
        hotkeys = [answer.hotkey for answer in answers if answer.hotkey]
        assert len(hotkeys) == len(set(hotkeys))
        assert sum(answer.tone is Tone.MAIN for answer in answers) <= 1
        if finger.names.game is Game.ALL_FOURS and step.shape is Shape.ROOMY:
            assert len(answers) <= 20
        for answer in offered.values():
            if isinstance(answer.effect, Enter):
                assert not position.refusal(answer.effect.edit), answer.name
        finger.do(offered[random.choice(sorted(offered))].effect)
    exported = write_session(replace(finger.record, events=tuple(finger.events)))
    assert read_session(exported.encode(), "export").table.net == finger.table.net
    assert after(finger.tables[0], finger.events) == finger.table
    assert NewDeal() in finger.events
