"""Winners stay on: who takes them on next, and who is waiting."""

from functools import partial

import flet as ft

from companion.notation.text import folded, read_name
from companion.problem import Problem
from companion.services.play import challengers as night_of_play
from companion.services.play import starting
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, icon_button, main_button, refusing, toggle, wrapped
from companion.ui.widgets.fields import Typed, field, with_button
from companion.ui.widgets.text import caption, heading, note, on_slate, panel, text
from companion.ui.widgets.theme import Icon
from companion.words.language import _, ngettext

RECENT = 16


async def challengers(window: Window, session: int) -> Screen:
    repository, live = window.repository, window.repository.live_session(session)
    night, version = await night_of_play.night_at(repository, live), live.version
    picked, typed = window.draft(list[str], "picked"), window.draft(Typed)
    needed, winners = (
        live.setup.players - len(night.winners),
        [live.names[s] for s in night.winners],
    )
    coming = picked or night.waiting[:needed]
    waiting = [name for name in night.waiting if name not in coming]
    known = starting.recent_names(repository, live.row.players_group)

    async def choose(name: str) -> None:
        """Once the seats are filled, the next joins the queue."""
        if name in picked:
            picked.remove(name)
        elif len(picked) < needed:
            picked.append(name)
        elif name not in night.waiting:
            await night_of_play.set_waiting(repository, live, [*night.waiting, name])

    async def add() -> None:
        name = read_name(typed.pop("name", ""))
        if folded(name) in map(folded, winners):
            raise Problem(_("{name} has a seat at this table already.").format(name=name))
        await choose(next((one for one in known if folded(one) == folded(name)), name))

    async def play() -> None:
        await window.go(routes.AtTable(await night_of_play.seat(repository, live, coming, version)))

    def in_the_queue(place: int, name: str) -> ft.Control:
        others = [one for one in night.waiting if one != name]
        leave = partial(night_of_play.set_waiting, repository, live, others)
        spoken = _("{name} is not waiting").format(name=name)
        return ft.Row(
            [text(f"{place}  {name}", 17, expand=True), icon_button(Icon.REMOVE, spoken, leave)]
        )

    offered = dict.fromkeys(
        [
            *night.waiting,
            *picked,
            *(n for n in known[:RECENT] if n not in live.names.seats),
            *live.names.seats,
        ]
    )
    stay = _("{name} stays on") if len(winners) == 1 else _("{name} stay on")
    body = [
        on_slate(
            stay.format(name=" & ".join(winners)),
            ngettext("{n} game won", "{n} games in a row", night.run),
        ),
        heading(_("Who is next?")),
        wrapped(
            toggle(name, partial(choose, name), chosen=name in coming)
            for name in offered
            if name not in winners
        ),
        with_button(field(_("New player"), typed, "name", add, stay=True), button(_("Add"), add)),
        note(_("Tap more names to put them in the queue. Those who lost go to the back of it.")),
        caption(_("Waiting")) if waiting else None,
        panel(*(in_the_queue(*one) for one in enumerate(waiting, 1)), spacing=0)
        if waiting
        else None,
    ]
    if len(coming) == needed:
        start = main_button(_("Seat {names}").format(names=" & ".join(coming)), play)
    else:
        words = ngettext("Choose {n} more", "Choose {n} more", needed - len(coming))
        start = button(words, refusing(_("Choose as many challengers as there are seats for.")))
    return Screen(_("New challengers"), body, [start])
