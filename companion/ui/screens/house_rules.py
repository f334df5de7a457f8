"""Every option, changed by tapping, and saved as the table's own preset."""

from functools import partial

import flet as ft

from companion.notation.options import OPTIONS, presets, read_option
from companion.problem import Problem
from companion.rules.cards import RANK_LETTERS, RANKS, Card
from companion.rules.session import Game
from companion.services.play import starting
from companion.services.play.starting import Plan
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.surface import current, palette
from companion.ui.widgets.buttons import (
    button,
    choice,
    counter,
    main_button,
    stepper,
    toggle,
    wrapped,
)
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.keys import choice_key
from companion.ui.widgets.pickers import card_key, in_rows, pack_rows, still_keys
from companion.ui.widgets.text import column, heading, note, panel, text
from companion.words.language import _
from companion.words.names import card_faces, rank_letter, rank_name
from companion.words.options import LABELS, VALUES

_WITH_KEYS = ("kicks", "boodle")  # which need the whole width


def plan_for(app: App, game: str) -> Plan:
    if game.upper() not in Game.__members__:
        raise Problem(_("There is no such screen."))
    return app.draft(
        lambda: starting.new_plan(app.repository, Game[game.upper()]), "plan", f"/new/{game}"
    )


def house_rules(app: App, game: str) -> Screen:
    plan, typed = plan_for(app, game), app.draft(Typed, "typed")

    async def save() -> None:
        await starting.save_preset(app.repository, plan, typed["name"])
        await app.back()

    async def forget() -> None:
        await starting.forget_preset(app.repository, plan.game, plan.preset)
        await app.back()

    own = plan.preset in starting.presets(app.repository, plan.game) and plan.preset not in presets(
        plan.game
    )
    editors = {name: option_editor(plan, name) for name in OPTIONS[plan.game]}
    body = [
        *(editor if name in _WITH_KEYS else panel(editor) for name, editor in editors.items()),
        heading(_("Keep these rules")),
        with_button(field(_("Name of your preset"), typed, "name", save), button(_("Save"), save)),
        button(_("Forget the preset {name}").format(name=plan.preset), forget) if own else None,
    ]
    return Screen(_("House rules"), body, [main_button(_("Done"), app.back)])


def option_editor(plan: Plan, name: str) -> ft.Control:
    option, value, label = OPTIONS[plan.game][name], plan.options[name], _(LABELS[name])

    def become(new: object) -> None:
        plan.options[name] = str(new)

    if name == "kicks":
        return column([text(label), *_kicks(plan)])
    if name == "boodle":
        return column([text(label), *_boodle(plan)])
    if option.least is None:
        return column(
            [text(label), choice({word: _(VALUES[word]) for word in option.words}, value, become)],
            6,
        )
    if not option.words:
        step = 5 if name == "chips" else 1
        less = (
            partial(become, max(int(value) - step, option.least))
            if int(value) > option.least
            else None
        )
        return stepper(label, value, less, partial(become, int(value) + step))
    word = option.words[0]
    instead = wrapped(
        [toggle(_(VALUES[word]), value == word, partial(become, 1 if value == word else word))]
    )
    return column(
        [text(label) if value == word else counter(label, int(value), become), instead], 6
    )


def _kicks(plan: Plan) -> list[ft.Control]:
    kicks = dict(read_option(plan.game, "kicks", plan.options["kicks"]))

    def worth(rank: int, points: int) -> None:
        scoring = (kicks | {rank: points}).items()
        plan.options["kicks"] = (
            " ".join(f"{RANK_LETTERS[r]}={n}" for r, n in scoring if n) or "none"
        )

    ranks = [
        choice_key(rank_letter(rank), partial(worth, rank, int(rank not in kicks)), rank in kicks)
        for rank in reversed(RANKS)
    ]
    across = 7 if current.get().width >= 360 else 5
    return [
        still_keys(in_rows(ranks, across)),
        *(counter(rank_name(r).capitalize(), kicks[r], partial(worth, r)) for r in kicks),
    ]


def _boodle(plan: Plan) -> list[ft.Control]:
    cards: tuple[Card, ...] = read_option(plan.game, "boodle", plan.options["boodle"])

    def swap_in(card: Card) -> None:
        out = next((old for old in cards if old.suit is card.suit), cards[0])
        plan.options["boodle"] = " ".join(str(card if old == out else old) for old in cards)

    keys = pack_rows(
        lambda c: (
            card_key(c, None, palette().accent) if c in cards else card_key(c, partial(swap_in, c))
        )
    )
    return [
        note(_("{cards}. Tap a card to use it for its suit.").format(cards=card_faces(cards))),
        still_keys(keys),
    ]
