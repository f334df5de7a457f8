"""The slate: each side's score in numerals and in strokes, and the turned card."""

import operator
from collections.abc import Sequence
from dataclasses import replace

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.table import Table
from companion.rules.cards import Suit
from companion.ui.all_fours.steps.asking import SCORE, At
from companion.ui.table.steps import Step
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Plate, PlayingCard, Stroke
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.lettering import Lettering, width_of
from companion.ui.widgets.scene import Layer, Piece
from companion.words.language import _, ngettext
from companion.words.names import score_line, signed, suit_name
from companion.words.short_names import longest_that_fit

MOST_STROKES = 25
LOW = 100  # under this height it has only names and numerals


def ground(at: At, step: Step, table: Table, box: Box, spoken: str = "") -> Piece:
    """The slate itself, which says the score aloud and offers to correct it when tapped."""
    face = Plate((), theme.SLATE, theme.SLATE_FRAME, 16, edge_width=4, glow=theme.SLATE_GLOW)
    standing = table.standing
    scores = [
        f"{name}: {score}." for name, score in zip(at.names.sides, standing.score, strict=True)
    ]
    games = _("Games {games}").format(games=score_line(standing.games_won)) + "."
    said = " ".join([*scores, games, spoken]).strip()
    if answer := step.on_table.get(SCORE):
        return Piece("board", box, face, f"{said} {answer.name}", answer.effect)
    return Piece("board", box, face, said)


def slate(
    at: At, step: Step, box: Box, *, with_card: bool, gained: Sequence[int] = ()
) -> list[Layer]:
    """`with_card` is for where no table shows the turned card and the dealer.

    During a count it shows what each side has `gained` so far, but says the final score aloud.
    """
    final = at.position.in_play if not at.position.table.ended else at.position.table
    table = _part_counted(final, gained) if gained else final
    deal = table.deal
    inside = box.inset(12, 6 if box.height < LOW else 9)
    if deal.sides == 2:
        first, middle, last = inside.columns(
            [5, 3 if with_card else 0.4, 5] if box.height >= LOW else [7, 2, 7]
        )
        columns = [first, last]
    else:
        *columns, middle = inside.columns([3, 3, 3, 2 if with_card else 0.01], 4)
    shares = [2.2, 7.4, 2.6, 1.9] if any(table.standing.games_won) else [2.2, 9.1, 2.6, 0.2]
    figures = []
    strokes = []
    for side, column in enumerate(columns):
        if box.height < LOW:
            figures += _in_a_line(at, table, side, column)
        else:
            name, numeral, marks, games = column.rows(shares, 1)
            name, games = (row.place(row.width, max(row.height, 14)) for row in (name, games))
            if gained:  # which needs room beside it
                numeral = numeral.place(numeral.width, min(numeral.height, numeral.width * 0.52))
            figures += [
                _name(at, table, side, name, 0),
                numeral_of(table, side, numeral),
                *games_won(table, side, games),
                *(_gain(table, side, gained[side], numeral) if gained else []),
            ]
            strokes.append(
                Layer(
                    f"tally {side}",
                    marks._replace(height=0),
                    tally(table, side, marks.inset(2, 1)),
                )
            )
    if with_card:
        figures += _turned_card(at, deal, middle)
    elif deal.sides == 2:
        figures.append(
            Piece("rule", middle.place(1.5, middle.height * 0.75), Plate((), theme.SLATE_RULE))
        )
    return [
        Layer(
            "slate",
            box,
            [ground(at, step, final, box, trumps_and_dealer(at, deal))],
            read_aloud=True,
        ),
        Layer("figures", box._replace(height=0), figures),
        *strokes,
    ]


def _part_counted(table: Table, gained: Sequence[int]) -> Table:
    score = tuple(map(operator.add, table.opening.score, gained))
    return replace(table, standing=replace(table.standing, score=score))


def _gain(table: Table, side: int, points: int, numeral: Box) -> list[Piece]:
    """To the right of the numeral."""
    if not points:
        return []
    figures = len(str(table.standing.score[side]))
    left = numeral.x + numeral.width / 2 + figures * numeral.height * 0.27 + 2
    box = Box(left, numeral.y, max(numeral.right + 4 - left, 26), numeral.height)
    line = Lettering(signed(points), 20, theme.SIDES[side])
    return [Piece(("gain", side), box, Plate((line,), align=-1, padding=0))]


def turned(deal: Deal, tilt: float = 0.07) -> PlayingCard:
    """The latest turn-up, or the pack face down. Trumps that were only named show as their suit."""
    up = deal.turned[-1] if deal.turned else ev.Turn(None, None)
    if deal.trump and up.suit is not deal.trump:
        up = ev.Turn(None, deal.trump)
    return PlayingCard(up.rank, up.suit, tilt if up.rank or up.suit else 0, turns=True)


def trumps_and_dealer(at: At, deal: Deal) -> str:
    dealer = _("{name} deals").format(name=at.names[deal.dealer]) + "."
    return f"{dealer} {_trumps(deal.trump)}." if deal.trump else dealer


def _trumps(suit: Suit) -> str:
    return _("Trumps: {suit}").format(suit=suit_name(suit))


def _in_a_line(at: At, table: Table, side: int, box: Box) -> list[Piece]:
    """With two sides the numerals meet in the middle."""
    name, numeral = box.columns([5, 3])
    if table.deal.sides == 2 and side:
        numeral, name = box.columns([3, 5])
    align = -1 if table.deal.sides == 2 and not side else 1
    return [_name(at, table, side, name, align), numeral_of(table, side, numeral)]


def _name(at: At, table: Table, side: int, box: Box, align: int) -> Piece:
    room = box.width * (2 if align else 1)  # beside a numeral it may take two rows
    names = longest_that_fit(at.names, lambda name: width_of(name, 14) <= room)
    line = Lettering(
        names.side(side),
        clamp(box.height, 15, 24) if not align else 16,
        theme.SIDES[side],
        rows=2 if align else 1,
    )
    return Piece(("name", side, align), box, Plate((line,), align=align, padding=0))


def numeral_of(table: Table, side: int, box: Box) -> Piece:
    line = Lettering(str(table.standing.score[side]), box.height, theme.CHALK_WHITE, theme.CHALK)
    return Piece(("numeral", side), box, Plate((line,), padding=0))


def games_won(table: Table, side: int, box: Box) -> list[Piece]:
    won = table.standing.games_won[side]
    if not won:
        return []
    marks = "●" * won if won <= 5 else "●"
    games = ngettext("{n} game", "{n} games", won)
    line = Lettering(f"{marks} {games}", 14, theme.SIDES[side], theme.BODY)
    return [Piece(("games", side), box, Plate((line,), padding=0))]


def tally(table: Table, side: int, box: Box) -> list[Piece]:
    """In fives up to the target, and faint where they are yet to be scored."""
    strokes = table.deal.rules.target
    if strokes > MOST_STROKES:
        return []
    gates = -(-strokes // 5)
    pitch = min(box.width / (gates * 5.6 - 1.6), box.height * 0.36)
    left = box.place(pitch * (gates * 5.6 - 1.6), box.height).x
    thick = clamp(pitch * 0.36, 1.6, 6)
    pieces = []
    for number in range(strokes):
        gate, place = divmod(number, 5)
        x = left + gate * 5.6 * pitch
        if place < 4:
            stroke = Box(x + (place + 0.3) * pitch, box.y, thick, box.height)
            tilt = (0.05, -0.03, 0.07, 0.01)[place]
        else:  # the fifth crosses the other four
            stroke = Box(x, box.y, 4 * pitch, box.height).place(thick, 5 * pitch)
            tilt = 1.15
        drawn = number < table.standing.score[side]
        pieces.append(Piece(number, stroke, Stroke(theme.SIDES[side], tilt, drawn)))
    return pieces


def _turned_card(at: At, deal: Deal, box: Box) -> list[Piece]:
    if box.height < LOW - 20:
        height = min(box.height, (box.width - 4) / 0.72)
        return [Piece("card", box.place(height * 0.72, height), turned(deal, 0))]
    card, caption = box.inset(0, 2).rows([5, 2.9 if box.height < LOW else 2.4], 3)
    height = min(card.height, card.width * 0.82 / 0.72)
    lines = (
        Lettering(at.short[deal.dealer], 14, theme.SIDES[deal.side(deal.dealer)]),
        Lettering(_("deals"), 13, theme.CHALK_DUST, theme.BODY),
    )
    return [
        Piece("card", card.place(height * 0.72, height, 0, 0.6), turned(deal)),
        Piece("dealer", caption, Plate(lines, padding=0)),
    ]
