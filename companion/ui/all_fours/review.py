"""The story of a game of All Fours: the chances, the turning point and the luck of the cards."""

import asyncio
import time
from functools import partial

import flet as ft

from companion.rules.all_fours.chances.forecast import Forecast
from companion.rules.all_fours.story import Story, forecast_at, from_the_cards, story_of
from companion.rules.all_fours.table import Table
from companion.rules.cards import JACK, Card
from companion.rules.position import Position
from companion.rules.sheet import SheetDeal
from companion.services.play.habits import Habits
from companion.ui.all_fours.drawing.count import points
from companion.ui.table.steps import Selection, Situation
from companion.ui.table.telling import Telling, Told
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import card_button, row_button
from companion.ui.widgets.cards import card_picture
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.scene import still
from companion.ui.widgets.surface import capped, palette
from companion.ui.widgets.text import column, note, panel, slate, small_capitals, text
from companion.words.all_fours import story as words
from companion.words.all_fours.count import count_lines
from companion.words.language import _

SETTING = "chances"  # which is "off" at a table that would rather not know
CURVE = 170  # its height
_TURN = 0.008  # seconds of work, after which a tap gets its turn


def tell(telling: Telling[Table]) -> Told:
    table = telling.table
    is_on = table.standing.winner is None and not table.ended
    is_dealt = any(page.is_deal and page.table.between_deals for page in telling.pages)
    if table.by_result or (is_on and not is_dealt):
        return Told([_slate(telling, None)])
    if is_on and telling.window.settings.get(SETTING) == "off":
        return Told([_slate(telling, None)], [_switch(telling, _("Show the chances"), "on")])
    story = _story(telling)
    came_back = words.comeback(story, telling.names) if story else ""
    turning = story.turning_page if story else None
    highlights = [
        _turning_point(telling, story) if story else None,
        panel(_sentence(came_back, 16)) if came_back else None,
    ]
    # What may come late goes under the grid, so that no row moves under a finger.
    early, late = (highlights, []) if forecast_at(table).is_quick else ([], highlights)
    above = [_slate(telling, _curve(telling, story)), *early]
    below = [
        *late,
        _cards_alone(telling),
        note(words.evenly_matched(table)),
        _switch(telling, _("Hide the chances"), "off") if is_on else None,
    ]
    return Told(above, below, turning.table.deal.number if turning else None)


def shared_curve(telling: Telling[Table]) -> ft.Control | None:
    from companion.ui.widgets.curve import Side, curve  # flet-charts is slow to import

    story = None if telling.table.by_result else _story(telling)
    if story is None or len(story.chances) < 3:
        return None
    sides = [Side("", _ink(telling, side)) for side in range(telling.table.deal.sides)]
    return curve(story.chances, sides, story.winner or 0)


def deal_picture(
    telling: Telling[Table], page: SheetDeal[Table], size: tuple[float, float]
) -> ft.Control:
    position = Position(tuple(page.events), [page.table], correcting=True)
    at = Situation(position, telling.names.at(page.table.sitting), Habits(), Selection())
    return still(points(at, count_lines(page.table, at.short), Box(0, 0, *size)))


def _story(telling: Telling[Table]) -> Story | None:
    """None until chances that take long have been worked out, which no tap waits for."""
    forecast = forecast_at(telling.table)
    if forecast.is_ready or forecast.is_quick:
        return story_of(telling.pages, telling.table)
    telling.window.actions.later(partial(_work_out, forecast, telling), 0.05)
    return None


async def _work_out(forecast: Forecast, telling: Telling[Table]) -> None:
    while not forecast.is_ready:
        until = time.monotonic() + _TURN
        while not forecast.is_ready and time.monotonic() < until:
            forecast.work_a_little()
        await asyncio.sleep(0.002)
    await telling.window.actions.run(telling.redraw)


def _ink(telling: Telling[Table], side: int) -> str:
    return theme.SIDES[telling.colour_of(side)]


def _slate(telling: Telling[Table], curve: ft.Control | None) -> ft.Control:
    table = telling.table
    side = words.leader(telling.table)
    ink = theme.CHALK_WHITE if side is None else _ink(telling, side)
    headline = words.game_headline(table, telling.names)
    score = words.leader_first(table)
    about = text(telling.about, capped(14), theme.CHALK_DUST) if telling.about else None
    titles = column([text(headline, capped(19, 1.3), ink, bold=True), about], 2)
    titles.expand = True
    size = 40 if len(score) <= 6 else 28
    figure = text(score, capped(size, 1), theme.CHALK_WHITE, font=theme.CHALK)
    said = ". ".join(filter(None, [f"{headline}, {score}", telling.about]))
    head = ft.Semantics(
        content=ft.Row([titles, figure]), label=said, exclude_semantics=True, container=True
    )
    return slate(column([head, curve]), 12)


def _curve(telling: Telling[Table], story: Story | None) -> ft.Control:
    """It keeps its room while it is being worked out, so that no key moves under a finger."""
    if story is None:
        return ft.Container(height=CURVE)
    from companion.ui.widgets.curve import Callout, Side, curve  # flet-charts is slow to import

    names = telling.names
    latest = story.chances[-1]
    top = story.winner or 0
    callout = None
    if story.comeback is not None:
        callout = Callout(story.comeback, top, words.low_point(story))
    deals = (page.table.deal.number for page in telling.pages if page.is_deal)
    labels = names.sides
    if story.winner is None:
        labels = [f"{side} {words.chance(now)}" for side, now in zip(labels, latest, strict=True)]
    sides = [Side(label, _ink(telling, side)) for side, label in enumerate(labels)]
    drawn = curve(story.chances, sides, top, callout, next(deals, 1))
    said = words.chances_line(story, names)
    held = ft.Container(drawn, height=CURVE)
    return ft.Semantics(content=held, label=said, exclude_semantics=True, container=True)


def _turning_point(telling: Telling[Table], story: Story) -> ft.Control | None:
    page = story.turning_page
    if page is None:
        return None
    deal = page.table.deal
    title = _("The turning point")
    said = words.turning_point(story, telling.names)
    sentence = column([small_capitals(title, palette().soft), _sentence(said, 15)], 2)
    sentence.expand = True
    arrow = text(theme.Icon.ONWARD, capped(22, 1), palette().soft, font=theme.ICONS)
    parts: list[ft.Control] = [sentence, arrow]
    if deal.trump and page.table.hung_jack:
        parts.insert(0, card_picture(Card(JACK, deal.trump), 38))
    return card_button(ft.Row(parts, spacing=10), f"{title}. {said}", telling.opening(deal.number))


def _sentence(said: str, size: float) -> ft.Control:
    """No line breaks inside a score."""
    return text(said.replace("–", "–\N{WORD JOINER}"), size, spoken=said)


def _cards_alone(telling: Telling[Table]) -> ft.Control | None:
    scored = from_the_cards(telling.pages, telling.table)
    if not any(scored):
        return None
    title = small_capitals(_("From the cards alone"), palette().soft)
    title.expand = True
    bars: list[ft.Control] = []
    for side, count in enumerate(scored):
        figure = text(
            str(count), capped(18), palette().side_ink(telling.colour_of(side)), bold=True
        )
        bar = ft.Container(height=10, bgcolor=_ink(telling, side), border_radius=5, expand=count)
        pair: list[ft.Control] = [figure, bar] if count else [figure]
        bars += pair[::-1] if (side, len(scored)) == (1, 2) else pair
    which = text(words.cards_alone(telling.table), capped(14), palette().soft)
    shown = column([ft.Row([title, which]), ft.Row(bars, spacing=6)], 6)
    said = words.cards_line(telling.pages, telling.table, telling.names)
    return panel(ft.Semantics(content=shown, label=said, exclude_semantics=True))


def _switch(telling: Telling[Table], label: str, to: str) -> ft.Control:
    async def switch() -> None:
        await telling.window.settings.remember(SETTING, to)
        await telling.window.actions.run(telling.redraw)

    return row_button(text(label, 15, bold=True), label, switch, 13)
