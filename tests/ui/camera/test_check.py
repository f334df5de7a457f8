"""A reading is checked by the rules, corrected and confirmed, with no picture and no browser."""

from types import SimpleNamespace

import flet as ft
import pytest

from companion.notation.values import read_cards
from companion.services.camera.reading import Reading, Sighting
from companion.services.play.habits import Counting
from companion.ui.camera import screen
from companion.ui.camera.check import Check
from companion.ui.widgets import surface, theme
from companion.ui.widgets.tap_guard import TapGuard
from tests.ui.finger import Finger


def counting(body="deal; turn 6H; stand", **more):
    return Finger.at(body, camera=True, **more).press("From the cards…")


def photo(finger, sure, *doubtful):
    marks = [
        Sighting(place, 0, 0, (card,), sure=True) for place, card in enumerate(read_cards(sure))
    ]
    marks += [Sighting(0, 1, 0, read_cards(cards), sure=False) for cards in doubtful]
    return Check(Reading(marks, ""), finger.offered()["Take a photo"].effect)


def confirm(finger, check):
    assert not check.doubts
    finger.do(check.pile.confirming(check.cards))


def piles(finger):
    return {str(card): side for card, side in finger.table.deal.captors().items()}


def card(text):
    return read_cards(text)[0]


def words_on_screen(check):
    """All that is written or spoken under the photo."""
    window = SimpleNamespace(
        palette=theme.DARK,
        text_scale=1,
        guard=TapGuard(),
        width=390,
        has_two_columns=False,
        device=SimpleNamespace(size=(390, 844)),
    )
    surface.current.set(window)
    opened = SimpleNamespace(width=4, height=3, preview=b"")
    shown = screen._checking(window, SimpleNamespace(pile=check.pile), opened, check, ft.Text())
    return [words for control in shown.beside for words in words_in(control)]


def words_in(control):
    if isinstance(control, ft.Text):
        yield from filter(None, (control.value, control.semantics_label))
    elif control is not None:
        for inner in getattr(control, "controls", [getattr(control, "content", None)]):
            yield from words_in(inner)


def test_there_is_no_key_where_no_photo_can_be_read():
    assert (
        "Take a photo" not in Finger.at("deal; turn 6H; stand").press("From the cards…").offered()
    )


def test_two_photos_score_as_tapped_cards_do_and_the_holder_is_still_asked():
    finger = counting()
    first = photo(finger, "AH 3H TS 4C")
    assert (first.hidden, finger.table.deal.piles) == ("", ())
    confirm(finger, first)
    assert finger.step.question == "What did Bo & Dan capture?"
    confirm(finger, photo(finger, "9H KC 2S 5S"))
    finger.press("Count")
    assert finger.step.question == "Who held the 3♥?"
    finger.press("Held by Bo & Dan")
    typed = "deal; turn 6H; stand; took Anna: AH 3H TS; took Bo: 9H KC; held Bo: 3H; count"
    assert finger.table.standing == Finger.at(typed).table.standing


def test_a_turned_up_card_cannot_be_kept_and_one_in_the_other_pile_can_be_moved():
    finger = counting()
    confirm(finger, photo(finger, "AH 3H TS KC"))
    check = photo(finger, "6H KC 9H 2S")
    turned, taken = check.doubts
    assert (turned.question, turned.choices) == ("The 6♥ was turned up, so it is in no pile.", [])
    assert taken.question == "The K♣ is already in the pile of Anna & Cia."
    assert check.cards == list(read_cards("2S 9H"))
    check.answer(turned.mark, None)
    check.answer(taken.mark, card("KC"))
    assert "3 cards are not a whole number of tricks" in check.hidden
    confirm(finger, check)
    assert piles(finger) == {"AH": 0, "3H": 0, "TS": 0, "KC": 1, "9H": 1}


def test_a_key_that_moves_a_card_from_the_other_pile_says_so():
    finger = counting()
    confirm(finger, photo(finger, "AH 3H TS KC"))
    words = words_on_screen(photo(finger, "KC 9H", "QS"))
    assert words.count("Move here") == 1
    assert words.count("Move") == 4  # among the cards to add
    assert "Move the king of clubs here from the other pile" in words
    assert "It is the queen of spades" in words


def test_advice_on_the_light_stands_over_the_cards_that_were_read():
    check = photo(counting(), "AH 3H")
    words = words_on_screen(Check(check.reading._replace(advice="It is dark."), check.pile))
    assert words[0] == "It is dark."
    assert "Remove the ace of hearts" in words


def test_a_doubtful_card_counts_only_once_it_is_named_and_is_asked_about_if_it_matters():
    check = photo(counting(), "AH 3H", "QS QC", "7S 7C")
    [doubt] = check.doubts
    assert (doubt.question, doubt.choices) == ("Is this the Q♠?", list(read_cards("QS QC")))
    assert (check.cards, check.hidden) == (list(read_cards("AH 3H")), "")
    check.add(card("QC"))
    assert not check.doubts and check.named[doubt.mark] == card("QC")


def test_a_card_that_is_put_in_after_one_is_taken_out_takes_its_mark():
    check = photo(counting(), "AH 3H")
    check.remove(card("3H"))
    check.add(card("8H"))
    check.add(card("KS"))
    assert list(check.named.values()) == list(read_cards("AH 8H"))
    assert check.cards == list(read_cards("KS AH 8H"))


def test_a_photo_adds_to_tapped_cards_and_can_take_one_out():
    finger = counting().press("ace of hearts", "king of clubs")
    check = photo(finger, "AH 3H 4S")
    assert check.hidden == ""
    check.remove(card("KC"))
    confirm(finger, check)
    assert piles(finger) == {"AH": 0, "3H": 0}


def test_a_pile_with_nothing_that_counts_moves_on_and_too_many_cards_are_refused():
    finger = counting()
    confirm(finger, photo(finger, "2S 3S 4S 5S"))
    assert (piles(finger), finger.step.question) == ({}, "What did Bo & Dan capture?")
    confirm(
        finger,
        photo(
            finger, " ".join(str(one) for one in photo(finger, "").pile.offered if str(one) != "6H")
        ),
    )
    assert not piles(finger) and "more than the 6 tricks" in finger.told


def test_a_trick_is_photographed_too():
    finger = Finger.at("deal; turn 6H; stand; trick Bo: AH", camera=True, counting=Counting.TRICKS)
    check = photo(finger, "AH 3H TS 4C")
    confirm(finger, check)
    assert piles(finger) == {"AH": 1, "3H": 1, "TS": 1}
    check = photo(finger, "AH 3H TS 4C")
    check.remove(card("TS"))
    confirm(finger, check)
    assert piles(finger) == {"AH": 1, "3H": 1}


@pytest.mark.parametrize(("keep", "pile"), [(True, {"AH", "TC", "KD"}), (False, {"AH", "KD"})])
def test_a_second_photo_of_a_pile_asks_whether_it_replaces_it_or_adds_to_it(keep, pile):
    finger = counting()
    confirm(finger, photo(finger, "AH TC"))
    again = photo(finger.press("Pile of Anna & Cia"), "AH KD")
    assert again.from_before == [card("TC")]
    again.keep_earlier(keep=keep)
    confirm(finger, again)
    assert (again.from_before, set(piles(finger))) == ([], pile)
