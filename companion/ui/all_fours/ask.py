"""Settling arguments at All Fours."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.marking import N_
from companion.rules.all_fours.table import Table
from companion.rules.all_fours.tricks import GAME_VALUES, best_card, game_value, legality
from companion.rules.cards import Card, Suit, as_in_a_hand
from companion.ui.shell.window import Window
from companion.ui.table import questions
from companion.ui.table.forms import session_at
from companion.ui.table.questions import BEFORE, Body, CardQuestion, answer
from companion.ui.table.steps import Effect, Photograph, Select
from companion.ui.widgets.buttons import button, side_by_side
from companion.ui.widgets.pickers import Key, key_rows
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import text
from companion.words.all_fours.rulebook import legality_words, why_it_wins
from companion.words.language import _
from companion.words.names import SYMBOLS, card_face, card_faces, suit_name


def may_i_play(window: Window, session: int) -> Body:
    table = session_at(window, session, Table)[1].table
    question = window.draft(partial(_from_table, table))
    before, card, hand = question.rows
    if question.trump is None:
        verdict = answer("?", _("Which suit is trumps?"))
    elif card:
        found = legality(card[0], hand, before, question.trump, table.deal.rules)
        verdict = questions.verdict(legality_words(found, before), allowed=found.allowed)
    else:
        verdict = questions.no_verdict_yet()
    return questions.may_i_play(question, _("The trick"), verdict, _trumps(question))


def who_wins(window: Window, session: int) -> Body:
    table = session_at(window, session, Table)[1].table
    question = window.draft(partial(_from_table, table))
    trick = question.rows[BEFORE]
    if question.trump is None:
        said = answer("?", _("Which suit is trumps?"))
    elif not trick:
        said = answer("?", _("Pick the cards in the order played"))
    else:
        best = card_face(best_card(trick, question.trump))
        said = answer(_("The {card} wins").format(card=best), why_it_wins(trick, question.trump))

    def add(picked: Card) -> None:
        if len(trick) == table.deal.players:
            trick.clear()
        trick.append(picked)

    shown = text(card_faces(trick) or " ", 20, bold=True, centre=True)
    return [said, _trumps(question), shown, *questions.picker(question, add)]


def game_counter(window: Window, session: int) -> Body:
    question = window.draft(lambda: CardQuestion(0))
    pile = question.rows[BEFORE]
    sum_of = " + ".join(str(GAME_VALUES[card.rank]) for card in pile)
    said = answer(str(game_value(pile)), sum_of or _("Ten 10, ace 4, king 3, queen 2, jack 1"))
    key = partial(questions.picking_key, question, pile.append)
    keys = key_rows([[key(Card(rank, suit)) for rank in GAME_VALUES] for suit in Suit], 56)
    clear = button(_("Clear"), pile.clear)
    if window.context.has_camera:
        return [said, keys, side_by_side(clear, _photo_key(window, session, pile))]
    return [said, keys, clear]


QUESTIONS = {
    N_("May I play this?"): may_i_play,
    N_("Who wins this trick?"): who_wins,
    N_("Add up a pile"): game_counter,
}


def _photo_key(window: Window, session: int, pile: list[Card]) -> ft.Control:
    from companion.ui.camera.screen import check_photo, get_ready

    counting = as_in_a_hand(Card(rank, suit) for rank in GAME_VALUES for suit in Suit)

    def confirming(cards: Sequence[Card]) -> Effect:
        pile[:] = [card for card in counting if card in cards]
        return Select()

    players = session_at(window, session, Table)[1].table.deal.players
    photograph = Photograph(_("Add up a pile"), counting, (), confirming, trick=players)
    taking = window.pickers.photo(partial(check_photo, window, session, photograph, None))
    return button(_("Take a photo"), partial(get_ready, window), in_browser=taking)


def _from_table(table: Table) -> CardQuestion:
    deal = table.deal
    room = table.deal.players - 1
    if table.between_deals:
        return CardQuestion(room)
    return questions.starting_from([card for _seat, card in deal.on_table], room, deal.trump)


def _trumps(question: CardQuestion) -> ft.Control:
    keys = [
        Key(
            SYMBOLS[suit],
            partial(question.name_trumps, suit),
            palette().accent if suit is question.trump else None,
            _("Trumps: {suit}").format(suit=suit_name(suit)),
            size=22,
            chosen=suit is question.trump,
        )
        for suit in Suit
    ]
    return key_rows([[Key(_("Trumps"), look=palette().bare, size=15), *keys]])
