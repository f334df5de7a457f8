"""Who is here, where they sit, and a row for each other choice."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.notation.options import read_rules
from companion.problem import Problem
from companion.rules.money import Money
from companion.rules.table import Game
from companion.services.people import leaderboard
from companion.services.play import company, next_table, stakes, starting
from companion.services.play.next_table import Proposal
from companion.services.play.stakes import PlayingFor
from companion.services.play.starting import Plan
from companion.services.store import groups
from companion.ui.evening.seating.choices import Choices
from companion.ui.evening.seating.felt import felt, waiting
from companion.ui.evening.seating.rows import rows
from companion.ui.evening.seating.turns import turns_row
from companion.ui.games import screens_for
from companion.ui.play.house_rules import habits_for, plan_for
from companion.ui.play.who_is_here import CompanyBadges
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.amounts import amount_keys
from companion.ui.widgets.buttons import (
    VALUE_ROW,
    icon_button,
    main_button,
    quiet_button,
    segments,
    two_line_button,
)
from companion.ui.widgets.folds import Folds
from companion.ui.widgets.geometry import clamp
from companion.ui.widgets.surface import Action, palette
from companion.ui.widgets.text import column, note, text
from companion.words.language import _
from companion.words.stakes import round_money

# Heights, by which the felt takes what is left.
_AROUND = 244  # the title, the two games, Start, and the gaps between the parts
_LINE = 56  # those who wait, or a remark
_ASKING = 34  # more than Start has


async def seat_a_table(window: Window, game: Game) -> Screen:
    repository, group = window.repository, window.own_group
    ratings = await leaderboard.ratings(repository, group)
    choices, folds = window.draft(Choices), window.draft(Folds)
    proposal = await next_table.as_wished(repository, group, ratings, game, choices.size)
    table = choices.applied_to(proposal)
    plan = _seated(window, table, choices)

    async def come_or_go(person: str) -> None:
        move = company.leave if person in table.order else company.arrive
        await move(repository, group, person)

    people = CompanyBadges(window, group, table.order, come_or_go)
    games = segments({one: one.value for one in Game}, game, partial(_change_game, window, plan))
    above = [games, people.drawn("" if table.newest else _("Who is here?"), game)]
    queue, remark = waiting(table, choices, people.colours), _remark(plan)
    choosing = turns_row(window, folds, table, choices, ratings) | rows(window, folds, plan)
    asking = _stake_question(table, plan, choices)
    if asking:
        choosing["stakes"] = choosing["stakes"]._replace(value=_("Not chosen"))
    drawn = partial(felt, table, plan, choices, as_last_time=_as_last_time(window, table))

    if window.has_two_columns:
        height = clamp(window.device.size[1] - 150, 176, window.column_width * 1.1)
        body, beside = [*above, remark, folds.drawn(choosing)], [drawn(height), queue]
    else:
        taken = _AROUND + people.height + VALUE_ROW * len(choosing) + _ASKING * bool(asking)
        taken += _LINE * (bool(queue) + bool(remark))
        height = clamp(window.device.size[1] - taken, 176, 360)
        body, beside = [*above, drawn(height), queue, remark, folds.drawn(choosing)], []
    start = partial(_start, window, folds, table, plan, people)
    is_numbered = next_table.can_stay_on(game)
    return Screen(
        _("Game {number}").format(number=table.number) if is_numbered else game,
        body,
        [asking or _start_key(table, start)],
        action=icon_button(theme.Icon.HELP, _("How to play"), window.going(routes.HowToPlay(game))),
        beside=beside,
    )


def _seated(window: Window, table: Proposal, choices: Choices) -> Plan:
    plan = plan_for(window, table.game)
    seated = [player.id for player in table.seats]
    plan.names = list(table.names.seats)
    plan.dealer = next_table.first_dealer(window.repository, table)
    if choices.dealer in seated:
        plan.dealer = seated.index(choices.dealer)
    return plan


async def _change_game(window: Window, plan: Plan, game: Game) -> None:
    await window.draft(Folds).fold()
    plan_for(window, game).place = plan.place
    await window.go(routes.NewSession(game))


def _as_last_time(window: Window, table: Proposal) -> Action | None:
    """Brings the people of the last table that this device scored, while nobody is here."""
    last = None if table.order else window.repository.last_played(table.group)
    if (
        last is None
        or groups.is_unnamed(last.players_group)
        or window.repository.in_a_match(last.id)
    ):
        return None

    async def bring() -> None:
        live = window.repository.live_session(last.id)
        for player in live.table.sitting or live.table.seated:
            await company.arrive(window.repository, table.group, live.people[player].id)

    return bring


def _remark(plan: Plan) -> ft.Control | None:
    remark = screens_for(plan.game).setup_note(plan)
    if remark is None:
        return None
    words = note(remark.words)
    words.expand = True
    keys = [quiet_button(remark.key, partial(plan.options.update, remark.options))]
    return ft.Row([words, *(keys if remark.key else [])])


def _stake_question(table: Proposal, plan: Plan, choices: Choices) -> ft.Control | None:
    """Takes the place of Start, where tonight is for money and this game has no stake yet."""
    wagers = list(screens_for(plan.game).WAGERS)
    is_staked = stakes.playing_for(plan, wagers) is PlayingFor.MONEY
    if is_staked:
        choices.settle_the_stake()  # so that it is not asked after a choice in the row
    if not table.currency or table.follows or choices.knows_the_stake:
        return None

    def answer(amount: Money) -> None:
        choices.settle_the_stake()
        plan.chip = None
        stakes.choose(
            plan, wagers, PlayingFor.MONEY if amount.minor else PlayingFor.NOTHING, amount
        )

    question = _("What is on each game?") if wagers else _("What is a chip worth?")
    usual = stakes.usual_amounts(table.currency, on_a_game=bool(wagers))
    labels = {amount: round_money(amount) for amount in usual}
    labels[Money(0, table.currency)] = _("Nothing")
    said = _("Tonight is for money. {question}").format(question=question)
    return column([text(said, 17, bold=True), amount_keys(question, labels, None, answer)], 8)


def _start_key(table: Proposal, start: Action) -> ft.Control:
    if not table.order:
        return main_button(_("Start with four unnamed players"), start)
    about = table.words if table.has_enough else _("It takes two to play")
    return two_line_button(_("Start"), about, start, palette().accent)


async def _start(
    window: Window, folds: Folds, table: Proposal, plan: Plan, people: CompanyBadges
) -> None:
    await folds.fold()
    if people.has_unadded_name:
        raise Problem(_("A name is typed but not added. Tap Add, or clear it."))
    plan = replace(plan, habits=habits_for(window, plan))
    await window.open_book(plan.group)
    if table.order:
        session = await next_table.sit_down(window.repository, table, plan)
    else:
        unnamed = [_("South"), _("West"), _("North"), _("East")]  # clockwise from the nearest
        if not read_rules(plan.game, plan.options).clockwise:
            unnamed[1:] = reversed(unnamed[1:])
        plan = replace(plan, names=unnamed, unnamed=groups.for_unnamed())
        session = await starting.start(window.repository, plan)
    await window.go(routes.AtTable(session))
