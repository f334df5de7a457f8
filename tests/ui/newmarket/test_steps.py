import pytest

from companion.rules.events import End
from companion.services.play.habits import Way
from companion.ui.table.steps import Command
from companion.words.newmarket.entries import tap_words
from tests.helpers import scored
from tests.ui.finger import Finger


def test_it_says_how_to_begin():
    step = Finger.at("", "swedish").step
    assert step.question == "Lay out the four boodle cards"
    assert step.hint == "Take A♥ K♦ Q♠ J♣ from a second pack. Hand out 50 chips each."


@pytest.mark.parametrize(
    ("body", "rules", "players", "question", "hint"),
    [
        (
            "deal",
            "swedish",
            4,
            "Anna deals 13 each",
            "All ante first: 1 chip on each card. Bo leads.",
        ),
        (
            "deal",
            "swedish",
            5,
            "Anna deals 10 each",
            "All ante first: 1 chip on each card. Set 2 cards aside.",
        ),
        (
            "deal",
            "michigan",
            5,
            "Anna deals 8 or 9 each",
            "All ante first: 1 chip on each card, the dealer 2. 8 go to",
        ),
        (
            "deal",
            "british",
            3,
            "Anna deals 13 each",
            "All ante first: 1 chip on each card, 1 to the kitty. 13 go to a spare hand, "
            "the dead hand. The lowest diamond leads.",
        ),
        ("deal; out Bo; left Anna: 1; deal", "swedish", 2, "Bo deals 26 each", "Anna leads."),
        (
            "deal; out Bo; left Anna: 1; join Eva; deal",
            "swedish",
            2,
            "Bo deals 17 each",
            "Ante from Eva: 1 chip on each card.",
        ),
    ],
)
def test_each_deal_says_the_ante_if_one_is_due_how_many_cards_and_who_leads(
    body, rules, players, question, hint
):
    step = Finger.at(body, rules, players).step
    assert (step.question, step.hint[: len(hint)]) == (question, hint)


def test_a_deal_with_one_boodle_takes_seven_taps_and_ends_with_the_chips_to_move():
    finger = Finger.at("", "swedish").press("Begin", "jack of clubs…", "Cia: …", "Dan: …")
    assert finger.step.question == "How many cards has Bo left?"
    step = finger.press("2 cards left", "3 cards left", "5 cards left").step
    assert (finger.taps, step.question) == (7, "Dan went out and collects 10")
    assert [payer.name for payer in step.rows[0]] == ["Bo pays 2.", "Cia pays 3.", "Anna pays 5."]
    assert step.hint == "12 chips stay on the table."


@pytest.mark.parametrize("body", ["deal; out Bo; left Anna: 1", "deal; out Bo; left Anna: 1; deal"])
def test_tapping_a_boodle_card_twice_enters_nothing_and_the_session_can_end(body):
    finger = Finger.at(body, "swedish", 2)
    entered = list(finger.events)
    finger.press("ace of hearts…", "ace of hearts…")
    assert finger.events == entered
    assert finger.offered()["Finish"].effect is Command.END


def test_an_empty_deal_never_bars_an_end_and_its_antes_go_back():
    position = Finger.at("deal; out Bo; deal", "british", 2).situation.position
    assert (
        position.after(position.between_deals(End()))
        == Finger.at("deal; out Bo; end", "british", 2).table
    )


def test_staking_goes_on_until_done():
    finger = Finger.at("deal", "swedish").press(
        "Stake more", "ace of hearts…", "Bo: …", "Bo: …", "Done"
    )
    assert (finger.table.stacks[1], finger.step.question) == (44, "Anna deals 13 each")


def test_card_by_card_the_next_lead_calls_the_stop_and_a_ruling_can_be_changed():
    finger = Finger.at("deal", "swedish", way=Way.CARD_BY_CARD).press("First card", "9 of clubs")
    assert finger.step.question == "Who has the 10♣?"
    finger.press("king of hearts", "Cia: …", "10 of clubs")
    assert finger.step.question == "Card held back by Cia"
    finger.press("Change", "Dan: …", "2 chips", "Accept: Dan pays 2 chips each")
    assert finger.table.stacks == {0: 48, 1: 48, 2: 52, 3: 40}


def test_what_can_happen_next_is_a_key():
    finger = Finger.at("deal", "swedish")
    finger.press("A boodle is won. 16 chips are waiting", "jack of clubs", "Cia")
    assert (finger.step.question, finger.table.stacks[2]) == ("Play on", 50)
    finger.press("Somebody is out…", "Dan")
    assert finger.step.question == "How many cards has Bo left?"


def test_nothing_offers_a_boodle_when_all_are_empty():
    finger = Finger.at("deal; boodle Bo: AH KD QS JC; out Bo; left Anna: 1; deal", "swedish", 2)
    names = " ".join(answer.name for answer in finger.step.answers)
    assert "boodle" not in names + finger.step.hint and "hearts" not in names


@pytest.mark.parametrize(
    ("changes", "titles"),
    [
        ({}, [3, 3, 3, 6]),
        ({2: "join Dan"}, [3, 3, 6, 6, 6, 6, 10]),
        ({1: "leave Bo"}, [3, 2, 4, 4]),
        ({3: "join Dan"}, [3, 3, 3, 7, 7, 7, 7, 11]),
    ],
)
def test_the_count_of_deals_until_all_have_dealt_equally_is_true_and_ends(changes, titles):
    body, last_deals = "", []
    for done in range(len(titles)):
        body += f"{changes.get(done, '')}; deal; out Anna;"
        table = scored(body, "british", 3, "Dealer: Cia").table
        last_deals.append(table.deal.number + table.deals_to_even)
    assert last_deals == titles


@pytest.mark.parametrize(
    ("tap", "words"),
    [
        ("join Fia", "Fia joined, and takes 50 chips"),
        ("leave Eva", "Eva left the table"),
        (
            "pay Bo: 2 to Anna; pay Bo: 2 to Cia; pay Bo: 2 to Dan; pay Bo: 2 to Eva",
            "Bo pays 2 chips each to Anna, Cia, Dan and Eva",
        ),
    ],
)
def test_the_receipt_says_all_that_must_be_done(tap, words):
    played = "deal; out Bo"
    before, now = (
        scored(body, "swedish", 5, "Option: per-card = 0") for body in (played, f"{played}; {tap}")
    )
    assert tap_words(before.table, now.record.events[2:], now.names) == words


def test_once_every_boodle_is_empty_one_key_has_everybody_ante_again():
    won = "deal; boodle Bo: AH KD QS JC; out Bo; left Anna: 1; left Cia: 1; deal"
    assert "All ante again" not in Finger.at("deal", "swedish", 3).offered()
    finger = Finger.at(won, "swedish", 3).press("All ante again")
    assert [finger.table.chips[card] for card in finger.table.deal.rules.boodle] == [3] * 4
    assert "All ante again" not in finger.offered()
