"""Reading a photo, and the screen on which its cards are corrected and confirmed."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.problem import Problem
from companion.rules.cards import Card, Suit
from companion.services.camera import reading
from companion.services.camera.looks import Photo
from companion.services.store.sessions import Stale
from companion.ui.camera.check import Check, Doubt
from companion.ui.camera.marked_photo import marked_photo
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.steps import Effect, Photograph
from companion.ui.widgets.buttons import button, main_button, refusing, side_by_side
from companion.ui.widgets.pickers import ACROSS, Key, card_key, in_rows, key_rows
from companion.ui.widgets.surface import palette
from companion.ui.widgets.text import caption, note, on_slate, panel, text
from companion.ui.widgets.theme import MARGIN
from companion.words.language import _, ngettext
from companion.words.names import card_faces, card_name

Perform = Callable[[Effect], Awaitable[None]]


@dataclass
class _InHand:
    """It goes when the screen is left, and the photo with it."""

    route: routes.Photo
    pile: Photograph
    perform: Perform | None
    fetched: float | None = None  # the share of the reader, while it is on its way
    trouble: str = ""
    read: tuple[Photo, Check] | None = None


def get_ready(window: Window) -> None:
    """While the photo is being taken."""

    async def load() -> None:
        with suppress(Problem):  # it is tried again, and told, when the photo comes
            await window.context.card_reader.load(lambda _share: None)

    window.actions.later(load)


async def check_photo(
    window: Window, session: int, pile: Photograph, perform: Perform | None, data: bytes
) -> None:
    work = _InHand(routes.Photo(session), pile, perform)
    window.navigator.forget_drafts(work.route)
    window.draft(lambda: work, route=work.route)
    await window.go(work.route)

    async def redraw() -> None:
        if window.navigator.held(_InHand) is work:
            await window.draw()

    def progress(share: float) -> None:
        fetched = int(share * 20) / 20 if share < 1 else None
        if fetched != work.fetched:
            work.fetched = fetched
            window.actions.later(redraw)

    try:
        runtime = window.context.card_reader
        await runtime.load(progress)
        opened = await reading.open_photo(runtime, data)
        work.read = opened, Check(await reading.read(opened), pile)
    except Problem as problem:
        work.trouble = str(problem)
    await redraw()


def photo(window: Window, _session: int) -> Screen:
    if (work := window.navigator.held(_InHand)) is None:
        gone = on_slate(_("No cards"), _("The photo is not kept."))  # as after a reload
        return Screen(_("Photo"), [gone], [main_button(_("Go back"), window.back)])
    taking = window.pickers.photo(
        partial(check_photo, window, work.route.session, work.pile, work.perform)
    )
    if work.read and work.read[1].reading.marks:
        again = button(_("New photo"), partial(get_ready, window), in_browser=taking)
        return _checking(window, work, *work.read, again)
    if not (work.read or work.trouble):
        return Screen(work.pile.title, [_waiting(work.fetched)], part="waiting")
    body = [on_slate(_("No cards"), work.read[1].reading.advice if work.read else work.trouble)]
    if work.read:
        body.append(ft.Container(marked_photo(*work.read, _room(window))))
    again = button(_("New photo"), partial(get_ready, window), palette().accent, in_browser=taking)
    return Screen(
        work.pile.title, body, [side_by_side(button(_("Tap them in"), window.back), again)]
    )


def _waiting(fetched: float | None) -> ft.Control:
    if fetched is None:
        return on_slate(_("Reading…"), _("The photo is not kept."))
    bar = ft.ProgressBar(fetched, bar_height=8, color=palette().ink, bgcolor=palette().key)
    words = _("Fetching the card reader: {share}%").format(share=round(fetched * 100))
    return panel(text(words, 18, bold=True), bar, note(_("Only this once. Then it works offline.")))


def _room(window: Window) -> tuple[float, float]:
    return window.width - 2 * MARGIN, window.device.size[1] * (
        0.75 if window.has_two_columns else 0.36
    )


def _checking(
    window: Window, work: _InHand, opened: Photo, check: Check, again: ft.Control
) -> Screen:
    cards = check.cards
    doubts = check.doubts

    async def confirm() -> None:
        effect = work.pile.confirming(cards)
        try:
            if work.perform:
                await work.perform(effect)
        except Stale:  # the pile that this was for is no longer what the table has
            await window.back()
            raise
        await window.back()

    row = [
        card_key(card, partial(check.remove, card))._replace(
            spoken=_("Remove the {card}").format(card=card_name(card))
        )
        for card in cards
    ]
    advice = check.reading.advice
    beside = [
        panel(text(advice, bold=True)) if advice else None,
        _replace_or_add(check) if check.from_before else None,
        *(_doubt(check, doubt) for doubt in doubts),
        panel(text(check.hidden, bold=True)) if check.hidden else None,
        note(_("Tap a card that is wrong to take it out.")),
        key_rows(in_rows(row)),
        caption(_("Which card is it?") if check.changing else _("Add a card")),
        key_rows(_adding_rows(check)),
    ]
    label = ngettext("Confirm {n} card", "Confirm {n} cards", len(cards))
    is_open = doubts or check.from_before
    action = refusing(_("Answer the question under the photo first.")) if is_open else confirm
    footer = [side_by_side(again, main_button(label, action))]
    body = [marked_photo(opened, check, _room(window))]
    return Screen(work.pile.title, body, footer, beside=beside, part=f"read {id(check)}")


def _replace_or_add(check: Check) -> ft.Control:
    words = _("The pile already has {cards}, which this photo does not show.")
    keys = [
        Key(_("Replace the pile"), partial(check.keep_earlier, keep=False), size=14),
        Key(_("Add to it"), partial(check.keep_earlier, keep=True), size=14),
    ]
    question = text(words.format(cards=card_faces(check.from_before)), 17, bold=True)
    return panel(question, key_rows([keys]))


def _doubt(check: Check, doubt: Doubt) -> ft.Control:
    keys = [_choice_key(check, doubt, card) for card in doubt.choices]
    neither = Key(_("Leave it out"), partial(check.answer, doubt.mark, None), size=14)
    return panel(text(doubt.question, 17, bold=True), key_rows([[*keys, neither]]))


def _choice_key(check: Check, doubt: Doubt, card: Card) -> Key:
    key = card_key(card, partial(check.answer, doubt.mark, card))
    if check.would_move(card):
        return _moving(key, card, _("Move here"))
    return key._replace(spoken=_("It is the {card}").format(card=card_name(card)))


def _moving(key: Key, card: Card, words: str) -> Key:
    spoken = _("Move the {card} here from the other pile").format(card=card_name(card))
    return key._replace(note=words, spoken=spoken)


def _adding_rows(check: Check) -> list[list[Key]]:
    """As at the table: trumps first, and each suit on rows of its own."""
    suits = [[card for card in check.pile.offered if card.suit is suit] for suit in Suit]
    keys = (
        [_adding_key(check, card) for card in suit] for suit in sorted(suits, key=len, reverse=True)
    )
    return [row for suit in keys for row in in_rows(suit, min(len(suit), ACROSS))]


def _adding_key(check: Check, card: Card) -> Key:
    if card in check.cards:
        return card_key(card, partial(check.remove, card), palette().chosen)._replace(chosen=True)
    if reason := check.why_not(card):
        return card_key(card, refusing(reason), palette().off)
    key = card_key(card, partial(check.add, card), palette().plain)
    return _moving(key, card, _("Move")) if check.would_move(card) else key
