"""One team of a competition: its name, its players, and withdrawing."""

from collections.abc import Awaitable, Callable
from functools import partial

import flet as ft

from companion.rules.league.standings import TieBreak
from companion.services.league import entrants, state
from companion.services.league.competition import League
from companion.services.store.teams import Withdrawal
from companion.ui.shell.screen import NoSuchScreen, Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, quiet_button
from companion.ui.widgets.fields import Chosen, Typed, field, with_button
from companion.ui.widgets.text import figure, note, titled
from companion.words.language import _


async def team(window: Window, competition: int, seed: int) -> Screen:
    league = await state.league(window.repository, competition)
    if seed >= len(league.teams):
        raise NoSuchScreen
    ours = league.teams[seed]
    leaving = window.draft(lambda: Chosen(value=False))
    if leaving.value:
        return _withdrawing(window, league, seed)
    change = partial(entrants.change_player, window.repository, competition, seed)
    rename = partial(entrants.rename, window.repository, competition, seed)
    typed = window.draft(lambda: Typed(name=ours.name), ours.name)
    places = range(max(len(ours.members), min(len(ours.members) + 1, 2 * league.row.tables)))
    names = [*ours.players, ""]

    def line(label: str, key: str, store: Callable[[str], Awaitable[None]]) -> ft.Control:
        async def save() -> None:
            await store(typed[key])
            window.notice(_("Saved."))

        saving = button(_("Save"), save, spoken=_("Save: {what}").format(what=label))
        return with_button(field(label, typed, key, save), saving)

    for place in places:
        typed.setdefault(str(place), names[place])
    body = [
        line(_("Name"), "name", rename),
        *(
            line(_("Player {number}").format(number=place + 1), str(place), partial(change, place))
            for place in places
        ),
        note(_("A new player sits at the tables that have not begun.")),
    ]
    key = quiet_button(_("Withdraw the team"), leaving.choosing(value=True))
    if ours.withdrawal:
        back_in = partial(entrants.withdraw, window.repository, competition, seed, None)
        key = quiet_button(_("Take the team back in"), back_in)
    return Screen(ours.name, body, [key])


def _withdrawing(window: Window, league: League, seed: int) -> Screen:
    """Shows the table as each answer would leave it."""
    stand = _("What they have played counts, and the rest are walkovers.")
    words = {
        Withdrawal.VOID: (_("Their matches are void"), _("It is as if they had never entered.")),
        Withdrawal.STAND: (_("Their matches stand"), stand),
        Withdrawal.LATE: (_("Withdraw"), stand),
    }

    async def withdraw(how: Withdrawal) -> None:
        await entrants.withdraw(window.repository, league.row.id, seed, how)
        await window.back()

    def choice(how: Withdrawal) -> ft.Control:
        then = entrants.if_withdrawn(window.repository, league.row.id, seed, how)
        table = [
            figure(f"{row.rank}. {then.names[row.team]}", str(row.figures[TieBreak.BULLSEYES]))
            for row in then.standings()
            if row.team not in then.withdrawn
        ]
        title, meaning = words[how]
        return titled(title, note(meaning), *table, button(title, partial(withdraw, how)))

    first, *other = map(choice, entrants.ways_to_withdraw(league))
    title = _("{team} withdraw").format(team=league.names[seed])
    return Screen(title, [first], beside=other, part="withdrawing")
