"""The table from above: the boodle cards with their chips, the players, and the run."""

from companion.rules.newmarket.chips import KITTY
from companion.rules.newmarket.deal import Deal
from companion.rules.newmarket.table import Phase, Table
from companion.ui.newmarket.steps.asking import At, boodle_words, seat_words
from companion.ui.table import seating
from companion.ui.table.keys import key, with_hotkey
from companion.ui.table.layout import Regions
from companion.ui.table.steps import Shape, Step
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Chips, Plate, PlayingCard
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.lettering import SMALLEST, Lettering, width_of
from companion.ui.widgets.scene import Layer, Piece
from companion.ui.widgets.theme import KEY
from companion.words.language import _, ngettext
from companion.words.names import card_face, card_name, signed

_ROUND_FROM = 200  # a lower table has its seats in rows
_CHIPS_ON_CARDS_FROM = 44  # they would hide a lower card, so they lie beside it


def picture(at: At, step: Step, regions: Regions) -> list[Layer]:
    table = at.position.table
    box = regions.picture
    cloth, seats, middle = _round(table, box) if box.height >= _ROUND_FROM else _in_rows(table, box)
    following = step.shape is Shape.PICKER and table.phase is not Phase.CARDS_LEFT
    if not following:
        cards = middle
        run = None
    elif middle.height >= 110:
        cards, run = middle.rows([1, 1.15], 8)
    else:
        cards, run = middle.columns([5, 4], 10)
    pieces = [seating.felt(cloth)] if middle.height >= 26 else []
    if middle.height >= 26:
        pieces += _boodles(at, step, cards, seats)
        pieces += _run(table.deal, run) if run else []
    pieces += _paid(table.deal, seats)
    pieces += [_seat(at, step, seat, seats[seat]) for seat in table.seated]
    return [Layer("table", box, pieces)]


def _round(table: Table, box: Box) -> tuple[Box, dict[int, Box], Box]:
    """The cloth, each seat, and the middle."""
    box = box.place(min(box.width, box.height * 2), box.height)
    width = clamp(box.width / 4.4, 68, 112)
    height = clamp(box.height / (3.7 if len(table.seated) > 5 else 4.6), KEY, 84)
    places = seating.places(len(table.seated), clockwise=True)
    seats = {
        seat: box.place(width, height, *place)
        for seat, place in zip(table.seated, places, strict=True)
    }
    return box.inset(width * 0.3, height * 0.4), seats, box.inset(width + 8, height + 8)


def _in_rows(table: Table, box: Box) -> tuple[Box, dict[int, Box], Box]:
    players = len(table.seated)
    one_row = players <= 5 or box.height < 2 * KEY
    near = players if one_row else -(-players // 2)
    near_row = box.place(box.width, KEY, 0, 1)
    far_row = box.place(box.width, KEY, 0, -1)
    cells = near_row.columns([1] * near, 3)[::-1]
    if not one_row:
        cells += far_row.columns([1] * (players - near), 3)
    top = 0 if one_row else KEY
    middle = Box(box.x + 16, box.y + top + 6, box.width - 32, box.height - KEY - top - 10)
    cloth = Box(box.x, box.y + top / 2, box.width, box.height - (KEY + top) / 2)
    return cloth, dict(zip(table.seated, cells, strict=True)), middle


def _boodles(at: At, step: Step, box: Box, seats: dict[int, Box]) -> list[Piece]:
    table = at.position.table
    pieces = []
    chip_piles = []
    deal = table.deal
    if (table.chips[KITTY] or deal.rules.kitty) and box.height >= 84:
        box, kitty = box.rows([box.height - 24, 24], 3)
        words = _("Kitty {number}").format(number=table.chips[KITTY])
        face = Plate((Lettering(words, 14, theme.CHALK_WHITE),), theme.SEAT)
        pieces.append(Piece("kitty", kitty.place(88, kitty.height), face, words))
    winners = {card: seat for seat, card in deal.won}
    places = _card_places(box, KEY if deal.rules.boodle[0] in step.on_table else 0)
    for card, place in zip(deal.rules.boodle, places, strict=True):
        answer = step.on_table.get(card)
        count = table.chips[card]
        ring = theme.SIDES[0] if answer and answer.chosen else None
        front = PlayingCard(*card, ring=ring, spent=card in winners)
        if answer:
            pieces.append(key(answer, place, front, card))
        else:
            pieces.append(Piece(card, place, front, boodle_words(table, card)))
        size = clamp(place.width * 0.52, 22, 46)
        pile = place.place(size, size, 1, 1).moved(size * 0.1, -size * 0.06)
        if box.height < _CHIPS_ON_CARDS_FROM:
            pile = place.place(size, size).moved(place.width / 2 + size / 2 - 2, 0)
        if winners.get(card) in seats and not count:  # it slides to whoever won it
            pile = seats[winners[card]].place(size, size)
        chip_piles.append(Piece(("chips", card, deal.number), pile, Chips(count)))
    return pieces + chip_piles


def _card_places(box: Box, least_width: float) -> list[Box]:
    """Two by two, or in a row if that makes them larger."""
    if box.height < _CHIPS_ON_CARDS_FROM:
        return [cell.place(cell.height * 0.72, cell.height, -1) for cell in box.columns([1] * 4)]
    gap = 8
    square = min((box.height - gap) / 2, (box.width - gap) / 2 / 0.72, 124)
    in_a_row = min(box.height, (box.width - 3 * gap / 2) / 4 / 0.72, 124)
    if in_a_row > square:
        width = max(in_a_row * 0.72, min(least_width, in_a_row, box.width / 4 + 1))
        return box.place(4 * width + 3 * gap / 2, in_a_row).columns([1] * 4, gap / 2)
    width = max(square * 0.72, least_width)
    rows = box.place(2 * width + gap, 2 * square + gap).rows([1, 1], gap)
    return [cell for row in rows for cell in row.columns([1, 1], gap)]


def _run(deal: Deal, box: Box) -> list[Piece]:
    """The last cards of the run, and the place of the one that is wanted."""
    height = min(box.height, 60)
    width = height * 0.72
    pitch = height * 0.42
    room = max(1, int((box.width - 2 * width) // pitch) + 1)
    run = deal.runs[-1][-room:] if deal.runs else ()
    first = box.place(pitch * max(len(run) - 1, 0) + 2 * width + 3, height)._replace(width=width)
    pieces = [
        Piece(
            ("run", played.card),
            first.moved(place * pitch, 0),
            PlayingCard(*played.card, overlapped=True),
            card_name(played.card),
        )
        for place, played in enumerate(run)
    ]
    wanted = Lettering(card_face(deal.wanted) if deal.wanted else " ", 14, theme.CHALK_WHITE)
    following = first.moved((len(run) - 1) * pitch + width + 3 if run else width / 2, 0)
    return [
        *pieces,
        Piece("wanted", following, Plate((wanted,), edge=theme.CHALK_DUST, radius=6, padding=1)),
    ]


def _paid(deal: Deal, seats: dict[int, Box]) -> list[Piece]:
    """A chip under each opponent's seat, which slides across when they pay for their cards."""
    if deal.out not in seats:
        return []
    return [
        Piece(
            ("paid", seat, deal.number),
            seats[deal.out if seat in deal.left else seat].place(30, 30),
            Chips(None),
        )
        for seat in seats
    ]


def _seat(at: At, step: Step, seat: int, box: Box) -> Piece:
    table = at.position.table
    answer = step.on_table.get(seat)
    deal = table.deal
    colour = theme.SIDES[seat % len(theme.SIDES)]
    lit = seat == _in_the_light(at, step)
    name_ink, ink = (theme.CARD_BLACK, theme.CARD_BLACK) if lit else (colour, theme.CHALK_WHITE)
    name = with_hotkey(at.short[seat], answer) if answer else at.short[seat]
    stack = str(table.stacks[seat]).replace("-", "−")
    net = table.net[seat]
    standing = signed(net) if net else _("level")
    more = ""
    if deal.runs and deal.out is None:
        more = ngettext("{n} card", "{n} cards", deal.hands[seat])
    elif seat == _dealer(table):
        more = _("deals")
    if box.height >= 58:
        under = _first_to_fit(box, " · ".join(filter(None, [standing, more])), more, standing)
        lines = [
            Lettering(stack, 27, ink) if lit else Lettering(stack, 32, ink, theme.CHALK),
            Lettering(under, 13, ink, theme.BODY),
        ]
    else:
        beside = f"{stack} · {more or standing}"
        below = f"{stack}\n{more or standing}"
        under = _first_to_fit(box, beside, below, f"{stack}\n{standing}")
        lines = [Lettering(under, 13, ink, theme.BODY, rows=1 + under.count("\n"))]
    face = Plate(
        (Lettering(name, 15, name_ink), *lines),
        colour if lit else theme.SEAT,
        colour,
        13,
        padding=2,
        edge_width=2,
    )
    spoken = ", ".join(filter(None, [seat_words(at, seat), standing, more]))
    if answer:
        return Piece(("seat", seat), box, face, spoken, answer.effect, step.question)
    return Piece(("seat", seat), box, face, spoken)


def _dealer(table: Table) -> int | None:
    deal = table.deal
    if table.by_result:
        return None
    return table.next_dealer if not deal.number or deal.closed else deal.dealer


def _first_to_fit(seat: Box, *wordings: str) -> str:
    for words in filter(None, wordings):
        if all(width_of(row, SMALLEST) <= seat.width - 8 for row in words.split("\n")):
            return words
    return wordings[-1]


def _in_the_light(at: At, step: Step) -> int | None:
    """The player whom the step is about."""
    deal = at.position.table.deal
    if at.selection.seat is not None:
        return at.selection.seat
    if deal.uncounted:
        return deal.uncounted[0]
    if deal.out is not None:
        return None if deal.closed else deal.out
    return deal.leader if step.shape is Shape.PICKER and not deal.wanted else None
