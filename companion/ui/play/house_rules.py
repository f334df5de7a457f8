"""The options, changed by tapping, and saved as the table's own preset."""

from functools import partial

import flet as ft

from companion.marking import N_
from companion.notation.options import Options, options_of, read_option, write_option
from companion.notation.options import presets as built_in
from companion.rules.cards import RANKS, Card
from companion.rules.options import Choice, FourCards, Number, Option, PointsByRank, Topic
from companion.rules.table import Game
from companion.services.play import next_table, presets
from companion.services.play.habits import Habits, way_of_preset
from companion.services.play.starting import Plan
from companion.ui.games import screens_for
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import (
    button,
    choice,
    counter,
    main_button,
    side_by_side,
    stepper,
    toggle,
    wrapped,
)
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.pickers import card_key, choice_key, in_rows, key_rows, pack_rows
from companion.ui.widgets.surface import current, palette
from companion.ui.widgets.text import caption, column, heading, note, panel, text
from companion.words.language import _
from companion.words.names import card_faces, rank_letter, rank_name

_TOPICS = {
    Topic.COMMON: N_("Where tables often differ"),
    Topic.STAKES: N_("Stakes"),
    Topic.COUNT: N_("The count"),
    Topic.PLAY: N_("The play"),
    Topic.PENALTIES: N_("Penalties"),
}


def plan_for(window: Window, game: Game) -> Plan:
    """Returns the session being set up, which the seating and the house rules share."""
    return window.draft(
        lambda: next_table.usual_plan(window.repository, game, window.own_group),
        route=routes.NewSession(game),
    )


def habits_for(window: Window, plan: Plan) -> Habits:
    """The table's own, or else those that go with its rules."""
    return plan.habits or screens_for(plan.game).usual_habits(plan.preset, None, window.settings)


def use_preset(plan: Plan, preset: str, rules: Options) -> None:
    """What is played for stays as it was chosen, whatever the preset was saved with."""
    wagers = {name: plan.options[name] for name in screens_for(plan.game).WAGERS}
    plan.use(preset, {**rules, **wagers})


def house_rules(window: Window, game: Game) -> Screen:
    plan = plan_for(window, game)
    typed = window.draft(Typed)
    repository = window.repository
    clash = window.draft(lambda: Chosen(""))  # the preset that saving would replace

    async def save(*, replace: bool = False) -> None:
        chosen = plan.habits = habits_for(window, plan)
        try:
            plan.preset = await presets.save(
                repository, game, typed["name"], plan.options, replace=replace
            )
        except presets.PresetExists as exists:
            clash.choose(exists.name)
        else:
            await window.settings.remember(way_of_preset(game, plan.preset), chosen.way)
            await window.back()

    async def done() -> None:
        await (save() if typed["name"].strip() else window.back())

    async def bring_back(name: str) -> None:
        await presets.bring_back(repository, game, name)
        use_preset(plan, name, presets.available(repository, game)[name])

    if clash.value:
        question = _("Replace the preset {name}?").format(name=clash.value)
        body = [
            panel(
                text(question, 18, bold=True),
                text(
                    _("It has other rules than these. Sessions that were played by it keep theirs.")
                ),
            )
        ]
        keys = side_by_side(
            button(_("Go back"), clash.choosing("")),
            main_button(_("Replace it"), partial(save, replace=True)),
        )
        return Screen(_("House rules"), body, [keys], part="clash")
    own = presets.available(repository, game).get(plan.preset) not in (
        None,
        built_in(game).get(plan.preset),
    )
    forget = partial(presets.forget, repository, game, plan.preset)
    editors = [
        *_grouped(plan),
        heading(_("Keep these rules")),
        with_button(field(_("Name of your preset"), typed, "name", save), button(_("Save"), save)),
        button(_("Forget the preset {name}").format(name=plan.preset), forget) if own else None,
        *(
            button(_("Bring back the earlier {name}").format(name=name), partial(bring_back, name))
            for name in presets.forgotten(repository, game)
        ),
    ]
    return Screen(_("House rules"), editors, [main_button(_("Done"), done)])


def _option_panels(plan: Plan, topic: Topic) -> list[ft.Control]:
    """Those on a topic that make a difference under the other rules.

    Wagers are left to Playing for, where it is also said whether they are owed.
    """
    wagers = screens_for(plan.game).WAGERS
    return [
        _framed(plan, option)
        for option in options_of(plan.game).values()
        if option.topic is topic and option.applies(plan.options) and option.name not in wagers
    ]


def _grouped(plan: Plan) -> list[ft.Control]:
    controls: list[ft.Control] = []
    for topic in Topic:
        if panels := _option_panels(plan, topic):
            controls += [caption(_(_TOPICS[topic])), *panels]
    return controls


def option_editor(plan: Plan, option: Option) -> ft.Control:
    label = text(_(option.label))
    match option:
        case PointsByRank():
            return column([label, *_kicks(plan, option)])
        case FourCards():
            return column([label, *_boodle(plan, option)])
        case Number():
            return _number(plan, option)
    words = option.words if isinstance(option, Choice) else {"yes": N_("Yes"), "no": N_("No")}
    labels = {word: _(words[word]) for word in words}
    return column(
        [label, choice(labels, plan.options[option.name], partial(plan.set, option.name))], 6
    )


def _framed(plan: Plan, option: Option) -> ft.Control:
    editor = option_editor(plan, option)
    needs_whole_width = isinstance(option, PointsByRank | FourCards)
    return editor if needs_whole_width else panel(editor)


def _number(plan: Plan, option: Number) -> ft.Control:
    label = _(option.label)
    value = plan.options[option.name]
    become = partial(plan.set, option.name)
    if option.instead is None:
        number = int(value)
        less = (
            partial(become, max(number - option.step, option.least))
            if number > option.least
            else None
        )
        return stepper(label, value, less, partial(become, number + option.step))
    word, word_label = option.instead
    instead = toggle(
        _(word_label), partial(become, 1 if value == word else word), chosen=value == word
    )
    return column(
        [text(label) if value == word else counter(label, int(value), become), wrapped([instead])],
        6,
    )


def _kicks(plan: Plan, option: Option) -> list[ft.Control]:
    kicks = dict(read_option(plan.game, option.name, plan.options[option.name]))

    def worth(rank: int, points: int) -> None:
        scoring = [(kicker, n) for kicker, n in (kicks | {rank: points}).items() if n]
        plan.set(option.name, write_option(option, scoring))

    ranks = [
        choice_key(
            rank_letter(rank), partial(worth, rank, 0 if rank in kicks else 1), chosen=rank in kicks
        )
        for rank in reversed(RANKS)
    ]
    across = 7 if current.get().width >= 360 else 5
    return [
        key_rows(in_rows(ranks, across)),
        *(counter(rank_name(r).capitalize(), kicks[r], partial(worth, r)) for r in kicks),
    ]


def _boodle(plan: Plan, option: Option) -> list[ft.Control]:
    cards: tuple[Card, ...] = read_option(plan.game, option.name, plan.options[option.name])

    def swap_in(card: Card) -> None:
        out = next((old for old in cards if old.suit is card.suit), cards[0])
        plan.set(option.name, write_option(option, [card if old == out else old for old in cards]))

    keys = pack_rows(
        lambda c: (
            card_key(c, None, palette().side(0)) if c in cards else card_key(c, partial(swap_in, c))
        )
    )
    return [
        note(_("{cards}. Tap a card to use it for its suit.").format(cards=card_faces(cards))),
        key_rows(keys),
    ]
