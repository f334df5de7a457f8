import pytest

from companion.rules.all_fours.table import Phase
from companion.rules.events import NewDeal
from companion.services.play.habits import Counting, Way
from companion.ui.all_fours.receipt import moment, receipt
from companion.ui.table.interruptions import finish_answer
from companion.ui.table.steps import Command, Enter, Shape, Tone
from tests.helpers import scored
from tests.ui.finger import Finger

A, B = "Anna & Cia", "Bo & Dan"
CALLS = f"High to {B}", f"Low to {A}", f"Hang to {B}", f"Game to {B}"


def quick(body="", *args, **more):
    return Finger.at(body, *args, way=Way.QUICK, **more)


def score(finger):
    return finger.table.standing.score


def tags(finger):
    return [(tag.words, tag.side) for tag in receipt(finger.situation, finger.step).tags]


def test_guided_asks_one_question_at_a_time_and_takes_ten_taps_for_the_reference_deal():
    finger, asked = Finger.at(), []
    for name in (
        "Turn up the 6 of hearts",
        "Beg…",
        "Run the cards…",
        "Turn up other spades",
        "We'll say…",
        *CALLS,
        "Next deal",
    ):
        asked.append(finger.step.question)
        finger.press(name)
    assert asked == [
        "What did Anna turn up?",
        "Bo, stand or beg?",
        "Bo begs. Anna, give or run?",
        "What did Anna turn up now?",
        "How will you count?",
        "Who had High?",
        "Who had Low?",
        "Who captured the jack of trumps?",
        "Who had Game?",
        f"5–3 to {B}",
    ]
    assert (score(finger), finger.taps, finger.step.question) == (
        (3, 5),
        10,
        "What did Bo turn up?",
    )
    assert tags(finger) == [
        ("Kick 6♥ +2", 0),
        ("High +1", 1),
        ("Low +1", 0),
        ("Hung +3", 1),
        ("Game +1", 1),
    ]


@pytest.mark.parametrize(
    ("body", "hint"),
    [
        ("", "Deal six each, three at a time, then turn one up."),
        ("deal; turn 4H; run", "Deal three more each, then turn one up."),
        ("deal; turn 4H; turn 5H", "The same suit again. Deal three more each"),
        ("deal; turn 4H; turn 5H; turn 7H", "Turn up the last card without dealing."),
        ("deal; turn 4H; turn 5H; turn 7H; turn 8H", "The pack ran out, so the same dealer"),
        ("deal; turn 4H; turn 5S", "When all 9 tricks are played."),
    ],
)
def test_the_table_is_told_what_to_do_with_the_real_cards(body, hint):
    assert hint in Finger.at(body).step.hint


def test_give_and_run_say_what_follows_and_a_gift_that_may_not_win_says_why():
    give, run = Finger.at("deal; turn 4H; beg", header="Score: 3-9").step.rows[0]
    assert (give.detail, run.detail) == (
        f"Trumps stay. {B} → 10",
        "Three more cards each, and a new turn-up",
    )
    for finger, name in (
        (Finger.at("deal; turn 4H; beg", header="Score: 3-13"), "Give a point…"),
        (quick(header="Score: 3-13"), "Give a point"),
    ):
        assert (
            finger.press(name).told == f"A gift would win the game for {B}, so the dealer must run."
        )
        assert score(finger) == (3, 13)


def test_from_the_cards_comes_first_and_then_only_the_way_that_the_table_chose():
    def labels(finger):
        return [answer.label for row in finger.step.rows for answer in row]

    finger = Finger.at("deal; turn 4H; stand")
    assert labels(finger) == ["From the cards", "We'll say", "Trick by trick", "Card by card"]
    assert finger.step.rows[0][0].tone is Tone.MAIN
    finger.press("We'll say…", *CALLS, "Next deal", "Turn up other clubs", "Stand…")
    assert labels(finger.restart()) == ["Other way", "No trumps were out", A, B]
    assert len(labels(finger.press("Count another way"))) == 4


@pytest.mark.parametrize(
    ("taps", "question"),
    [
        (["From the cards…"], f"Did {B} capture nothing that counts?"),
        (["Trick by trick", f"Trick to {A}"], "Only 1 of 6 tricks entered. Is that all?"),
    ],
)
def test_cards_that_seem_too_few_are_counted_only_after_a_question(taps, question):
    finger = Finger.at("deal; turn 4H; stand", "pub").press(*taps, "jack of hearts", "Count")
    assert (finger.step.question, score(finger)) == (question, (0, 0))
    finger.press("Back to the cards", "Count", "Count as it is")
    assert (finger.step.question, score(finger)) == (f"All four to {A}!", (5, 0))


def test_a_card_moves_here_from_another_trick_and_a_second_tap_takes_it_out():
    finger = Finger.at("deal; turn 4H; stand").press("Trick by trick", f"Trick to {A}")
    finger.press("10 of spades", "ace of clubs", f"Trick to {B}", "king of clubs", "10 of spades")
    assert (finger.table.deal.game_totals(), finger.table.deal.tricks_won()) == ((4, 13), (1, 1))
    assert finger.press("10 of spades").table.deal.game_totals() == (4, 3)


def test_a_card_in_the_other_pile_moves_and_other_way_asks_before_it_clears_them():
    finger = Finger.at("deal; turn 4H; stand").press("From the cards…", "10 of spades")
    assert finger.press(f"Next: {B}", "10 of spades").table.deal.game_totals() == (0, 10)
    assert finger.press("Count another way").step.question == "Count another way?"
    assert finger.press("Back to the cards").table.deal.game_totals() == (0, 10)
    assert finger.press("Count another way", "Start again").table.deal.game_totals() == (0, 0)


def test_a_plain_deal_by_calls_takes_seven_taps_and_the_board_stands_over_the_first_call():
    finger = Finger.at("", "pub", counting=Counting.CALLS).press("Turn up other clubs", "Stand…")
    assert (finger.step.shape, finger.step.question) == (Shape.BOARD, "Who had High?")
    finger.press(f"High to {A}", f"Low to {B}")
    assert [name for name in finger.offered() if " to " in name] == [f"Jack to {A}", f"Jack to {B}"]
    finger.press(f"Jack to {A}", f"Game to {A}", "Next deal")
    assert (finger.taps, score(finger), finger.step.question) == (7, (3, 1), "What did Bo turn up?")


@pytest.mark.parametrize(
    ("reply", "shape"), [("Keep Guided", Shape.ROOMY), ("Try Quick", Shape.PAD)]
)
def test_quick_is_offered_once_after_a_game_by_calls(reply, shape):
    finger = Finger.at("deal; high Anna", header="Score: 13-0", counting=Counting.CALLS)
    assert "Try Quick?" in finger.press("The result", "Next game").step.question
    assert finger.press(reply).restart().step.shape is shape
    assert "Try Quick?" not in finger.step.question


@pytest.mark.parametrize("earlier", ["give", "renege Anna"])
def test_a_late_kick_that_wins_the_game_is_taken_on_the_pad(earlier):
    finger = quick(f"deal; {earlier}; high Bo", header="Score: 12-11").press("Kick: 6")
    assert (score(finger), finger.table.standing.winner) == ((14, 11), 0)


def test_the_four_points_appear_as_the_piles_fill_and_a_card_can_be_taken_out():
    finger = Finger.at("deal; turn 4H; stand").press("From the cards…")
    assert finger.press("Count").told.startswith("Tap the captured cards first")
    finger.press(
        "king of hearts",
        "10 of spades",
        f"Next: {B}",
        "jack of hearts",
        "ace of hearts",
        "3 of hearts",
    )
    assert tags(finger) == [("High A♥", 1), ("Low 3♥", None), ("Jack J♥", 1), ("Game 13–5", 0)]
    finger.press("ace of hearts", "Count")
    assert finger.step.question == "Who held the 3♥?"
    assert finger.undo().step.question == f"What did {B} capture?"
    finger.press("Count")
    finger.press(f"Held by {A}")
    assert score(finger) == (3, 1)


def test_a_card_too_many_says_why_and_the_way_out_works():
    finger = Finger.at("deal; turn 4H; stand", players=2).press("From the cards…")
    finger.press(
        *(
            f"{rank} of {suit}"
            for suit in ("spades", "clubs", "diamonds")
            for rank in ("ace", "king", "queen", "jack")
        )
    )
    assert "more than the 6 tricks" in finger.press("10 of spades").told
    assert "tap Other way" in finger.told
    finger.press(
        "Count another way",
        "Start again",
        "We'll say…",
        "High to Bo",
        "Low to Bo",
        "It was not out",
        "Game to Anna",
    )
    assert score(finger) == (1, 2)


def test_a_restart_while_entering_by_tricks_comes_back_to_the_same_step():
    finger = Finger.at("deal; turn 4H; stand").press(
        "Trick by trick", f"Trick to {B}", "ace of hearts"
    )
    before = finger.step
    finger.restart().habits = finger.habits._replace(counting=Counting.PILES)
    assert finger.step == before
    assert finger.press("10 of spades").table.deal.game_totals() == (0, 14)


def test_card_by_card_asks_about_the_beg_before_any_card_can_be_a_lead():
    finger = Finger.at(way=Way.CARD_BY_CARD).press("Turn up the 8 of hearts")
    assert finger.step.question == "Bo, stand or beg?"
    finger.press("Stand…", "9 of clubs")
    assert (finger.step.question, finger.step.hint) == (
        "Cia to play",
        "Clubs were led. Follow suit or trump.",
    )
    assert "entered already" in finger.press("9 of clubs").told


def test_a_ruling_that_is_put_off_comes_back_and_must_be_decided():
    finger = Finger.at("deal; turn 8H; play KS 4D QS 2S", players=2, way=Way.CARD_BY_CARD).press(
        "Later"
    )
    assert finger.step.question == "Bo leads"
    finger.press(
        "Count another way", "We'll say…", "High to Bo", "Low to Bo", "It was not out", "Game to Bo"
    )
    assert finger.step.question == "Renege by Anna"
    assert Command.PUT_OFF_RULING not in [answer.effect for answer in finger.step.answers]
    assert finger.press("Accept: 1 point").table.phase is Phase.BETWEEN_DEALS


@pytest.mark.parametrize("first_answer", ["Accept: 1 point", "Waive", "Later"])
def test_a_renege_that_turns_out_graver_is_raised_again(first_answer):
    finger = Finger.at("deal; turn 9S; play AS 3C 4S 5S KS 2S", way=Way.CARD_BY_CARD)
    finger.press(first_answer, "7 of spades", "8 of spades", "3 of hearts")
    assert finger.step.question == "Cia to play"
    finger.press("jack of spades")
    assert finger.step.question == "Renege by Cia"
    assert finger.press("Accept: the game").table.standing.winner == 1


@pytest.mark.parametrize(
    ("before", "tap", "words"),
    [
        ("deal", "turn 6H", "Kick! +2"),
        ("deal; turn 6H", "turn JS", "Kick! +3"),
        ("deal; turn 6H", "stand", None),
        ("deal; high Bo", "hang Bo", "Jack hung!"),
        ("deal; high Bo; low Bo; hang Bo", "game Anna", None),
        ("deal; high Bo; low Bo; jack Bo", "game Bo", "All four!"),
        ("adjust Bo: +13; deal", "high Bo", ""),
    ],
)
def test_a_kick_a_hung_jack_all_four_and_a_win_each_get_their_moment(before, tap, words):
    then, now = scored(before), scored(f"{before}; {tap}")
    found = moment(then.table, now.table, now.names)
    assert (found and found.words) == words


def test_a_session_cannot_be_ended_over_an_undecided_ruling():
    finger = Finger.at("deal; turn 8H; play KS 4D QS 2S", players=2, way=Way.CARD_BY_CARD)
    assert "not decided" in finish_answer(finger.press("Later").situation).effect.reason


def test_a_dealer_who_was_chosen_wrongly_can_be_chosen_again():
    finger = quick("deal; high Anna; low Anna; game Anna")
    for seat in (3, 2):
        finger.do(Enter(finger.situation.position.between_deals(NewDeal(seat))))
    assert finger.step.question == "Deal 2 · Cia deals"


def test_card_by_card_knows_that_the_turned_card_cannot_be_played():
    finger = Finger.at(way=Way.CARD_BY_CARD).press("Turn up the 8 of hearts", "Stand…")
    assert "The 8♥ was turned up" in finger.press("8 of hearts").told
