"""How an evening went: on Home's slate, at the top of its own screen, and for a chat."""

from collections.abc import Sequence

import flet as ft

from companion.rules.evening import Night, Sitting, best_of, nights
from companion.services.people.history import Listed
from companion.services.store.clock import evening_of, now
from companion.services.store.groups import is_unnamed
from companion.ui.history.cards import colour_of, headline_of
from companion.ui.play.colours import Colours
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import card_button
from companion.ui.widgets.people import badge
from companion.ui.widgets.surface import Action, capped
from companion.ui.widgets.text import column, slate, small_capitals, text
from companion.words import evening as words
from companion.words.language import _, ngettext
from companion.words.names import listed as in_a_list

MOST_LINES = 4
MOST_BADGES = 6


class Recap:
    """Of sessions in the order played."""

    def __init__(self, sessions: Sequence[Listed]) -> None:
        self.sessions = sessions
        named = [listed for listed in sessions if not is_unnamed(listed.row.players_group)]
        self.nights: dict[str, Night] = nights(
            Sitting(names.game, names.seats, result) for _row, names, result in named or sessions
        )
        self.best = best_of(self.nights)
        self.day = sessions[-1].evening
        self.is_tonight = self.day == evening_of(now()) and not sessions[-1].row.undated
        self.place = in_a_list(list(dict.fromkeys(s.row.place for s in sessions if s.row.place)))

    @property
    def title(self) -> str:
        return " · ".join(filter(None, [words.evening_name(self.day), self.place]))

    def for_a_chat(self, owing: Sequence[str]) -> str:
        return words.recap(self.title, self.best, list(map(headline_of, self.sessions)), owing)


def evening_slate(recap: Recap, colours: Colours, action: Action) -> ft.Control:
    """Who is there, and a line for each of the latest sessions."""
    title = recap.title
    if recap.is_tonight:
        title = " · ".join(filter(None, [_("Tonight"), recap.place]))
    people = sorted(recap.nights)
    badges = [badge(name, colours[name], 22) for name in people[:MOST_BADGES]]
    if len(people) > MOST_BADGES:
        badges.append(text(f"+{len(people) - MOST_BADGES}", capped(13, 1), theme.CHALK_DUST))
    label = small_capitals(title, theme.CHALK_DUST)
    label.expand = True
    lines: list[ft.Control] = [ft.Row([label, *badges], spacing=2)]
    latest = recap.sessions[-MOST_LINES:]
    if earlier := len(recap.sessions) - len(latest):
        more = ngettext("{n} earlier session", "{n} earlier sessions", earlier)
        lines.append(text(more, capped(13), theme.CHALK_DUST))
    lines += [_line(listed, colours) for listed in latest]
    spoken = ". ".join([title, *(words.in_a_line(headline_of(listed)) for listed in latest)])
    look = theme.Look(theme.SLATE, theme.CHALK_WHITE, theme.SLATE_FRAME)
    return card_button(column(lines, 8), spoken, action, look, rim=3)


def player_of_the_night(recap: Recap, colours: Colours) -> ft.Control | None:
    if not recap.best:
        return None
    first = recap.best[0]
    honour = words.honour(len(recap.best))
    names = in_a_list(recap.best)
    facts = " · ".join(words.night_facts(recap.nights[first]))
    size = 34 if len(names) <= 14 else 24
    who = column(
        [
            small_capitals(honour, theme.CHALK_DUST),
            text(names, capped(size, 1.2), theme.SIDES[colours[first]], font=theme.CHALK),
            text(facts, capped(14), theme.CHALK_WHITE),
        ],
        3,
    )
    who.expand = True
    faces = [badge(name, colours[name], 52 if len(recap.best) == 1 else 36) for name in recap.best]
    shown = ft.Row([ft.Row(faces[:2], spacing=3, tight=True), who], spacing=14)
    said = f"{honour}: {names}. {facts}"
    return slate(
        ft.Semantics(content=shown, label=said, exclude_semantics=True, container=True), 12
    )


def _line(listed: Listed, colours: Colours) -> ft.Control:
    who, what, figure, _seat = headline_of(listed)
    line = text("", capped(14, 1.4), theme.CHALK_DUST, expand=True)
    ink = theme.SIDES[colour_of(listed, colours)]
    name = ft.TextStyle(size=capped(16, 1.4), color=ink, font_family=theme.BOLD)
    line.spans = [ft.TextSpan(who, name), ft.TextSpan(f" {what}")]
    return ft.Row([line, text(figure, capped(22, 1.2), theme.CHALK_WHITE, bold=True)])
