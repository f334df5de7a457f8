"""What a table plays for: nothing, chips that go on the tab, or money."""

import flet as ft

from companion.notation.options import options_of, read_rules
from companion.rules.table import Game
from companion.services.play.starting import Plan
from companion.ui.games import screens_for
from companion.ui.play.house_rules import option_editor
from companion.ui.play.stake_choices import StakeChoices
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button
from companion.ui.widgets.folds import Fold, Folds, Inside
from companion.ui.widgets.text import caption, panel, text
from companion.words.language import _


def playing_for_words(plan: Plan) -> str:
    rules = read_rules(plan.game, plan.options)
    said = [] if plan.for_fun else screens_for(plan.game).stakes_words(rules, plan.chip)
    words = " · ".join(said) or _("Nothing")
    return words[0].upper() + words[1:]


def playing_for_row(window: Window, folds: Folds, plan: Plan, *, with_deals: bool = True) -> Fold:
    """Edits the plan in place. A bare result has no deals, and so no antes and no side stake."""

    def inside() -> Inside:
        wagers = list(screens_for(plan.game).WAGERS)
        choices = StakeChoices(window, folds, plan, wagers if with_deals else wagers[:1])
        folds.before_folding(choices.read_typed)
        warning = screens_for(plan.game).stakes_warning(read_rules(plan.game, plan.options))
        return [
            *choices.controls(),
            text(warning, bold=True) if warning else None,
            *(_chip_options(plan) if with_deals else []),
            button(_("Done"), folds.fold),
        ]

    return Fold(_("Playing for"), playing_for_words(plan), inside)


def stakes_topic(game: Game) -> str:
    return f"stakes of {game}"


async def open_stakes(window: Window, session: int, game: Game) -> None:
    """A stored session's details, with the row open that says what it is played for."""
    route = routes.Details(session)
    window.draft(lambda: Folds(stakes_topic(game)), route=route, kind=Folds)
    await window.go(route)


def _chip_options(plan: Plan) -> list[ft.Control]:
    """What moves the chips, in a game where the play does."""
    options = options_of(plan.game)
    editors = [option_editor(plan, options[name]) for name in screens_for(plan.game).CHIP_OPTIONS]
    return [caption(_("Chips in each deal")), panel(*editors)] if editors else []
