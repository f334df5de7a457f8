"""The next table: who is here, whose turn it is, and who waits."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from random import Random

import flet as ft

from companion.problem import Problem
from companion.rules.games import rules_for
from companion.rules.table import Game
from companion.rules.turns import Ratings, Rotation
from companion.services.people import leaderboard
from companion.services.play import company, next_table
from companion.services.play.next_table import Proposal, Wish
from companion.ui.play.house_rules import plan_for
from companion.ui.play.who_is_here import CompanyBadges
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.seating import places
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import (
    button,
    pill,
    pressable,
    quiet_button,
    refusing,
    segments,
    side_by_side,
    two_line_button,
)
from companion.ui.widgets.geometry import clamp
from companion.ui.widgets.people import badge
from companion.ui.widgets.seating import Chair, felt_words, seating
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import caption, column, text
from companion.words.language import _, ngettext
from companion.words.short_names import shortened

# Heights, by which the felt takes what is left.
_AROUND = 172  # the title, the main key and the margins
_KEYS = 60  # a row of keys, with the gap under it
_CAPTION = 34
_WAITER = 56


@dataclass
class _Choices:
    """What has been changed by hand. The seating lasts until Chalk proposes another."""

    wish: Wish
    proposed: object = None
    order: tuple[str, ...] = ()
    picked: str | None = None  # the first of two who are to swap

    def applied_to(self, proposal: Proposal) -> Proposal:
        proposed = proposal.newest, proposal.rotation, len(proposal.seats), proposal.order
        if proposed != self.proposed:
            self.proposed = proposed
            self.arrange(proposal)
        return proposal.in_order(self.order)

    def arrange(self, table: Proposal) -> None:
        self.order = table.order
        self.picked = None

    def tap(self, table: Proposal, person: str) -> None:
        if self.picked is None:
            self.picked = person
        else:
            self.arrange(table.swapped(self.picked, person))

    def choose_game(self, game: Game) -> None:
        self.wish = Wish(self.wish.session, game)

    def choose_size(self, size: int) -> None:
        self.wish = self.wish._replace(size=size)


async def next_game(window: Window, session: int | None = None) -> Screen:
    """`session` is the table that it was opened from, if any."""
    repository = window.repository
    group = window.own_group if session is None else next_table.group_of(repository, session)
    ratings = await leaderboard.ratings(repository, group)
    choices = window.draft(lambda: _Choices(Wish(session)), "choices")
    table = choices.applied_to(await next_table.as_wished(repository, group, ratings, choices.wish))

    async def come_or_go(person: str) -> None:
        move = company.leave if person in table.order else company.arrive
        await move(repository, group, person)

    people = CompanyBadges(window, group, table.order, come_or_go)
    games = segments({game: game.value for game in Game}, table.game, choices.choose_game)
    rotations = _rotations(window, table)
    sides = _sides(window, table, choices, ratings)
    waiting = _waiting(table, choices, people.colours)
    above = [games, people.drawn(_("Who is here?"), table.game), rotations]

    room = window.device.size[1] - _AROUND - (_KEYS if sides else 0)
    if window.has_two_columns:
        body = [*above, waiting]
        beside = [_felt(table, choices, clamp(room, 176, 560)), sides]
    else:
        room -= _KEYS + people.height + (_KEYS if rotations else 0) + _waiting_height(table)
        body = [*above, _felt(table, choices, clamp(room, 176, 480)), sides, waiting]
        beside = []
    start = _start_key(window, table, people)
    return Screen(_("Next table"), body, [start], action=_size_key(table, choices), beside=beside)


def _size_key(table: Proposal, choices: _Choices) -> ft.Control | None:
    """Each tap takes a seat away, and then it begins again with the largest table."""
    if len(table.sizes) < 2 or not next_table.can_stay_on(table.game):
        return None
    size = len(table.seats)
    following = table.sizes[table.sizes.index(size) - 1]
    label = ngettext("{n} seat", "{n} seats", size)
    spoken = _("{seats}. Change to {number}").format(seats=label, number=following)
    return pill(label, partial(choices.choose_size, following), spoken)


def _rotations(window: Window, table: Proposal) -> ft.Control | None:
    if not (table.waiting and next_table.can_stay_on(table.game)):
        return None
    labels = {Rotation.WINNERS_STAY: _("Winners stay on"), Rotation.IN_TURN: _("Everybody in turn")}
    choose = partial(company.take_turns, window.repository, table.group)
    return segments(labels, table.rotation, choose)


def _felt(table: Proposal, choices: _Choices, height: float) -> ft.Control:
    def tap(seat: int) -> None:
        choices.tap(table, table.seats[seat].id)

    middle = [*_winners(table), felt_words(_what_to_do(table, choices.picked))]
    return seating(_seats(table, choices.picked), tap, middle, height)


def _seats(table: Proposal, picked: str | None) -> list[Chair]:
    if not table.seats:
        return []
    sides = rules_for(table.game).sides_for(len(table.seats))
    short = shortened(table.names)
    seats = []
    for seat, place in enumerate(places(len(table.seats), clockwise=table.clockwise)):
        player = table.seats[seat]
        colour = theme.SIDES[seat % sides]
        look = theme.Look(theme.SEAT, colour, colour)
        spoken = _("Seat of {name}").format(name=player.name)
        if player.id == picked:
            look = theme.Look(theme.CHALK_WHITE, theme.CARD_BLACK)
            spoken = _("{label}, chosen").format(label=spoken)
        seats.append(Chair(short[seat], spoken, look, place))
    return seats


def _winners(table: Proposal) -> list[ft.Control]:
    """Unless they have been parted or swapped out since."""
    winners = " & ".join(player.name for player in table.winners)
    if not winners or winners not in table.names.sides:
        return []
    short = shortened(table.names).sides[table.names.sides.index(winners)]
    stay = _("{name} stays on") if len(table.winners) == 1 else _("{name} stay on")
    words = stay.format(name=short)
    return [
        text(words, capped(15, 1), theme.CHALK_WHITE, bold=True, centre=True, lines=2),
        felt_words(ngettext("One game won", "{n} games in a row", table.run)),
    ]


def _what_to_do(table: Proposal, picked: str | None) -> str:
    if not table.has_enough:
        return _("Tap everybody who is here.")
    for player in table.seats + table.waiting:
        if player.id == picked:
            return _("Who swaps with {name}?").format(name=player.name)
    return _("Tap two people to swap")


def _sides(
    window: Window, table: Proposal, choices: _Choices, ratings: Ratings
) -> ft.Control | None:
    if not table.is_partnered:
        return None

    def draw() -> None:
        choices.arrange(table.with_drawn_partners(Random()))

    def make_even() -> None:
        even = table.with_even_sides(ratings)
        if even.order == table.order:
            window.notice(_("By the ratings, these sides are as even as they can be."))
        choices.arrange(even)

    return side_by_side(
        quiet_button(_("Draw partners"), draw), quiet_button(_("Even sides"), make_even)
    )


def _waiting(table: Proposal, choices: _Choices, colours: Mapping[str, int]) -> ft.Control | None:
    if not table.waiting:
        return None
    keys = [
        _waiter(table, choices, player.id, player.name, colours[player.id])
        for player in table.waiting
    ]
    rows = [side_by_side(*keys[start : start + 2]) for start in range(0, len(keys), 2)]
    return column([caption(_("Waiting")), *rows], 6)


def _waiting_height(table: Proposal) -> float:
    rows = (len(table.waiting) + 1) // 2
    return _CAPTION + rows * _WAITER if rows else 0


def _waiter(table: Proposal, choices: _Choices, person: str, name: str, colour: int) -> ft.Control:
    games = table.sat_out[person]
    detail = _("Has not sat out yet")
    if games:
        detail = ngettext("Has sat out {n} game", "Has sat out {n} games", games)
    spoken = _("{name} waits").format(name=name) + f". {detail}"
    look = theme.Look(palette().panel, palette().ink)
    if person == choices.picked:
        look = palette().chosen
        spoken = _("{label}, chosen").format(label=spoken)
    lines = [
        text(name, capped(16, 1.3), bold=True, lines=1),
        text(detail, capped(12, 1.3), lines=1),
    ]
    words = column(lines, 0)
    words.expand = True
    row = ft.Row([badge(name, colour, 30), words], spacing=8)
    inside = ft.Semantics(content=row, label=spoken, exclude_semantics=True)
    return pressable(inside, partial(choices.tap, table, person), look, ft.Padding.all(8), spoken)


def _start_key(window: Window, table: Proposal, people: CompanyBadges) -> ft.Control:
    label = _("Set up the table") if table.follows is None else _("Start")
    if not table.has_enough:
        return button(label, refusing(_("It takes two to play. Tap everybody who is here.")))
    start = partial(_start, window, table, people)
    return two_line_button(label, table.words, start, palette().accent)


async def _start(window: Window, table: Proposal, people: CompanyBadges) -> None:
    """The night's first table of a game goes through set-up, since it has no stakes to follow."""
    if people.has_unadded_name:
        raise Problem(_("A name is typed but not added. Tap Add, or clear it."))
    await window.open_book(table.group)
    if table.follows is not None:
        await window.go(routes.AtTable(await next_table.sit_down(window.repository, table)))
        return
    await next_table.end_open_session(window.repository, table)
    plan = plan_for(window, table.game)
    plan.names = list(table.names.seats)
    await window.go(routes.NewSession(table.game))
