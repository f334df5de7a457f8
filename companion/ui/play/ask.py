"""Settling arguments. Nothing asked here is entered in the session."""

from companion.ui.games import screens_for
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import link
from companion.words.language import _
from companion.words.rulebook import in_a_line


def ask(window: Window, session: int) -> Screen:
    setup = window.repository.live_session(session).setup
    body = [
        link(
            _("May I play this?"),
            _("Pick the cards, get the answer and the reason"),
            window.going(routes.MayIPlay(session)),
        ),
        *screens_for(setup.game).more_questions(window, session),
        link(_("How to play"), in_a_line(setup.rules), window.going(routes.HowToPlayHere(session))),
    ]
    return Screen(_("Ask the referee"), body)


def may_i_play(window: Window, session: int) -> Screen:
    table = window.repository.live_session(session).table
    return screens_for(table.game).may_i_play(window, table)
