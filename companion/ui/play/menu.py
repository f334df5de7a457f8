"""The table's menu: a short list of what can be done now."""

from companion.services.play import habits
from companion.services.play.habits import Way
from companion.ui.games import screens_for
from companion.ui.play.earlier_deals import can_change_any
from companion.ui.play.table_screen import habits_of
from companion.ui.shell import routes
from companion.ui.shell.route import Route
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.table.forms import Line, ending, menu_list, scorer_at
from companion.ui.widgets.buttons import segments
from companion.ui.widgets.text import note
from companion.words.language import _
from companion.words.refusals import refusal_words


def menu(window: Window, session: int) -> Screen:
    live = window.repository.live_session(session)
    scorer = scorer_at(window, session)
    position = scorer.position
    game = screens_for(live.setup.game)
    entries = game.menu_lines(window, scorer, position)
    if position.correcting:
        return Screen(_("Menu"), [menu_list([*entries, *game.by_hand(window, scorer, position)])])
    chosen = habits_of(window, live)

    async def score_by(way: Way) -> None:
        await habits.remember(window.repository, live, chosen._replace(way=way))
        await window.back()

    def opening(sign: str, title: str, route: Route, *, now: object = True) -> list[Line]:
        is_open = now and window.access.allows(route)
        return [Line(sign, title, window.going(route))] if is_open else []

    has_a_past = position.before_empty_deal is not live.tables[0]
    lines = [
        *opening("⚖", _("Ask the referee"), routes.Ask(session)),
        *opening(
            "✎",
            _("Change an earlier deal"),
            routes.EarlierDeals(session),
            now=can_change_any(window, live),
        ),
        *entries,
        *opening(
            "↻",
            _("Change the dealer"),
            routes.Dealer(session),
            now=not position.why_not_change_dealer,
        ),
        *opening("☰", _("The game so far"), routes.SoFar(session), now=has_a_past),
        *opening("↗", _("Share, or hand the game over"), routes.Share(session)),
    ]
    why_not = None
    if refused := position.why_not_end:
        words = _("The session cannot end now. {reason}")
        why_not = note(words.format(reason=refusal_words(refused, live.names)))
    else:
        detail = game.before_ending(position.before_empty_deal)
        if window.repository.in_a_match(session):
            detail = _("This table plays no more in the match")
        lines.append(Line("■", _("End the session"), ending(window, live), detail))
    ways = {way: _(name) for way, (name, _line) in game.WAYS.items()}
    return Screen(_("Menu"), [segments(ways, chosen.way, score_by), menu_list(lines), why_not])
