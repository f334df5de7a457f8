"""The table's menu: what happens less than once a deal."""

from functools import partial

import flet as ft

from companion.rules.all_fours import events as af
from companion.rules.all_fours.options import Penalty
from companion.rules.events import End, Event, NewDeal
from companion.rules.newmarket import events as nm
from companion.rules.newmarket import table as newmarket
from companion.rules.rulings import first_open
from companion.services.exchange import backups
from companion.services.store.live import LiveSession
from companion.ui.app import App
from companion.ui.frame import Screen
from companion.ui.screens.shortcuts import sheet_link
from companion.ui.surface import Action
from companion.ui.table.pad import Selection
from companion.ui.widgets.buttons import choice, link
from companion.ui.widgets.text import column, text
from companion.words.language import _, ngettext
from companion.words.refusals import refusal_words


def menu(app: App, session: int) -> Screen:
    live = app.repository.live_session(session)
    table = live.table
    items = (
        _newmarket(app, live, table)
        if isinstance(table, newmarket.Table)
        else _all_fours(app, live)
    )

    async def back_to_ruling() -> None:
        app.draft(Selection, "picks", f"/table/{session}").put_off = None
        await app.back()

    detail = _("Shares out the table and shows who pays whom")
    if isinstance(table, newmarket.Table) and (more := table.deals_to_even):
        detail = ngettext(
            "{n} more deal and all will have dealt equally often",
            "{n} more deals and all will have dealt equally often",
            more,
        )
    end = partial(end_session, app, session, live.version)
    body = [
        link(_("The open ruling"), _("Accept, change or waive it"), back_to_ruling)
        if first_open(table.deal.rulings)
        else None,
        *items,
        _item(app, live, _("Change the dealer"), _("For the next deal"), "dealer", NewDeal()),
        sheet_link(app, session),
        _item(app, live, _("Share"), _("A link to watch or to score"), "share")
        if app.context.sharing and app.may_go(f"/table/{session}/share")
        else None,
        _item(app, live, _("End the session"), detail, end, End()),
    ]
    return Screen(_("Menu"), body)


def enter(app: App, live: LiveSession, *events: Event) -> Action:
    """Record from a form, and go back to the table to see it."""
    expected_version = live.version

    async def record() -> None:
        await live.record(events, expected_version, app)
        await app.go(f"/table/{live.id}")

    return record


async def end_session(app: App, session: int, expected_version: int) -> None:
    await app.repository.live_session(session).record((End(),), expected_version, app)
    await app.go(f"/table/{session}")
    if app.may_go(settle := f"/table/{session}/settle"):
        await app.go(settle)
        app.later(partial(backups.back_up_if_due, app.repository, backups.AFTER_PLAY), 1)


def _item(
    app: App, live: LiveSession, title: str, detail: str, to: str | Action, *events: Event
) -> ft.Control:
    """Greyed, with the reason, where the rules would refuse these events."""
    if refused := live.refusal(events):
        return link(title, refusal_words(refused, live.names), None)
    do = partial(app.go, f"/table/{live.id}/{to}") if isinstance(to, str) else to
    return link(title, detail, do)


def _all_fours(app: App, live: LiveSession) -> list[ft.Control]:
    misdeal = live.opening(af.Misdeal())
    number = live.table.deal.number + len(misdeal) - 1
    cancels = _("Cancels deal {number}").format(number=number)
    suits = {"on": _("Note every turn-up"), "off": _("Mark only kicks")}

    async def mark(way: str) -> None:
        await app.remember("suits", way)
        await app.back()

    return [
        column(
            [
                text(_("When scoring by calls")),
                choice(suits, app.settings.get("suits", "on"), mark),
            ],
            6,
        ),
        _item(app, live, _("Misdeal"), cancels, enter(app, live, *misdeal), *misdeal),
        _item(
            app,
            live,
            _("Renege penalty"),
            _("Counted before High"),
            "renege",
            *renege_events(live, 0, None),
        ),
        _item(
            app,
            live,
            _("Correct the score"),
            _("Add or take off points"),
            "adjust",
            af.Adjust(0, 0),
        ),
    ]


def renege_events(live: LiveSession, seat: int, penalty: Penalty | None) -> tuple[Event, ...]:
    """In the latest deal if that can take it, else in one of which nothing was entered yet."""
    renege = af.Renege(seat, penalty)
    return live.opening(renege) if live.refusal((renege,)) else (renege,)


def _newmarket(app: App, live: LiveSession, table: newmarket.Table) -> list[ft.Control]:
    seat, won = table.seated[0], {card for _seat, card in table.deal.won}
    unwon = next((card for card in table.deal.rules.boodle if card not in won), None)
    late = nm.Boodle(seat, (unwon or table.deal.rules.boodle[0],))
    return [
        _item(
            app,
            live,
            _("Pay"),
            _("A penalty, or anything else agreed"),
            "pay",
            nm.Pay(seat, 1, None),
        ),
        _item(app, live, _("A forgotten boodle"), _("For the latest deal"), "boodle", late),
        _item(
            app,
            live,
            _("Join or leave"),
            _("A leaver's balance stays"),
            "seats",
            nm.Leave(seat) if table.seated[1:] else nm.Join(seat + 1),
        ),
        _item(
            app,
            live,
            _("Check the stacks"),
            _("Count the real chips against the app's"),
            "stacks",
        ),
    ]
