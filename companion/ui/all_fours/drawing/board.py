"""The board: the score, trumps and the lead, large enough to be read from across the table."""

from companion.rules.all_fours import turn_up
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.table import Table
from companion.ui.all_fours.drawing import slate
from companion.ui.all_fours.steps.asking import At
from companion.ui.all_fours.steps.before_play import trumps_words
from companion.ui.table.steps import Step
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Plate
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.lettering import Lettering, pairs_together
from companion.ui.widgets.scene import Layer, Piece
from companion.words.language import _, ngettext
from companion.words.names import Names

_FIGURES = 1.05  # the width of two chalk figures, for a height of one


def board(at: At, step: Step, box: Box) -> list[Layer]:
    table = at.position.in_play
    deal = table.deal
    inside = box.inset(12, 10)
    low = clamp(inside.height * 0.22, 56, 130)
    scores, strip = inside.rows([inside.height - low, low])
    figures = _trumps(at, deal, strip)
    strokes = []
    for side, column in enumerate(scores.columns([1] * deal.sides, 8)):
        name, numeral, marks, needs = _rows(column)
        colour = theme.SIDES[side]
        called = Lettering(at.roomy.side(side), clamp(name.height * 0.6, 17, 34), colour, rows=2)
        needed = Lettering(_needs(table, side), clamp(needs.height, 15, 26), theme.CHALK_DUST)
        figures += [
            Piece(("name", side, 0), name, Plate((called,), padding=0)),
            slate.numeral_of(table, side, numeral),
            Piece(("needs", side), needs, Plate((needed._replace(font=theme.BODY),), padding=0)),
        ]
        tally = slate.tally(table, side, marks.inset(8, 3))
        strokes.append(Layer(f"tally {side}", marks._replace(height=0), tally))
    needed_by = (f"{name}: {_needs(table, side)}." for side, name in enumerate(at.names.sides))
    said = " ".join([*needed_by, *(f"{line}." for line in _news(deal, at.names))])
    return [
        Layer("slate", box, [slate.ground(at, step, table, box, said)], read_aloud=True),
        Layer("figures", box._replace(height=0), figures),
        *strokes,
    ]


def _rows(column: Box) -> list[Box]:
    """The numeral is as large as its column allows, and the rest keeps close to it."""
    shares = [2.6, 10, 2.2, 1.8]
    height = min(column.height, column.width / _FIGURES * sum(shares) / shares[1])
    return column.place(column.width, height).rows(shares, 2)


def _needs(table: Table, side: int) -> str:
    points = table.deal.rules.target - table.standing.score[side]
    needs = _("{points} to go").format(points=points)
    won = table.standing.games_won[side]
    return f"{needs} · {ngettext('{n} game', '{n} games', won)}" if won else needs


def _trumps(at: At, deal: Deal, box: Box) -> list[Piece]:
    height = box.height - 10
    card = Box(box.x + 2, box.y + 10, height * 0.72, height)
    words = Box(card.right + 12, card.y, box.right - card.right - 12, height)
    title, detail = _news(deal, at.short)
    lines = (
        Lettering(title, clamp(height * 0.32, 20, 36), theme.CHALK_WHITE),
        Lettering(
            pairs_together(detail), clamp(height * 0.19, 14, 21), theme.CHALK_DUST, theme.BODY, 2
        ),
    )
    return [
        Piece("line", Box(box.x, box.y + 2, box.width, 1.5), Plate((), theme.SLATE_RULE)),
        Piece("card", card, slate.turned(deal, 0)),
        Piece("trumps", words, Plate(lines, align=-1, padding=0)),
    ]


def _news(deal: Deal, names: Names) -> tuple[str, str]:
    """Returns what is trumps, and then who dealt and who leads."""
    dealer, eldest = names[deal.dealer], names[deal.eldest]
    if deal.rules.pitched and not deal.trump:
        dealing = _("{name} deals six each. The first card led makes trumps").format(name=dealer)
        return _("{name} pitches").format(name=eldest), dealing
    kicked = sum(points for _up, points in turn_up.kicks(deal))
    dealt = _("{name} dealt and kicked {points}") if kicked else _("{name} dealt")
    parts = [dealt.format(name=dealer, points=kicked)]
    if deal.given:
        parts.append(_("A point was given"))
    if deal.rules.discard and deal.runs:
        parts.append(_("Discard down to six"))
    leads = _("{name} leads").format(name=eldest)
    if deal.trump is None:
        return leads, " · ".join(parts)
    return trumps_words(deal.trump), " · ".join([*parts, leads])
