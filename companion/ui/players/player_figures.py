"""What a player's deals add up to."""

import flet as ft

from companion.rules.statistics import POINT_SHARES, Figure
from companion.services.people.leaderboard import BoardLine
from companion.services.people.profiles import Profile
from companion.ui.widgets import theme
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import figure, note, panel, small_capitals, text
from companion.words.language import _, ngettext
from companion.words.names import listed, signed
from companion.words.standing import percent

ENOUGH = 30  # times, under which a share is mostly chance


def points_taken(profile: Profile, colour: int) -> ft.Control | None:
    has = profile.figures
    group = profile.of_the_group
    names = _("High"), _("Low"), _("Jack"), _("Game")
    points = [(name, *pair) for name, pair in zip(names, POINT_SHARES, strict=True) if has[pair[1]]]
    if not points:
        return None
    bars = [
        _share(name, has[taken], has[scored], group[taken] / group[scored], colour)
        for name, taken, scored in points
    ]
    deals = max(has[scored] for _name, _taken, scored in points)
    told = [ngettext("From {n} deal.", "From {n} deals.", deals)]
    if thin := [name for name, _taken, scored in points if has[scored] < ENOUGH]:
        told.append(_("That is too few to say much about {points}.").format(points=listed(thin)))
    told.append(_("High is the luck of the deal."))
    title = _title(_("Points taken"))
    title.expand = True
    key = ft.Semantics(content=note("│ " + _("the group")), exclude_semantics=True)
    return panel(ft.Row([title, key]), *bars, note(" ".join(told)))


def begs(profile: Profile) -> ft.Control | None:
    has = profile.figures
    count = has[Figure.BEGS_GIVEN] + has[Figure.BEGS_RUN]
    if not count:
        return None
    return panel(
        _title(_("Begs")),
        figure(_("Begs that were given one"), str(has[Figure.BEGS_GIVEN])),
        figure(_("Begs that ran the cards"), str(has[Figure.BEGS_RUN])),
        figure(_("Outscored the dealer after a beg"), _of(has[Figure.BEGS_WON], count)),
        note(_("That is too few to say much.")) if count < ENOUGH else None,
    )


def other_figures(profile: Profile, line: BoardLine) -> ft.Control | None:
    """Those of this line's game that they have any of."""
    has = profile.figures
    played = line.tally.played
    title = ngettext("{n} game", "{n} games", played)
    if line.board.by_places:
        title = ngettext("{n} session", "{n} sessions", played)
    counts = {
        Figure.JACKS_LOST: _("Jacks lost"),
        Figure.KICK_POINTS: _("Points from kicks"),
        Figure.PITCHED_ALL_FOUR: _("All four, where trumps are pitched"),
        Figure.BOODLES: _("Boodles won"),
    }
    shares = {
        _("Scored most after pitching"): (has[Figure.PITCHES_WON], has[Figure.PITCHES]),
        _("Went out"): (has[Figure.WENT_OUT], has[Figure.NEWMARKET_DEALS]),
    }
    rows = [figure(name, str(has[which])) for which, name in counts.items() if has[which]]
    rows += [figure(name, _of(won, tries)) for name, (won, tries) in shares.items() if tries]
    if line.tally.chips and line.board.by_places:  # a stake on a game is said as money, by evening
        rows.append(figure(_("Chips won"), signed(line.tally.chips)))
    return panel(_title(title), *rows) if rows else None


def _share(name: str, taken: int, scored: int, usual: float, colour: int) -> ft.Control:
    """A bar, with a stroke at the group's share."""
    filled = round(100 * taken / scored)
    own = ft.Container(bgcolor=theme.SIDES[colour], border_radius=5, expand=filled)
    parts: list[ft.Control] = [own] if filled else []
    parts += [ft.Container(expand=100 - filled)] if filled < 100 else []
    track = ft.Container(
        ft.Row(parts, spacing=0), height=10, bgcolor=palette().ground, border_radius=5
    )
    stroke = ft.Container(width=2, height=18, bgcolor=palette().ink)
    layers: list[ft.Control] = [
        track,
        ft.Container(stroke, alignment=ft.Alignment(2 * usual - 1, 0)),
    ]
    bar = ft.Stack(layers, alignment=ft.Alignment.CENTER, height=18, expand=True)
    label = text(name, capped(16))
    share = text(percent(taken / scored), capped(16), bold=True)
    label.width = share.width = 54
    share.text_align = ft.TextAlign.END
    said = f"{name}: {share.value}, {_of(taken, scored)}. {_('the group')}: {percent(usual)}"
    line = ft.Row([label, bar, share], spacing=6)
    return ft.Semantics(content=line, label=said, exclude_semantics=True, container=True)


def _of(number: int, count: int) -> str:
    return _("{number} of {count}").format(number=number, count=count)


def _title(words: str) -> ft.Text:
    return small_capitals(words, palette().soft)
