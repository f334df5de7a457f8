"""The referee's answers, against what typed files score and prove under each preset."""

import pytest

from companion.notation.options import presets
from companion.notation.text import BadLine
from companion.rules.table import Game
from companion.ui.games import screens_for
from tests.helpers import awards, rulings, score, scored


def answers(preset, body="", players=4):
    session = scored(body, preset, players)
    found = screens_for(session.names.game).disputes(session.table, session.names)
    return {dispute.question: f"{dispute.answer} {dispute.why}" for dispute in found}


def yes(condition):
    return "Yes." if condition else "No."


@pytest.mark.parametrize("preset", presets(Game.ALL_FOURS))
def test_all_fours_is_answered_as_it_is_scored(preset):
    said = answers(preset)
    target = int(presets(Game.ALL_FOURS)[preset]["target"])
    pitched = "May a gift win the game?" not in said
    # Hearts are trumps, and Anna leads the second trick.
    begun = f"deal; {'' if pitched else 'turn 8H;'} play 4H 5H 7H AH"
    checks = {
        "May I trump when I hold the suit?": yes(not rulings(f"{begun} KC 3H 2C 3C 9C", preset)),
        "May I play a trump under a higher one?": yes(
            not rulings(f"{begun} KC 9H 3H 2C AD 5D", preset)
        ),
    }
    piles = "deal; trumps H; took Anna: AH 2H JH; held Bo: 2H JH; count"
    low, jack = awards(piles, preset)[1:3]
    checks["Who gets Low?"] = "Whoever held it." if low[0] == 1 else "Whoever captures it."
    checks["An opponent took the jack of trumps"] = f"{jack[2]} point"
    tied = awards("deal; high Anna; low Anna; game tie", preset)[2:]
    checks["The cards count the same"] = "Game goes to Bo & Dan." if tied else "Nobody gets Game."
    close = f"Score: {target - 1}-{target - 1}"
    [(_side, first, _points)] = awards("deal; game Anna; low Anna; high Bo", preset, header=close)
    checks[f"More than one side would reach {target}"] = f"{first.capitalize()} counts first."
    [(_side, kind, points)] = awards("deal; renege Anna", preset)
    penalty = "the game" if kind == "forfeit" else f"{points} point"
    checks["Somebody did not follow suit"] = f"The opponents get {penalty}"
    table = scored("deal; misdeal; deal", preset).table
    checks["The cards were dealt wrongly"] = "The opponents get 1 point. " * table.standing.score[
        1
    ] + ("The deal passes." if table.deal.dealer else "The same dealer deals again.")
    if not pitched:
        try:
            checks["May a gift win the game?"] = yes(scored("deal; give", preset, header=close))
        except BadLine:
            checks["May a gift win the game?"] = "No."
        kicks = bool(awards("deal; turn 4H; turn JH", preset))
        assert ("still kicks" in said["The same suit was turned again"]) is kicks
        checks["The same suit was turned again"] = "Run the cards again."
    assert {question: said[question][: len(checks[question])] for question in said} == checks


def test_the_answers_follow_this_deals_trumps_and_a_house_rule():
    assert "or play clubs" in answers("pub", "deal; turn 2C")["May I trump when I hold the suit?"]
    assert "the 3♣" in answers("pub", "deal; turn 2C")["Who gets Low?"]
    barred = answers("yorkshire", "Option: trump-in = no")
    assert barred["May I trump when I hold the suit?"].startswith("No.")


@pytest.mark.parametrize("preset", presets(Game.NEWMARKET))
def test_newmarket_is_answered_as_it_is_paid(preset):
    said = answers(preset, "deal; play Bo: 2D")
    begun = "deal; play Bo: 2D"
    suits = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
    after_a_stop = said.pop("What may be led after a stop at the 2♦?").split(".")[0]
    for letter, suit in suits.items():
        is_fair = not rulings(
            f"{begun}; play Bo: 5{letter}; play Bo: 9{'CS'[letter == 'C']}", preset
        )
        assert (suit in after_a_stop) is (is_fair or letter in "SC"), suit
    paid = score("deal; out Bo; left Anna: 3; left Cia: 3; left Dan: 3", preset)["net"]
    unpaid = score("deal", preset)["net"]
    held_back = rulings(f"{begun}; play Bo: 5C; play Bo: 3D", preset)
    wrong_leader = rulings("deal; play Cia: 2D", preset)
    checks = {
        "May I hold back the next card?": yes(("held-back", "Bo") not in held_back),
        "May I lead any card of the suit?": yes(
            ("not-lowest", "Bo") not in rulings(f"{begun}; play Bo: 9C; play Bo: 4C", preset)
        ),
        "Who leads first?": "Bo." if wrong_leader else "Whoever has the lowest diamond.",
        "Does the ace follow the king?": yes(
            len(scored("deal; play Bo: KS AS", preset).table.deal.runs) == 1
        ),
        "Does a boodle pay as my last card?": yes(
            scored(
                "deal; play Bo: 9H TH JH QH KH AH", preset, 8, "Option: dead-hand = no"
            ).table.deal.won
        ),
        "What do I get for going out?": (
            "1 chip for each card" if paid["Anna"] == unpaid["Anna"] - 3 else "The kitty."
        ),
    }
    assert {question: said[question][: len(checks[question])] for question in said} == checks
