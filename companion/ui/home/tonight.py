"""Home in an evening: its slate, the way to play on, and its money."""

from functools import partial

import flet as ft

from companion.rules.table import Game
from companion.services.evenings import acts
from companion.services.evenings.recap import Recap
from companion.services.people.history import Listed
from companion.services.play import company
from companion.services.store.groups import is_unnamed
from companion.ui.evening.slates import evening_slate, faces
from companion.ui.play import next_up
from companion.ui.play.again import again
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.window import Window
from companion.ui.tab.balances import bar_panel
from companion.ui.widgets import results
from companion.ui.widgets.buttons import quiet_button, side_by_side, two_line_button
from companion.ui.widgets.surface import Action, palette
from companion.words import results as told
from companion.words.language import _, ngettext
from companion.words.names import listed as in_a_list


async def tonight(window: Window, recap: Recap) -> list[ft.Control | None]:
    """A wide window has the money in a panel of its own."""
    colours = Colours(window, window.group, recap.players)
    present = company.here(window.repository, window.group)
    ids = {player.name: player.id for player in [*recap.players, *present]}

    def opening(name: str) -> Action:
        theirs = [
            one.row for one in recap.sessions if name in (one.names.everybody or one.names.seats)
        ]
        at = max(theirs, key=lambda row: (not row.ended, row.started_at), default=recap.last)
        return window.going(routes.Person(at.id, ids.get(name, "?")))

    page = window.going(routes.Evening(recap.last.id))
    won = [one for bill in recap.bills if bill.lines for one in bill.balances(bill.won)]
    has_a_panel = window.has_two_columns and bool(won)
    here = [player.name for player in present]
    people = None if has_a_panel else faces(recap, here, colours, opening)
    left = ngettext("{n} payment", "{n} payments", len(recap.debts)) if recap.debts else ""
    money = (_("Tonight's money"), left, page)
    other_table = window.going(routes.NewSession(Game(recap.last.game)))
    return [
        evening_slate(recap, colours, page, people),
        await _onward(window, recap),
        side_by_side(
            quiet_button(_("Another table"), other_table),
            quiet_button(_("Call it a night"), partial(_call_it_a_night, window, recap)),
        ),
        bar_panel(money, won, colours, opening) if has_a_panel else None,
    ]


def game_in_play(recap: Recap) -> Listed | None:
    open_ = [listed for listed in recap.sessions if not (listed.result.ended or listed.row.unsound)]
    return max(open_, key=lambda listed: listed.row.touched, default=None)


def back_to(window: Window, listed: Listed) -> ft.Control:
    row, names, result = listed
    placings = told.placings(result._replace(games=()), names)  # by the score in this game
    deal = _("deal {number}").format(number=max(result.deals, 1))
    about = f"{row.game} · {deal}. {results.spoken(placings)}"
    return _main_key(_("Back to the game"), about, window.going(routes.AtTable(row.id)))


async def _onward(window: Window, recap: Recap) -> ft.Control | None:
    in_play, last = game_in_play(recap), recap.sessions[-1]
    if in_play and not in_play.result.is_just_won:
        return back_to(window, in_play)
    is_named = not is_unnamed(last.row.players_group)
    if is_named and (table := await next_up.due(window, window.group)):
        return _main_key(_("Next game"), table.words, partial(next_up.sit_down, window, table))
    if in_play:
        return back_to(window, in_play)
    if is_named or last.row.unsound:
        return None
    return _main_key(
        _("Next game"), in_a_list(last.names.sides), partial(again, window, last.row.id)
    )


def _main_key(label: str, about: str, action: Action) -> ft.Control:
    return two_line_button(label, about, action, palette().accent)


async def _call_it_a_night(window: Window, recap: Recap) -> None:
    reasons = await acts.call_it_a_night(window.repository, recap.last.id)
    await window.go(routes.Evening(recap.last.id))
    for reason in reasons:
        window.notice(reason, warning=True)
