"""The end of an evening: one recap of both games, and who pays whom."""

from functools import partial

import flet as ft

from companion.rules.table import Game
from companion.services.evenings import acts
from companion.services.evenings import recap as recaps
from companion.services.evenings.recap import Recap
from companion.ui.evening.money import Payments
from companion.ui.evening.reminder import reminder
from companion.ui.evening.slates import recap_slate
from companion.ui.history.cards import session_card
from companion.ui.history.details.ticked import of_the_table, open_details
from companion.ui.play.colours import Colours
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.tab.debts import doubts
from companion.ui.widgets.buttons import button, link, main_button, pill, side_by_side
from companion.ui.widgets.surface import Action
from companion.ui.widgets.text import caption, note, panel, text
from companion.words.evening import evening_name
from companion.words.games import words_for
from companion.words.language import _, ngettext


async def evening(window: Window, session: int) -> Screen:
    repository = window.repository
    to = window.going
    recap = await recaps.of_evening(repository, session)
    live = repository.live_session(session)
    colours = Colours(window, live.row.group_id, recap.players)
    paying = Payments(window, session, recap)
    cards = [
        session_card(listed, colours, to(routes.Review(listed.row.id))) for listed in recap.sessions
    ]
    games = [caption(_("What was played")), *cards]
    body = [
        recap_slate(recap, colours, with_games=False),
        _still_open(window, session, recap),
        *await doubts(window, live.row.players_group),
        *(await paying.sums(colours) if paying.has_anything_to_show else games),
    ]
    about = _("Date, place, note and stakes. Moving and deleting")
    beside = [
        *(paying.to_pay(colours) if paying.has_anything_to_show else []),
        *map(note, words_for(live.names.game).share_out(live.table, live.names)),
        _stakes(window, recap, has_money=paying.has_money),
        *(games if paying.has_anything_to_show else []),
        link(_("Details"), about, _opening_details(window, recap)),
        *(paying.made() if paying.has_anything_to_show else []),
        reminder(window),
    ]
    sharing = to(routes.Share(session))
    done = main_button(_("Done"), to(routes.Home()))
    keys = paying.keys() or side_by_side(button(_("Share"), sharing), done)
    share = pill(_("Share"), sharing) if paying.debts else None
    return Screen(
        evening_name(recap.day),
        body,
        [keys],
        action=share,
        under_title=recap.place,
        beside=beside,
        redraw_on=repository.reloaded,
    )


def _opening_details(window: Window, recap: Recap, stakes_of: Game | None = None) -> Action:
    return partial(open_details, window, of_the_table(window, recap.sessions), stakes_of)


def _still_open(window: Window, session: int, recap: Recap) -> ft.Control | None:
    count = sum(not listed.result.ended for listed in recap.sessions)
    if not count:
        return None
    words = ngettext(
        "{n} session has not ended, so the payments may yet change.",
        "{n} sessions have not ended, so the payments may yet change.",
        count,
    )

    async def call_it_a_night() -> None:
        for reason in await acts.call_it_a_night(window.repository, session):
            window.notice(reason, warning=True)

    return panel(text(words), button(_("Call it a night"), call_it_a_night))


def _stakes(window: Window, recap: Recap, *, has_money: bool) -> ft.Control | None:
    """Where the table may have meant to play for more than it told Chalk."""
    rows = [listed.row for listed in recap.sessions]
    if all(row.for_fun for row in rows):
        change = _opening_details(window, recap, recap.sessions[-1].names.game)
        return link(_("Played for nothing"), _("Nobody owes anything. Tap to change that."), change)
    for row, names, result in recap.sessions:
        in_chips = not (row.for_fun or row.chip_minor) and any(won for _seat, won in result.net)
        if has_money and in_chips:
            change = _opening_details(window, recap, names.game)
            return link(_("Play for money?"), _("Give a chip its value"), change)
    return None
