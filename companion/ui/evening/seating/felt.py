"""The table, with those who sit at it, and under it those who wait."""

from functools import partial

import flet as ft

from companion.notation.options import read_rules
from companion.rules.games import rules_for
from companion.services.play.next_table import Proposal
from companion.services.play.starting import Plan
from companion.ui.evening.seating.choices import Choices
from companion.ui.play.colours import Colours
from companion.ui.table.seating import places
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import icon_button, pressable
from companion.ui.widgets.seating import Chair, felt_key, felt_words, seating
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import text
from companion.words.language import _, ngettext
from companion.words.names import listed
from companion.words.short_names import shortened

_ROOM_FOR_MORE = 230  # the height from which the felt holds the direction as well as a hint


def felt(
    table: Proposal, plan: Plan, choices: Choices, height: float, as_last_time: Action | None
) -> ft.Control:
    def tap(seat: int) -> None:
        choices.tap(table, table.seats[seat].id)

    if choices.picked:
        middle = _for_the_picked(table, choices, choices.picked)
    elif as_last_time:
        label = _("The same table as last time")
        middle = [felt_words(_("Tap everybody who is here.")), felt_key(label, label, as_last_time)]
    else:
        winners = _winners(table)
        hint = [] if winners and height < _ROOM_FOR_MORE else [felt_words(_what_to_do(table))]
        middle = [*_arrow(plan), *winners, *hint]
    return seating(_seats(table, plan, choices.picked), tap, middle, height)


def waiting(table: Proposal, choices: Choices, colours: Colours) -> ft.Control | None:
    """Each face can be swapped with a seat."""
    if not table.waiting:
        return None
    keys: list[ft.Control] = []
    for player in table.waiting:
        games = table.sat_out[player.id]
        spoken = _("{name} waits").format(name=player.name)
        if games:
            spoken += ". " + ngettext("Has sat out {n} game", "Has sat out {n} games", games)
        look = palette().bare
        if player.id == choices.picked:
            look, spoken = palette().chosen, _("{label}, chosen").format(label=spoken)
        face = ft.Semantics(content=colours.badge(player.name, 32), label=spoken)
        tap = partial(choices.tap, table, player.id)
        key = pressable(face, tap, look, ft.Padding(), spoken, radius=22)
        key.width = key.height = theme.KEY
        keys.append(key)
    next_in = [player.name for player in table.waiting[: max(1, len(table.seats) // 2)]]
    words = ngettext("{who} is in next", "{who} are in next", len(next_in))
    said = text(words.format(who=listed(next_in)), capped(15, 1.3), palette().soft)
    return ft.Row([*keys, ft.Container(said, padding=ft.Padding(6, 0, 0, 0))], spacing=0, wrap=True)


def _seats(table: Proposal, plan: Plan, picked: str | None) -> list[Chair]:
    if not table.seats:
        return []
    sides = rules_for(table.game).sides_for(len(table.seats))
    short = shortened(table.names)
    clockwise = read_rules(plan.game, plan.options).clockwise
    seats = []
    for seat, place in enumerate(places(len(table.seats), clockwise=clockwise)):
        player, label, colour = table.seats[seat], short[seat], theme.SIDES[seat % sides]
        look = theme.Look(theme.SEAT, colour, colour)
        spoken = _("Seat of {name}").format(name=player.name)
        if seat == plan.dealer:
            label = _("{name} deals").format(name=label)
            look = palette().side(seat % sides)
            spoken += ". " + _("{name} deals first").format(name=player.name)
        if player.id == picked:
            look = theme.Look(theme.CHALK_WHITE, theme.CARD_BLACK)
            spoken = _("{label}, chosen").format(label=spoken)
        seats.append(Chair(label, spoken, look, place))
    return seats


def _for_the_picked(table: Proposal, choices: Choices, picked: str) -> list[ft.Control]:
    place = table.order.index(picked)
    name = (table.seats + table.waiting)[place].name
    if place >= len(table.seats):
        return [felt_words(_("Who swaps with {name}?").format(name=name))]
    label = _("Let {name} deal first")
    short = label.format(name=shortened(table.names)[place])
    dealing = felt_key(short, label.format(name=name), partial(choices.let_deal, picked))
    return [dealing, felt_words(_("or tap a seat to swap"))]


def _arrow(plan: Plan) -> list[ft.Control]:
    """For a game that can run either way."""
    if "direction" not in plan.options:
        return []
    icon = theme.Icon.CLOCKWISE
    other = "anticlockwise"
    spoken = _("Play runs clockwise. Turn it")
    if not read_rules(plan.game, plan.options).clockwise:
        icon = theme.Icon.ANTICLOCKWISE
        other = "clockwise"
        spoken = _("Play runs anticlockwise. Turn it")
    look = theme.Look(theme.CLEAR, theme.CHALK_WHITE)
    return [icon_button(icon, spoken, partial(plan.set, "direction", other), look, size=30)]


def _winners(table: Proposal) -> list[ft.Control]:
    if not table.staying:
        return []
    short = shortened(table.names).sides[table.names.sides.index(table.staying)]
    stay = _("{name} stays on") if len(table.winners) == 1 else _("{name} stay on")
    words = stay.format(name=short)
    run = ngettext("One game won", "{n} games in a row", table.run)
    said = text(words, capped(15, 1), theme.CHALK_WHITE, bold=True, centre=True, lines=2)
    return [said, felt_words(run)] if table.run > 1 else [said]


def _what_to_do(table: Proposal) -> str:
    if table.has_enough:
        return _("Tap a seat to swap or deal")
    return _("Tap everybody who is here, in the order of play.")
