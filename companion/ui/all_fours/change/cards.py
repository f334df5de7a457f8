"""The keys of Change for a deal that was counted from its cards."""

from collections.abc import Callable
from functools import partial

import flet as ft

from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.mending import Account
from companion.rules.all_fours.piles import matters
from companion.rules.all_fours.refusals import AllFoursCode
from companion.rules.all_fours.tricks import game_value
from companion.rules.cards import PACK, Card, Suit
from companion.rules.refusal import Refusal
from companion.ui.all_fours.change.points import side_key
from companion.ui.shell.window import Window
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.pickers import Key, card_key, choice_key, in_rows, key_rows, pack_rows
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import note, panel, text
from companion.words.language import _
from companion.words.names import Names, card_face, card_name

Parts = list[ft.Control | None]


def keys(
    window: Window, deal: Deal, names: Names, account: Chosen[Account], refused: Refusal | None
) -> Parts:
    opened = window.draft(lambda: Chosen(0), deal.piles)
    if not account.value.piles:
        return _as_played(deal, names, account, opened)
    choosing = _tricks if account.value.piles[0].trick else _piles
    now = account.value
    here = now.piles[opened.value]

    def key(card: Card) -> Key:
        taking = card_key(card, account.choosing(now.capturing(card, opened.value)))
        if card in here.cards:
            return taking._replace(look=palette().side(here.seat), chosen=True)
        for pile in (pile for pile in now.piles if card in pile.cards):
            moving = _("Move the {card} here").format(card=card_name(card))
            return taking._replace(look=palette().marked(pile.seat), spoken=moving)
        return taking

    return [
        *_holders(names, account, refused),
        choosing(deal, names, account, opened),
        key_rows(_cards_that_matter(deal, key)),
        note(_("Tap a card to put it here, or to take it out.")),
    ]


def _piles(deal: Deal, names: Names, account: Chosen[Account], opened: Chosen[int]) -> ft.Control:
    piles = [
        side_key(
            names,
            side,
            opened.choosing(side),
            _("Pile of {side}").format(side=names.side(side)),
            chosen=side == opened.value,
        )._replace(note=_("Cards count {total}").format(total=game_value(pile.cards)), rows=1)
        for side, pile in enumerate(account.value.piles)
    ]
    return key_rows([piles], 50)


def _tricks(deal: Deal, names: Names, account: Chosen[Account], opened: Chosen[int]) -> ft.Control:
    now = account.value
    tricks = _trick_keys(len(now.piles), opened)

    def add() -> None:
        opened.choose(len(now.piles))
        account.choose(now.with_another_trick())

    if len(now.piles) < deal.hand:
        tricks.append(Key("+", add, spoken=_("Add a trick")))
    winners = [
        side_key(
            names,
            side,
            account.choosing(now.won_by(opened.value, side)),
            _("Trick to {side}").format(side=names.side(side)),
            chosen=side == now.piles[opened.value].seat,
        )
        for side in range(deal.sides)
    ]
    title = text(_("Trick {number}").format(number=opened.value + 1), bold=True)
    return panel(title, key_rows([*in_rows(tricks, 6), winners]), spacing=4, padding=8)


def _trick_keys(count: int, opened: Chosen[int], starts: Callable[[int], int] = int) -> list[Key]:
    """`starts` gives what is opened for a trick, which lasts until the next trick's."""
    return [
        choice_key(
            str(trick + 1),
            opened.choosing(starts(trick)),
            chosen=starts(trick) <= opened.value < starts(trick + 1),
        )._replace(spoken=_("Trick {number}").format(number=trick + 1))
        for trick in range(count)
    ]


def _as_played(deal: Deal, names: Names, account: Chosen[Account], opened: Chosen[int]) -> Parts:
    """Here `opened` is a place among the cards played."""
    now = account.value

    def starts(trick: int) -> int:
        return sum(map(len, deal.tricks[:trick]))

    trick = max(number for number in range(len(deal.tricks)) if starts(number) <= opened.value)
    played = [
        card_key(now.played[place], opened.choosing(place))._replace(
            note=names[deal.played[place].seat],
            spoken=f"{names[deal.played[place].seat]}: {card_name(now.played[place])}",
            chosen=place == opened.value,
            look=palette().chosen if place == opened.value else None,
        )
        for place in range(starts(trick), starts(trick + 1))
    ]
    tricks = in_rows(_trick_keys(len(deal.tricks), opened, starts), 6)
    title = text(_("Trick {number}").format(number=trick + 1), bold=True)
    instead = _("Which card was played instead of the {card}?")
    return [
        panel(title, key_rows([*tricks, played]), spacing=4, padding=8),
        note(instead.format(card=card_face(now.played[opened.value]))),
        key_rows(
            pack_rows(
                lambda card: card_key(card, account.choosing(now.playing(opened.value, card)))
            )
        ),
    ]


def _holders(names: Names, account: Chosen[Account], refused: Refusal | None) -> Parts:
    """One question for each card whose holder the count has needed."""
    now = account.value
    captured = {card for pile in now.piles for card in pile.cards}
    cards = [card for card in now.holders if card in captured]
    if refused and refused.code is AllFoursCode.WHO_HELD:
        cards += [card for card in refused.facts.values() if isinstance(card, Card)]
    return [_holder(names, account, card) for card in cards]


def _holder(names: Names, account: Chosen[Account], card: Card) -> ft.Control:
    now = account.value
    spoken = partial(_("The {card} held by {side}").format, card=card_name(card))
    sides = [
        side_key(
            names,
            side,
            account.choosing(now.held_by(card, side)),
            spoken(side=names.side(side)),
            chosen=now.holders.get(card) == side,
        )
        for side in range(len(names.sides))
    ]
    question = text(_("Who held the {card}?").format(card=card_face(card)), bold=True)
    return panel(question, key_rows([sides]), spacing=4, padding=8)


def _cards_that_matter(deal: Deal, key: Callable[[Card], Key]) -> list[list[Key]]:
    """Every trump, then the other cards that count for Game."""
    suits = sorted(Suit, key=lambda suit: suit is not deal.trump)
    trumps, *others = (
        [key(card) for card in reversed(PACK) if card.suit is suit and matters(deal, card)]
        for suit in suits
    )
    return [*in_rows(trumps), *others]
