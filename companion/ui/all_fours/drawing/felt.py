"""The table from above: the players in their seats, and the turned card or the trick."""

from companion.rules.all_fours.deal import Deal, Stage
from companion.rules.all_fours.tricks import winning
from companion.ui.all_fours.drawing.slate import turned
from companion.ui.all_fours.steps.asking import PLAY, At
from companion.ui.table import seating
from companion.ui.table.steps import Step
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Plate, PlayingCard
from companion.ui.widgets.geometry import Box, clamp
from companion.ui.widgets.lettering import Lettering, width_of
from companion.ui.widgets.scene import Piece
from companion.words.language import _
from companion.words.names import card_name

_ROUND_FROM = 164  # a lower table has the trick in a row


def before_play(at: At, step: Step, box: Box) -> list[Piece]:
    deal = at.position.in_play.deal
    box = box.place(min(box.width, box.height * 3), box.height)
    seat_height = clamp(box.height / 5, 24, 36)
    pieces = [seating.felt(box.inset(16, seat_height / 2))]
    height = clamp(box.height - 2 * seat_height - 18, 30, 136)
    if height == 30:  # no room between the near and the far seat
        return pieces + _low(at, deal, box)
    pieces.append(Piece("card", box.place(height * 0.72, height), turned(deal)))
    for seat, place in enumerate(seating.places(deal.players, clockwise=deal.rules.clockwise)):
        name = at.short[seat]
        acts = False
        if seat == deal.dealer:
            name = _("{name} deals").format(name=name)
            acts = True
        elif seat == deal.eldest and step.stage == PLAY:
            name = (_("{name} pitches") if deal.rules.pitched else _("{name} leads")).format(
                name=name
            )
        elif seat == deal.eldest and deal.stage is Stage.BEGGED:
            name = _("{name} begs").format(name=name)
        width = min(width_of(name, 15) + 28, box.width * 0.36)
        pieces.append(_seat(deal, seat, name, box.place(width, seat_height, *place), filled=acts))
    return pieces


def trick(at: At, box: Box) -> list[Piece]:
    """The trick in play, or the last one until the next is led."""
    deal = at.position.in_play.deal
    cards = dict(deal.rounds[-1]) if deal.rounds else {}
    best = winning(deal.rounds[-1], deal.trump).seat if deal.rounds else None
    pieces = [seating.felt(box)]
    for seat, (name_box, card_box) in enumerate(_trick_places(deal, box)):
        colour = theme.SIDES[deal.side(seat)]
        card = cards.get(seat)
        name = at.short[seat]
        to_play = seat == deal.to_play and not deal.counted
        if card:
            face = PlayingCard(*card, ring=colour if seat == best else None)
            words = _("{name}: {card}, wins") if seat == best else "{name}: {card}"
            pieces.append(
                Piece(
                    ("card", seat),
                    card_box,
                    face,
                    words.format(name=at.names[seat], card=card_name(card)),
                )
            )
        elif to_play:
            pieces.append(
                Piece(("place", seat), card_box, Plate((), edge=theme.CHALK_DUST, radius=6))
            )
        if seat == best:
            name = (_("{name} winning") if deal.on_table else _("{name} won")).format(name=name)
        elif seat in deal.thrown_in and not card:
            name = _("{name} threw in").format(name=name)
        look = Plate(
            (Lettering(name, 14, theme.CARD_BLACK if to_play else colour, rows=2),),
            colour if to_play else None,
            padding=0,
        )
        pieces.append(Piece(("seat", seat), name_box, look))
    return pieces


def _trick_places(deal: Deal, box: Box) -> list[tuple[Box, Box]]:
    """By seat: where its name goes, and its card."""
    if box.height < _ROUND_FROM:
        cells = box.inset(min(16, box.height / 3), 7).columns([1] * deal.players, 4)
        found = []
        for cell in cells if deal.rules.clockwise else reversed(cells):
            if cell.height < 70:
                card, name = cell.columns([3, 5], 2)
            else:
                card, name = cell.rows([cell.height - 29, 27], 2)
            height = min(card.height, card.width / 0.72)
            found.append((name, card.place(height * 0.72, height)))
        return found
    inside = box.inset(14, 7)
    height = clamp((inside.height - 46) / 2, 40, 96)
    middle = inside.place(height * 0.72 * 3 + 16, 2 * height + 3)
    side_width = min(110, middle.x - inside.x - 4)
    found = []
    for across, down in seating.places(deal.players, clockwise=deal.rules.clockwise):
        width, tall = (side_width, 36) if across else (130, 21)
        found.append(
            (
                inside.place(width, tall, across, down),
                middle.place(height * 0.72, height, across, down),
            )
        )
    return found


def _low(at: At, deal: Deal, box: Box) -> list[Piece]:
    dealer, card = box.inset(30, 8).columns([3, 2])
    name = _("{name} deals").format(name=at.short[deal.dealer])
    return [
        _seat(deal, deal.dealer, name, dealer.place(dealer.width - 16, 28), filled=True),
        Piece("card", card.place(card.height * 0.72, card.height), turned(deal)),
    ]


def _seat(deal: Deal, seat: int, words: str, box: Box, *, filled: bool) -> Piece:
    colour = theme.SIDES[deal.side(seat)]
    ground, ink = (colour, theme.CARD_BLACK) if filled else (theme.SEAT, colour)
    return Piece(
        ("seat", seat), box, Plate((Lettering(words, 15, ink),), ground, colour, 18, edge_width=2)
    )
