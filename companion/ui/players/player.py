"""A player's page: their rating over time, beside the group, and their evenings."""

from collections.abc import Sequence
from datetime import date

import flet as ft

from companion.rules.statistics import Feat
from companion.rules.table import Game
from companion.services.people import leaderboard, profiles, seasons
from companion.services.people.leaderboard import FEWEST, BoardLine, Period
from companion.services.people.profiles import Evening, Profile, Versus
from companion.services.people.tallies import Board
from companion.ui.play.colours import Colours
from companion.ui.players import player_figures as figures
from companion.ui.shell import routes
from companion.ui.shell.screen import Screen
from companion.ui.shell.window import Window
from companion.ui.widgets import theme
from companion.ui.widgets.buttons import card_button, link, pill, row_button, segments, side_by_side
from companion.ui.widgets.fields import Chosen
from companion.ui.widgets.surface import Action, capped, palette
from companion.ui.widgets.text import (
    caption,
    chalked,
    column,
    note,
    on_slate,
    panel,
    slate,
    small_capitals,
    text,
)
from companion.words.forms import short_day, signed_money
from companion.words.language import _, ngettext
from companion.words.names import score_line
from companion.words.standing import feat_name

FEW = 5  # games with or against somebody, under which little can be said
OTHERS = 8  # in each list of people


async def player(window: Window, identity: str) -> Screen:
    """All of it is of one game and one period: at first the season, if they have played in it."""
    repository = window.repository
    who = profiles.required(repository, identity)
    ever = await _lines(window, who.group_id, who.id, None)
    season = seasons.current(repository, who.group_id)
    period = leaderboard.period_of(season)
    lately = await _lines(window, who.group_id, who.id, period) if season else {}
    busiest = max(ever, key=lambda board: ever[board].tally.played, default=Board.ALL_FOURS)
    game = window.draft(lambda: Chosen(busiest))
    all_time = window.draft(lambda: Chosen(value=False))
    board = game.value if game.value in ever else busiest
    shown = season if board in lately and not all_time.value else None
    line = (lately if shown else ever).get(board)
    profile = await profiles.profile(
        repository, identity, Game(board), leaderboard.period_of(shown)
    )
    editing = window.going(routes.EditPlayer(identity))
    colours = Colours(window, who.group_id)
    periods = {False: season.name if season else "", True: _("All time")}
    games = {played: played.value for played in ever}
    same = _("Is this the same person as {name}?")
    body = [
        segments(games, board, game.choose) if len(games) > 1 else None,
        segments(periods, all_time.value, all_time.choose) if board in lately else None,
        _slate(line, periods[not shown], colours)
        if line
        else on_slate(who.name, _("No game has been finished yet.")),
        *(
            link(same.format(name=other.name), _("Merge the two"), editing, palette().side_ink(0))
            for other in profile.namesakes
        ),
        figures.points_taken(profile, colours[who.name]),
        _best_and_toughest(window, profile, colours),
        _records([line] if line else []),
    ]
    beside = [
        *_list(_("Evenings"), [_evening(window, evening) for evening in profile.evenings]),
        figures.begs(profile),
        figures.other_figures(profile, line) if line else None,
        *_list(_("Partners, the best first"), _people(window, profile.partners)),
        *_list(_("Opponents, the toughest first"), _people(window, profile.rivals)),
    ]
    edit = pill(_("Edit"), editing, _("Rename, merge or retire"))
    return Screen(who.name, body, action=edit, beside=beside)


async def _lines(
    window: Window, group: str, identity: str, period: Period | None
) -> dict[Board, BoardLine]:
    """At each game that they have played."""
    boards = await leaderboard.boards(window.repository, group, period)
    return {
        board: line
        for board, lines in boards.items()
        for line in lines
        if line.tally.played and [person.id for person in line.people] == [identity]
    }


def _slate(line: BoardLine, period: str, colours: Colours) -> ft.Control:
    from companion.ui.widgets.chart import by_date  # flet-charts is slow to import

    tally, colour = line.tally, colours[line.name]
    fewest = FEWEST[line.board]
    place = _("No. {rank}").format(rank=line.rank) if line.rank else _("No rank")
    record = _("Won {won} and lost {lost}").format(won=tally.won, lost=tally.lost)
    form = " ".join("●" if won else "○" for won in tally.form)
    title = text(f"{place} · {period}", capped(17, 1.3), theme.CHALK_WHITE, bold=True)
    under = text(f"{form}  {score_line([tally.won, tally.lost])}", capped(14), theme.SIDES[colour])
    words = column([title, under], 3)
    words.expand = True
    rating = _("Rating {rating}").format(rating=tally.rating)
    figure = [chalked(str(tally.rating), 38), text(_("Rating"), 13, theme.CHALK_DUST, centre=True)]
    head = ft.Row(
        [colours.badge(line.name, 50), words, ft.Column([*figure], spacing=0)], spacing=10
    )
    trail = [(date.fromordinal(day), rating) for day, rating in tally.trail]
    too_few = ""
    if tally.played < fewest:
        too_few = ngettext("Ranked after {n} game", "Ranked after {n} games", fewest)
    parts = [
        head,
        by_date(trail, theme.SIDES[colour]) if len(trail) > 1 else None,
        text(too_few, 14, theme.CHALK_DUST) if too_few else None,
    ]
    said = ". ".join(filter(None, [f"{place}, {period}", rating, record, too_few]))
    return slate(
        ft.Semantics(content=column(parts), label=said, exclude_semantics=True, container=True), 12
    )


def _best_and_toughest(window: Window, profile: Profile, colours: Colours) -> ft.Control | None:
    def tile(title: str, one: Versus, words: str) -> ft.Control:
        name = one.other.name
        record = words.format(record=score_line([one.won, one.lost]))
        few = _("Few games") if one.won + one.lost < FEW else ""
        about = column(
            [text(name, 17, bold=True, lines=1), note(record), note(few) if few else None], 0
        )
        about.expand = True
        person = ft.Row([colours.badge(name), about], spacing=10)
        shown = column([small_capitals(title, palette().soft), person], 6)
        said = ". ".join(filter(None, [f"{title}: {name}", record, few]))
        return card_button(shown, said, window.going(routes.Player(one.other.id)))

    tiles = [
        tile(_("Best partner"), versus, _("{record} together")) for versus in profile.partners[:1]
    ]
    tiles += [
        tile(_("Toughest rival"), versus, _("{record} against")) for versus in profile.rivals[:1]
    ]
    return side_by_side(*tiles) if tiles else None


def _records(lines: list[BoardLine]) -> ft.Control | None:
    tiles = [_record(feat, size) for feat, size, _holders in leaderboard.records(lines)]
    rows = [side_by_side(*tiles[start : start + 3]) for start in range(0, len(tiles), 3)]
    return column(rows) if rows else None


def _record(feat: Feat, size: int) -> ft.Control:
    name = text(feat_name(feat), 12, theme.CHALK_DUST, centre=True)
    shown = column([chalked(str(size), 32), name], 2)
    said = f"{feat_name(feat)}: {size}"
    return slate(ft.Semantics(content=shown, label=said, exclude_semantics=True, container=True), 6)


def _evening(window: Window, evening: Evening) -> ft.Control:
    won = _("won {won} of {played}").format(won=evening.won, played=evening.played)
    words = " · ".join([short_day(evening.day), *([won] if evening.played else [])])
    money = ", ".join(map(signed_money, evening.money))
    return _row(words, money, window.going(routes.Evening(evening.session)))


def _people(window: Window, others: Sequence[Versus]) -> list[ft.Control]:
    return [
        _row(other.name, score_line([won, lost]), window.going(routes.Player(other.id)))
        for other, won, lost in others[:OTHERS]
    ]


def _row(words: str, figure: str, action: Action) -> ft.Control:
    arrow = text(theme.Icon.ONWARD, capped(20, 1), palette().soft, font=theme.ICONS)
    line = ft.Row([text(words, expand=True), text(figure, bold=True), arrow], spacing=6)
    return row_button(line, ": ".join(filter(None, [words, figure])), action, 12)


def _list(title: str, rows: list[ft.Control]) -> list[ft.Control]:
    return [caption(title), panel(*rows, spacing=0, padding=2)] if rows else []
