"""One person's evening so far, and their going home."""

from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.rules.bills import State
from companion.rules.money import Money
from companion.services.evenings import recap as recaps
from companion.services.evenings.going import Going, go_home
from companion.services.evenings.recap import Recap
from companion.services.money import leaving, statements
from companion.services.money.leaving import Leaving
from companion.services.money.tab import Debt, PlayerBalance
from companion.services.money.wording import chips_words
from companion.services.people import profiles
from companion.services.play import company
from companion.ui.evening.slates import headed
from companion.ui.games import screens_for
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.tab.balances import AT_ONCE, line_row, statement_row, total_row
from companion.ui.tab.debts import debt_row
from companion.ui.widgets.buttons import button, main_button, quiet_button, side_by_side
from companion.ui.widgets.fields import Typed, field
from companion.ui.widgets.people import one_person
from companion.ui.widgets.text import caption, note, panel, slate, text
from companion.words.evening import night_facts
from companion.words.forms import signed_money
from companion.words.language import _, ngettext
from companion.words.stakes import round_money


@dataclass
class _Intent:
    is_leaving: bool = False
    stand_in: str | None = None  # until one is chosen, whoever is next in

    def leave(self) -> None:
        self.is_leaving = True

    def choose(self, name: str) -> None:
        self.stand_in = name


async def open_leaving(window: Window, session: int, player: str) -> None:
    route = routes.Person(session, player)
    window.draft(_Intent, route=route).leave()
    await window.go(route)


async def person(window: Window, session: int, player: str) -> Screen:
    repository, intent = window.repository, window.draft(_Intent)
    recap = await recaps.of_evening(repository, session)
    live = repository.live_session(session)
    everybody = [*live.people, *profiles.everyone(repository, live.row.group_id)]
    name = next((one.name for one in everybody if one.id == player), None)
    if name is None:
        raise NoSuchScreen
    going, colours = Going(live, player), Colours(window, live.row.group_id, live.people)
    sums = await leaving.bill_of(repository, live, player)
    debts = [one.debt for one in sums if one.debt]
    body: list[ft.Control | None] = [_head(recap, name, sums, colours)]
    for one in sums:
        body.append(panel(*await _lines(window, recap, going, name, one), spacing=0, padding=6))
    is_here = player in (one.id for one in company.here(repository, live.row.group_id))
    if not intent.is_leaving and (is_here or going.seat is not None):
        leaves = main_button(_("{name} is leaving").format(name=name), intent.leave)
        return Screen(name, body, [leaves])
    at_the_table, stand_in = _at_the_table(window, going, name, intent, colours)
    body += [*_payments(debts, colours), *at_the_table]
    title = _("{name} is leaving") if intent.is_leaving else _("{name} has left")
    return Screen(title.format(name=name), body, [_keys(window, going, debts, stand_in)])


def _head(recap: Recap, name: str, sums: list[Leaving], colours: Colours) -> ft.Control:
    facts = (night_facts(one.night) for one in recap.people if one.name == name)
    figure = " ".join(signed_money(one.total) for one in sums if one.total.minor)
    trend = next((one.total.minor for one in sums if one.total.minor), 0)
    about = " · ".join(next(facts, []))
    return slate(headed(_("The evening so far"), [name], about, (figure, trend), colours), 12)


async def _lines(
    window: Window, recap: Recap, going: Going, name: str, one: Leaving
) -> list[ft.Control]:
    live, rows = going.live, []
    so_far = Money(one.total.minor - one.share.minor, one.total.currency)
    if one.bill and one.bill.state is State.ON_THE_TAB:
        earlier, lines = await statements.on_the_tab(
            window.repository, PlayerBalance(one.player, so_far), AT_ONCE
        )
        rows += [statement_row(_("Earlier"), "", earlier)] if earlier.minor else []
        rows += [line_row(window, name, line, dated=True) for line in lines]
    else:
        lines = recap.statements.get((going.player, so_far.currency), [])
        rows += [line_row(window, name, line, dated=False) for line in lines]
    if one.share.minor and going.number is not None:
        chips = chips_words(live.position.before_empty_deal.net[going.number])
        if live.chip:
            chips = _("{chips}, at {stake}").format(chips=chips, stake=round_money(live.chip))
        rows.append(statement_row(live.row.game, chips, one.share))
    return [*rows, total_row(name, one.total)]


def _payments(debts: list[Debt], colours: Colours) -> list[ft.Control]:
    if not debts:
        return []
    return [
        caption(ngettext("{n} payment settles it", "{n} payments settle it", len(debts))),
        *(panel(debt_row(debt, colours)) for debt in debts),
        note(_("It is made with whoever is furthest the other way, and counts in their bill.")),
    ]


def _at_the_table(
    window: Window, going: Going, name: str, intent: _Intent, colours: Colours
) -> tuple[list[ft.Control | None], str]:
    """Returns it with whoever is to stand in, unless a name is typed."""
    live, seat = going.live, going.seat
    if seat is None:
        return [], ""
    words = screens_for(live.setup.game).going_words(live.position.before_empty_deal, seat)
    if not going.needs_a_stand_in:
        reason = going.why_not(stand_in=False)
        stays = button(_("Only leaves the table"), partial(_sit_out, window, going, live.version))
        said = text(reason, bold=True) if reason else text(words)
        return [caption(_("At the table")), panel(said, None if reason else stays)], ""
    waiting = company.waiting_at(window.repository, live.id, live.row.group_id)
    names = {player.name: player.name for player in waiting}
    stand_in = intent.stand_in if intent.stand_in in names else next(iter(names), "")
    reason = going.why_not(stand_in=True)
    choosing = panel(
        text(_("Who takes the seat of {name}?").format(name=name), 17, bold=True),
        text(reason, bold=True) if reason else note(words),
        one_person(names, stand_in, intent.choose, colours.__getitem__) if names else None,
        field(_("Somebody new"), window.draft(Typed), "name"),
        None if names else note(_("With nobody in the seat, the game stays unfinished.")),
    )
    return [caption(_("At the table")), choosing], stand_in


async def _sit_out(window: Window, going: Going, expected_version: int) -> None:
    await going.get_up("", expected_version)
    await window.go(routes.AtTable(going.live.id))


def _keys(window: Window, going: Going, debts: list[Debt], waiting: str) -> ft.Control:
    live, expected_version = going.live, going.live.version
    typed = window.draft(Typed)

    async def go(paid: list[Debt]) -> None:
        stand_in = typed["name"].strip() or waiting
        plays_on = going.seat is not None and (stand_in or not going.needs_a_stand_in)
        await go_home(window.repository, going, stand_in, paid, expected_version)
        await window.go(routes.AtTable(live.id) if plays_on else routes.Home())

    if not debts:
        return main_button(_("Gone"), partial(go, []))
    later = quiet_button(_("Pay later"), partial(go, []))
    return side_by_side(later, main_button(_("Paid, and gone"), partial(go, debts)))
