"""The count: each point with its card, its reason and its side, and the slate following."""

from collections.abc import Sequence
from dataclasses import replace

from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.tricks import game_value
from companion.rules.cards import JACK, Card
from companion.ui.all_fours.drawing.slate import slate
from companion.ui.all_fours.steps.asking import At
from companion.ui.table.layout import Regions
from companion.ui.table.steps import Step
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Arriving, Face, Plate, PlayingCard
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.lettering import Lettering, pairs_together
from companion.ui.widgets.scene import Layer, Piece
from companion.ui.widgets.surface import palette
from companion.words.all_fours.count import CountLine, count_lines, in_full, spoken
from companion.words.language import _
from companion.words.names import rank_letter, signed

_COLUMNS_FROM = 600  # the width at which the four points stand side by side
_TWO_LINES = 28  # the least height of a slim row that gives its reason
_THREE_ROWS = 54  # and of one of the four that gives its sum
_CORNER = 0.35  # what shows of a card that lies under another
_CARD = 0.72  # a card's width, for a height of one


def count(at: At, step: Step, regions: Regions) -> list[Layer]:
    at = replace(at, position=replace(at.position, correcting=True))  # about the latest deal
    lines = count_lines(at.position.table, at.short)
    shown = lines[: _arrived(at, lines)]
    gained = [
        sum(line.points for line in shown if line.side == side)
        for side in range(at.position.table.deal.sides)
    ]
    score = slate(at, step, regions.slate, with_card=False, gained=gained)
    return [*score, points(at, lines, regions.picture)]


def points(at: At, lines: Sequence[CountLine], box: Box) -> Layer:
    table = at.position.table
    arrived = _arrived(at, lines)
    said = " ".join(spoken(line, at.names) for line in count_lines(table, at.names))
    pieces = [Piece("said", box, Plate(), said)]
    for place, (line, cell) in enumerate(zip(lines, _cells(lines, box), strict=True)):
        if place >= arrived:
            shown = [Piece("ground", cell, Plate((), palette().idle, radius=14))]
        else:
            shown = _point(at, line, cell) if line.point else _extra(at, line, cell)
        pieces += [piece._replace(id=(place, piece.id)) for piece in shown]
    return Layer("count", box, pieces)


def _arrived(at: At, lines: Sequence[CountLine]) -> int:
    first_of_four = next(place for place, line in enumerate(lines) if line.point)
    return len(lines) if at.beat is None else first_of_four + at.beat


def _cells(lines: Sequence[CountLine], box: Box) -> list[Box]:
    """A slim row for each extra line, and the rest for the four."""
    gap = 8 if box.height > 440 else 4
    extras = sum(line.point is None for line in lines)
    slim = clamp(box.height * 0.075, _TWO_LINES, 38) if extras <= 2 else box.height * 0.06
    large = box.height - extras * (slim + gap)
    cells = []
    y = box.y
    for line in lines:
        if line.point is None:
            cells.append(Box(box.x, y, box.width, slim))
            y += slim + gap
        elif line.point is Point.HIGH:
            four = Box(box.x, y, box.width, large)
            side_by_side = box.width >= _COLUMNS_FROM and large > 220
            cells += four.columns([1] * 4, gap) if side_by_side else four.rows([1] * 4, gap)
            y += large + gap
    return cells


def _ground(line: CountLine) -> Plate:
    """The point that won the game has a rim, and those after it are dimmed."""
    colours = palette()
    edge = colours.side_ink(line.side or 0) if line.wins else None
    counted = line.point is None or line.finding
    return Plate((), colours.panel if counted else colours.idle, edge, 14, edge_width=2)


def _point(at: At, line: CountLine, box: Box) -> list[Piece]:
    colours = palette()
    upright = box.height > box.width
    if upright:
        inside = box.inset(8, 8)
        cards, words, score = inside.place(inside.width, min(inside.height, 380)).rows([5, 3, 2], 4)
    else:
        cards, words, score = box.inset(10, 4).columns([4.6, 9, 5.4], 8)
    ink = colours.ink if line.finding else colours.soft
    title = Lettering(line.title, 24 if upright else 21, ink)
    why = in_full(line) if words.height >= _THREE_ROWS else line.reason
    reason = Lettering(pairs_together(why), 14.5, colours.soft, theme.BODY, rows=3)
    both = (title, reason) if words.height >= _TWO_LINES else (title,)
    told = Plate(both, align=0 if upright else -1, padding=0)
    pieces = [Piece("ground", box, _ground(line)), Piece("words", words, told)]
    if line.finding:
        pieces += _cards(at, line, cards.inset(0, 2 if box.height < 80 else 8))
    if line.side is not None:
        colour = colours.side_ink(line.side)
        said = [
            Lettering(signed(line.points), 30, colour),
            Lettering(at.short.side(line.side), 14, colour, rows=1 if line.wins else 2),
        ]
        said += [Lettering(_("wins the game"), 13, colours.ink, theme.BODY)] if line.wins else []
        if score.height < _TWO_LINES:
            said = [Lettering(f"{said[0].text} {said[1].text}", 14, colour)]
        face = Plate(tuple(said), align=0 if upright else 1, padding=0)
        pieces.append(Piece("score", score, _arriving(at, face)))
    return pieces


def _extra(at: At, line: CountLine, box: Box) -> list[Piece]:
    colours = palette()
    words, score = box.inset(10, 0).columns([5, 2.4] if line.side is not None else [1, 0.01])
    whole = f"{line.title} · {line.reason}"
    told = Lettering(
        whole if box.height >= _TWO_LINES else line.title, 15, colours.ink, theme.BODY, rows=2
    )
    pieces = [
        Piece("ground", box, _ground(line)),
        Piece("words", words, Plate((told,), align=-1, padding=0)),
    ]
    if line.side is not None:
        gain = f"{signed(line.points) if line.points else ''} {at.short.side(line.side)}"
        face = Plate((Lettering(gain, 16, colours.side_ink(line.side)),), align=1, padding=0)
        pieces.append(Piece("score", score, face))
    return pieces


def _cards(at: At, line: CountLine, box: Box) -> list[Piece]:
    cards = _known_cards(line, at.position.table.deal)
    height = min(box.height, 150, box.width / (_CARD + _CORNER * max(len(cards) - 1, 0)))
    if not cards:
        return [
            Piece("sign", box.place(height * _CARD, height), _arriving(at, _sign(line, height)))
        ]
    pitch = height * _CORNER
    fan = box.place(height * _CARD + pitch * (len(cards) - 1), height)
    first = fan._replace(width=height * _CARD)
    return [
        Piece(
            card,
            first.moved(place * pitch, 0),
            _arriving(at, PlayingCard(*card, overlapped=card != cards[-1])),
        )
        for place, card in enumerate(cards)
    ]


def _known_cards(line: CountLine, deal: Deal) -> list[Card]:
    """For Game, the best three of those that its side captured."""
    found = line.finding
    if found is None or found.side is None:
        return []
    if found.card:
        return [found.card]
    if found.point is Point.JACK and deal.trump:
        return [Card(JACK, deal.trump)]
    if found.point is not Point.GAME or not deal.counted:
        return []
    counting = [card for card, side in deal.captors().items() if side == found.side]
    return sorted(filter(_value, counting), key=_value)[-3:]


def _value(card: Card) -> int:
    return game_value([card])


def _sign(line: CountLine, height: float) -> Plate:
    """An outline in place of a card that was not noted."""
    signs = {Point.HIGH: "▲", Point.LOW: "▼", Point.JACK: rank_letter(JACK), Point.GAME: "10"}
    ink = palette().faint if line.side is None else palette().side_ink(line.side)
    sign = signs[line.point] if line.point and line.side is not None else "–"
    return Plate((Lettering(sign, height * 0.36, ink),), edge=ink, radius=height / 11, padding=0)


def _arriving(at: At, face: Face) -> Face:
    return face if at.beat is None else Arriving(face)
