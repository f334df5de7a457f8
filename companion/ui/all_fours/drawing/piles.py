"""Each side's captured cards, which fill up as they are tapped."""

from collections.abc import Sequence

from companion.rules.cards import Card
from companion.ui.all_fours.steps.asking import At
from companion.ui.table.keys import key, with_hotkey
from companion.ui.table.steps import Step
from companion.ui.widgets.faces import Plate, PlayingCard
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.lettering import Lettering
from companion.ui.widgets.scene import Piece
from companion.ui.widgets.surface import palette
from companion.words.language import _, ngettext


def piles(at: At, step: Step, box: Box) -> list[Piece]:
    deal = at.position.in_play.deal
    colours = palette()
    captors = deal.captors()
    totals = deal.game_totals()
    tricks = deal.tricks_won()
    pieces = []
    for side, cell in enumerate(box.columns([1] * deal.sides, 8)):
        answer = step.on_table.get(side)
        ink = colours.side_ink(side)
        ground = Plate(
            (), colours.panel, ink if answer and answer.chosen else None, 14, edge_width=2
        )
        pieces.append(
            key(answer, cell, ground, ("pile", side))
            if answer
            else Piece(("pile", side), cell, ground)
        )
        inside = cell.inset(8, 5)
        name = inside.place(inside.width, 20, 0, -1)
        count = inside.place(inside.width, 20, 0, 1)
        between = inside.inset(0, 25 if inside.height > 90 else 20)
        label = with_hotkey(at.short.side(side), answer) if answer else at.short.side(side)
        words = _("Cards count {total}").format(total=totals[side])
        if tricks:
            won = ngettext("{n} trick", "{n} tricks", tricks[side])
            words = f"{won} · {words}"
        spoken = f"{at.names.side(side)}, {words}."
        if tricks and deal.sides > 2:
            words = f"{won} · {totals[side]}"
        pieces += [
            Piece(("name", side), name, Plate((Lettering(label, 16, ink),), align=-1, padding=0)),
            Piece(
                ("count", side),
                count,
                Plate((Lettering(words, 16, colours.ink),), align=-1, padding=0),
                spoken,
            ),
            *_fanned([card for card in captors if captors[card] == side], between),
        ]
    return pieces


def _fanned(cards: Sequence[Card], box: Box) -> list[Piece]:
    """In the order tapped, on as many rows as there is room for."""
    height = (
        min(box.height, 76) if len(cards) <= 6 else min(box.height, max(54, box.height / 2 - 2))
    )
    if height < 26:
        return []
    width = height * 0.72
    rows = max(1, int((box.height + 4) // (height + 4)))
    across = max(int((box.width - width) // (width * 0.62)) + 1, -(-len(cards) // rows), 2)
    pitch = (box.width - width) / (across - 1)
    return [
        Piece(
            card,
            Box(
                box.x + place % across * pitch,
                box.y + place // across * (height + 4),
                width,
                height,
            ),
            PlayingCard(*card, overlapped=True),
        )
        for place, card in enumerate(cards)
    ]
