"""An evening on a slate: on Home, and at the top of its own page."""

from collections.abc import Callable, Sequence

import flet as ft

from companion.services.evenings.recap import GameLine, Recap
from companion.ui.play.colours import Colours
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import pressable, row_button
from companion.ui.widgets.surface import Action, capped, current, palette
from companion.ui.widgets.text import column, slate, small_capitals, text
from companion.words import evening as words
from companion.words.language import _, ngettext
from companion.words.names import listed

MOST_LINES = 4
MOST_BADGES = 6
_FACE = 52  # its width


def evening_slate(
    recap: Recap, colours: Colours, action: Action, faces: ft.Control | None = None
) -> ft.Control:
    """Has a line for each of the latest games, and under them any `faces`."""
    title = recap.title
    if recap.is_tonight:
        title = " · ".join(filter(None, [_("Tonight"), recap.place]))
    label = small_capitals(title, theme.CHALK_DUST)
    label.expand = True
    people = [] if faces else sorted(one.name for one in recap.people)
    badges = [colours.badge(name, 22) for name in people[:MOST_BADGES]]
    if len(people) > MOST_BADGES:
        badges.append(text(f"+{len(people) - MOST_BADGES}", capped(13, 1), theme.CHALK_DUST))
    arrow = text(theme.Icon.ONWARD, capped(20, 1), theme.CHALK_DUST, font=theme.ICONS)
    latest = recap.games[-MOST_LINES:]
    lines: list[ft.Control] = [ft.Row([label, *badges, arrow], spacing=2)]
    if earlier := len(recap.games) - len(latest):
        more = ngettext("{n} earlier game", "{n} earlier games", earlier)
        lines.append(text(more, capped(13), theme.CHALK_DUST))
    lines += [_game_line(game, colours) for game in latest]
    spoken = ". ".join([title, *(words.in_a_line(game.headline) for game in latest)])
    opening = row_button(column(lines, 8), spoken, action, 8)
    return slate(column([opening, *([_rule(), faces] if faces else [])], 2), 4)


def faces(
    recap: Recap, here: Sequence[str], colours: Colours, opening: Callable[[str], Action]
) -> ft.Control:
    """Shows each one's money so far. Those who have left are faint."""
    lines = {one.name: one for one in recap.people}
    keys = list[ft.TextButton]()
    for name in dict.fromkeys([*lines, *here]):
        money = lines[name].money if name in lines else ""
        face = colours.badge(name, 36)
        face.opacity = 1 if name in here or not here else 0.45
        shown: list[ft.Control] = [
            face,
            text(name, capped(12, 1.1), theme.CHALK_WHITE, bold=True, lines=1),
        ]
        if money:
            shown.append(text(money, capped(12, 1), _trend(lines[name].trend), bold=True, lines=1))
        stack = ft.Column(shown, spacing=2, tight=True, horizontal_alignment=_CENTRE)
        said = f"{name}: {money}" if money else name
        inside = ft.Semantics(content=stack, label=said, exclude_semantics=True)
        keys.append(pressable(inside, opening(name), palette().bare, ft.Padding(0, 6, 0, 6), said))
    room = current.get().width - 2 * (theme.MARGIN + 8)
    longest = max((len(one.money) for one in recap.people), default=0)
    across = max(1, min(len(keys), int(room // max(_FACE, 7.5 * longest))))
    for key in keys:
        key.width = min(room // across, 2 * _FACE)
    return ft.Row(
        [*keys], wrap=True, spacing=0, run_spacing=0, alignment=ft.MainAxisAlignment.CENTER
    )


def recap_slate(recap: Recap, colours: Colours, *, with_games: bool) -> ft.Control | None:
    """Has the player of the night, and the games where the page does not list them."""
    parts: list[ft.Control] = []
    if recap.best:
        first, names = recap.best[0], [one.name for one in recap.best]
        facts = " · ".join(words.night_facts(first.night)) if len(names) == 1 else ""
        parts.append(headed(recap.honour, names, facts, (first.money, first.trend), colours))
    if with_games:
        games = [_said(_game_line(game, colours), game) for game in recap.games]
        parts += [*([_rule()] if parts else []), *games]
    return slate(column(parts, 8), 12) if parts else None


def headed(
    title: str, names: Sequence[str], about: str, money: tuple[str, int], colours: Colours
) -> ft.Control:
    """Puts somebody's face and name large, with their money and its sign."""
    who, (figure, trend) = listed(names), money
    size = 34 if len(who) <= 9 else 22
    lettering = theme.CHALK if size >= 32 else theme.BOLD
    lines = [
        small_capitals(title, theme.CHALK_DUST),
        text(who, capped(size, 1.2), theme.SIDES[colours[names[0]]], font=lettering),
        text(about, capped(14), theme.CHALK_WHITE) if about else None,
    ]
    middle = column(lines, 3)
    middle.expand = True
    badges = [colours.badge(name, 48 if len(names) == 1 else 30) for name in names[:2]]
    amount = text(
        figure.replace(" −", "\n−").replace(" +", "\n+"), capped(20, 1), _trend(trend), bold=True
    )
    shown = ft.Row([ft.Row(badges, spacing=3, tight=True), middle, amount], spacing=10)
    said = ". ".join(filter(None, [f"{title}: {who}", figure, about]))
    return ft.Semantics(content=shown, label=said, exclude_semantics=True, container=True)


def _game_line(game: GameLine, colours: Colours) -> ft.Control:
    who, what, figure, _seat = game.headline
    line = text("", capped(14, 1.4), theme.CHALK_DUST, expand=True)
    ink = theme.SIDES[colours[game.player]]
    name = ft.TextStyle(size=capped(16, 1.4), color=ink, font_family=theme.BOLD)
    line.spans = [ft.TextSpan(who, name), ft.TextSpan(f" {what}")]
    return ft.Row([line, text(figure, capped(20, 1.2), theme.CHALK_WHITE, bold=True)])


def _said(line: ft.Control, game: GameLine) -> ft.Control:
    label = words.in_a_line(game.headline)
    return ft.Semantics(content=line, label=label, exclude_semantics=True, container=True)


def _rule() -> ft.Control:
    return ft.Container(height=1, bgcolor=theme.SLATE_RULE)


def _trend(change: int) -> str:
    """A slate is dark in either look."""
    return theme.DARK.trend(change) if change else theme.CHALK_DUST


_CENTRE = ft.CrossAxisAlignment.CENTER
