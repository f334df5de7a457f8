"""A game of All Fours with a column for each point."""

from companion.rules.all_fours.count import Award
from companion.rules.all_fours.deal import Void
from companion.rules.all_fours.events import THE_FOUR, Point
from companion.rules.all_fours.statistics import Sheet
from companion.rules.all_fours.table import Table
from companion.rules.sheet import SheetDeal
from companion.words.all_fours.names import point_name
from companion.words.all_fours.reasons import award_reason, unscored
from companion.words.all_fours.rulings import ruling_title
from companion.words.all_fours.sheet import side_stake, stood_in
from companion.words.all_fours.story import leader, score_for
from companion.words.grid import Grid, Mark, Row, initials, words
from companion.words.language import _, pgettext
from companion.words.names import Names, signed

_AT_THE_TURN_UP = Point.KICK, Point.GIFT


def grid(game: Sheet, table: Table, names: Names) -> Grid:
    sides, names = table.deal.sides, names.at(table.sitting)
    short = initials([names.seats[side::sides] for side in range(sides)])
    head = [] if table.deal.rules.pitched else [_("Turn-up")]
    head += [*map(point_name, THE_FOUR), pgettext("heading", "Score")]
    first = leader(table) or 0  # as on the slate above it
    rows = [
        _deal(page, names, short, first) if page.is_deal else _between_deals(page, names, first)
        for page in game
        if page.is_deal or page.table.adjusted
    ]
    legend = ", ".join(f"{mark}: {side}" for mark, side in zip(short, names.sides, strict=True))
    return Grid(list(map(words, head)), rows, legend)


def _deal(page: SheetDeal[Table], names: Names, short: list[str], first: int) -> Row:
    table = page.table
    awards = page.table.awards
    number = page.table.deal.number
    cells = [] if table.deal.rules.pitched else [_turn_up(awards, short)]
    for point in THE_FOUR:
        scored = (award for award in awards if award.finding and award.finding.point is point)
        cells.append([_point(award, short[award.side]) for award in scored])
    score = score_for(first, table.standing.score)
    notes = _notes(page, names)
    in_cells = (award for award in awards if award.finding or award.kind in _AT_THE_TURN_UP)
    spoken = [
        _("Deal {number}").format(number=number),
        *(_scored(award, names) for award in in_cells),
        *notes,
        score,
    ]
    return Row(
        str(number),
        [*cells, [words(score)]],
        " · ".join(notes),
        ". ".join(spoken),
        page.first,
        number,
    )


def _turn_up(awards: tuple[Award, ...], short: list[str]) -> list[Mark]:
    kicks = [award for award in awards if award.kind is Point.KICK]
    marks = []
    if kicks:
        side = kicks[0].side
        points = signed(sum(kick.points for kick in kicks))
        marks.append(Mark(points, f"{short[side]} {points}", side))
    gifts = (award.side for award in awards if award.kind is Point.GIFT)
    return marks + [Mark(_("gift"), f"{short[side]} {_('gift')}", side) for side in gifts]


def _point(award: Award, short: str) -> Mark:
    if award.hung:
        return Mark(_("hung"), f"{short} {_('hung')}", award.side)
    return Mark(short, short, award.side)


def _notes(page: SheetDeal[Table], names: Names) -> list[str]:
    """What has no column."""
    table = page.table
    others = (
        award for award in table.awards if not award.finding and award.kind not in _AT_THE_TURN_UP
    )
    void = {Void.MISDEAL: _("Misdeal"), Void.PACK_RAN_OUT: _("The pack ran out")}
    return [
        *(ruling_title(ruling, names.at(table.sitting)) for ruling in page.rulings),
        *(_scored(award, names) for award in others),
        *([void[table.deal.void]] if table.deal.void else []),
        *filter(None, [side_stake(table, names.at(table.sitting))]),
    ]


def _scored(award: Award, names: Names) -> str:
    kind = Point.HANG_JACK if award.hung else award.kind
    points = f" {signed(award.points)}" if award.points > 1 else ""
    return f"{point_name(kind)}: {names.side(award.side)}{points}"


def _between_deals(page: SheetDeal[Table], names: Names, first: int) -> Row:
    table = page.table
    told = stood_in(page, names) + unscored(table, names)
    told += [
        f"{names.side(award.side)} {signed(award.points)}. {award_reason(award, table.deal, names)}"
        for award in table.awards
    ]
    note = " · ".join([*told, score_for(first, table.standing.score)])
    return Row("", [], note, note, page.first)
