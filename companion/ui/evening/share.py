"""The one way out: a game or an evening, in whatever form the other person should get it."""

from functools import partial

import flet as ft

from companion.services.exchange import exporting
from companion.services.files import printing
from companion.services.money import bills
from companion.services.money.wording import owing_lines
from companion.services.people import history
from companion.services.store.groups import SAMPLE
from companion.services.store.live import LiveSession
from companion.ui.evening import pictures
from companion.ui.evening.recap import Recap
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import copying, segments, tile, tiles
from companion.ui.widgets.fields import Chosen
from companion.words import results
from companion.words.language import _


async def share(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    recap = Recap(await history.evening(window.repository, session))
    owing = owing_lines(await bills.of_evening(window.repository, session))
    win = pictures.win_to_share(window, live)
    is_from_the_evening = isinstance(window.navigator.behind, routes.Evening)
    whole = window.draft(lambda: Chosen(is_from_the_evening), "the whole evening")
    highlights = results.highlights(live.pages(), live.names)
    chat = results.summary(printing.session_title(live), live.table, live.names, highlights, owing)
    if win and not whole.value:
        picture = pictures.of_a_win(window, live, win)
    else:
        chat = recap.for_a_chat(owing) if len(recap.sessions) > 1 else chat
        picture = pictures.of_an_evening(window, recap, chat)
    shown, share_it = pictures.drawn(window, picture)
    subjects = {False: _("This game"), True: _("The evening")}
    body = [
        segments(subjects, whole.value, whole.choose) if win else None,
        tiles(_ways(window, live, chat, owing)),
        shown,
    ]
    return Screen(_("Share"), body, [share_it])


def _ways(
    window: Window, live: LiveSession, chat: str, owing: list[str]
) -> list[ft.Control | None]:
    async def save_to_print() -> None:
        name = exporting.file_stem(live.row) + ".html"
        await window.device.save(name, printing.score_sheet(live, owing))

    async def export() -> None:
        name, content = exporting.session_file(window.repository, live.id)
        await window.device.save(name, content.encode())

    copied = partial(window.notice, _("Copied"))
    there = _("Their book gets it too") if live.table.ended else _("It can carry on the game")
    phone = tile(_("To another phone"), there, window.going(routes.SendEvening(live.id)))
    link = tile(_("A live link"), _("To watch or to score"), window.going(routes.LiveLink(live.id)))
    return [
        None if live.row.group_id == SAMPLE else phone,
        tile(_("The text"), _("Copied, for a chat"), copied, in_browser=copying(chat)),
        link if window.context.sharing else None,
        tile(_("A page to print"), _("With every deal"), save_to_print),
        tile(_("A file"), _("Any Chalk can import it"), export),
    ]
