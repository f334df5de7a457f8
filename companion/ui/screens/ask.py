"""Settling arguments. Nothing asked here is entered in the session."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import flet as ft

from companion.rules.all_fours import table as all_fours
from companion.rules.all_fours.tricks import GAME_VALUES, best_card, game_value, legality
from companion.rules.cards import Card, Suit
from companion.rules.newmarket.leads import may_play
from companion.rules.session import Table
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.surface import palette
from companion.ui.widgets.buttons import button, link
from companion.ui.widgets.keys import Key
from companion.ui.widgets.pickers import card_key, pack_rows, still_keys
from companion.ui.widgets.text import heading, note, on_slate, panel, text
from companion.words.language import _
from companion.words.names import SYMBOLS, card_face, card_faces, suit_name
from companion.words.options import in_a_line
from companion.words.rulebook import lead_words, legality_words, rulebook, why_it_wins

BEFORE, CARD, HAND = range(3)


@dataclass
class _Question:
    trump: Suit | None = None
    cards: list[list[Card]] = field(default_factory=lambda: [[], [], []])
    filling: int = BEFORE


def ask(app: App, session: int) -> Screen:
    live = app.repository.live_session(session)

    def item(title: str, detail: str, screen: str) -> ft.Control:
        return link(title, detail, partial(app.go, f"/table/{session}/ask/{screen}"))

    body = [item(_("May I play this?"), _("Pick the cards, get the answer and the reason"), "play")]
    if isinstance(live.table, all_fours.Table):
        body.append(
            item(_("Who wins this trick?"), _("Pick the cards in the order played"), "trick")
        )
        body.append(item(_("Game counter"), _("Adds up a pile of captured cards"), "count"))
    body.append(item(_("The rules at this table"), in_a_line(live.setup.rules), "rules"))
    return Screen(_("Ask the referee"), body)


def may_i_play(app: App, session: int) -> Screen:
    table = app.repository.live_session(session).table
    question = app.draft(partial(_from_table, table))
    before, card, hand = question.cards
    allowed, why = None, _("Pick what is on the table, then the card, then the rest of the hand.")
    if isinstance(table, all_fours.Table):
        room, first = table.deal.players - 1, _("The trick")
        if question.trump is None:
            why = _("Which suit is trumps?")
        elif card:
            answer = legality(card[0], hand, before, question.trump, table.deal.rules)
            allowed, why = answer.allowed, legality_words(answer, before)
    else:
        room, first = 1, _("Last card")
        if card:
            lead, instead = may_play(card[0], hand, before[0] if before else None, table.deal.rules)
            allowed, why = lead.allowed, lead_words(lead, instead, table.deal.rules)
    groups = [
        Key(
            label,
            partial(setattr, question, "filling", group),
            palette().side(group) if group == question.filling else palette().marked(group),
            note=card_faces(question.cards[group]) or "–",
            size=15,
            chosen=group == question.filling,
        )
        for group, label in enumerate([first, _("My card"), _("I also hold")])
    ]

    def add(picked: Card) -> None:
        group = question.cards[question.filling]
        group.append(picked)
        if question.filling != HAND and len(group) >= (room, 1)[question.filling]:
            del group[: -(room, 1)[question.filling]]
            question.filling += 1

    title = "?" if allowed is None else _("Yes") if allowed else _("No")
    trumps = _trumps(question) if isinstance(table, all_fours.Table) else None
    body = [_answer(title, why), trumps, still_keys([groups], 50), *_picker(question, add)]
    return Screen(_("May I play this?"), body)


def who_wins(app: App, session: int) -> Screen:
    table = app.repository.live_session(session).table
    question = app.draft(partial(_from_table, table))
    trick = question.cards[BEFORE]
    if question.trump is None:
        answer = _answer("?", _("Which suit is trumps?"))
    elif not trick:
        answer = _answer("?", _("Pick the cards in the order played"))
    else:
        best = card_face(best_card(trick, question.trump))
        answer = _answer(_("The {card} wins").format(card=best), why_it_wins(trick, question.trump))

    def add(picked: Card) -> None:
        trick[:] = [*trick, picked] if len(trick) < len(table.seated) else [picked]

    shown = text(card_faces(trick) or " ", 20, bold=True, centre=True)
    return Screen(
        _("Who wins this trick?"), [answer, _trumps(question), shown, *_picker(question, add)]
    )


def game_counter(app: App, session: int) -> Screen:
    question = app.draft(_Question)
    pile = question.cards[BEFORE]
    sum_of = " + ".join(str(GAME_VALUES[card.rank]) for card in pile)
    answer = _answer(str(game_value(pile)), sum_of or _("Ten 10, ace 4, king 3, queen 2, jack 1"))
    key = partial(_key, question, pile.append)
    keys = still_keys([[key(Card(rank, suit)) for rank in GAME_VALUES] for suit in Suit], 56)
    return Screen(_("Game counter"), [answer, keys, button(_("Clear"), pile.clear)])


def rules(app: App, session: int) -> Screen:
    body: list[ft.Control] = []
    for title, lines in rulebook(app.repository.live_session(session).setup.rules):
        body += [heading(title), panel(*map(text, lines))]
    return Screen(_("The rules at this table"), body)


def _from_table(table: Table) -> _Question:
    """Starts from what the app knows of the deal, so that there is less to pick."""
    if table.between_deals:
        return _Question()
    if isinstance(table, all_fours.Table):
        trump, before = table.deal.trump, [card for _seat, card in table.deal.on_table]
    else:
        trump, before = None, [run[-1].card for run in table.deal.runs[-1:]]
    return _Question(trump, [before, [], []], CARD if before else BEFORE)


def _answer(title: str, why: str) -> ft.Control:
    answer = on_slate(title, why, size=30)
    answer.padding = 8
    # Room for the longest reason, so that the cards below stay where they are.
    answer.content = ft.Row(
        [ft.Container(height=96), ft.Container(answer.content, expand=True)], spacing=0
    )
    return answer


def _trumps(question: _Question) -> ft.Control:
    keys = [
        Key(
            SYMBOLS[suit],
            partial(setattr, question, "trump", suit),
            palette().accent if suit is question.trump else None,
            _("Trumps: {suit}").format(suit=suit_name(suit)),
            size=22,
            chosen=suit is question.trump,
        )
        for suit in Suit
    ]
    return still_keys([[Key(_("Trumps"), look=palette().bare, size=15), *keys]])


def _key(question: _Question, add: Callable[[Card], None], card: Card) -> Key:
    for group, cards in enumerate(question.cards):
        if card in cards:
            picked = card_key(card, partial(cards.remove, card), palette().side(group))
            return replace(picked, chosen=True)
    return card_key(card, partial(add, card))


def _picker(question: _Question, add: Callable[[Card], None]) -> list[ft.Control]:
    return [
        still_keys(pack_rows(partial(_key, question, add))),
        note(_("Tap a card again to take it back.")),
    ]
