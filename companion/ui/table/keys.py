"""Answers as keys."""

from collections.abc import Hashable

from companion.ui.table.layout import row_shares
from companion.ui.table.steps import Answer, Step, Tone
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Face, Plate
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.lettering import Lettering, pairs_together
from companion.ui.widgets.scene import Piece
from companion.ui.widgets.surface import current, palette
from companion.ui.widgets.theme import Look
from companion.words.language import _


def key(answer: Answer, box: Box, face: Face, identity: Hashable = None) -> Piece:
    """Any face as the key for an answer."""
    spoken = _("{label}, chosen").format(label=answer.name) if answer.chosen else answer.name
    meaning = answer.name, answer.chosen, answer.refused
    return Piece(identity or answer.name, box, face, spoken, answer.effect, meaning)


def key_pieces(step: Step, box: Box, gap: float) -> list[Piece]:
    """Known by their names, so that a late tap cannot land on whatever has taken their place."""
    pieces = []
    row_boxes = box.rows(row_shares(step), gap) if step.rows else []
    for row, row_box in zip(step.rows, row_boxes, strict=True):
        cells = row_box.columns([answer.share for answer in row], gap)
        for answer, cell in zip(row, cells, strict=True):
            if answer.label:
                pieces.append(key(answer, cell, _plate(answer, cell, touching=not gap)))
    return pieces


def with_hotkey(label: str, answer: Answer) -> str:
    """A key shows its letter once a keyboard has been used."""
    shown = current.get().keyboard and answer.hotkey not in ("", label) and not answer.refused
    return f"{label} · {answer.hotkey}" if shown else label


def _plate(answer: Answer, box: Box, *, touching: bool) -> Plate:
    look = _look(answer)
    explains = box.height >= 70
    size = 34 if answer.large and explains else 19 if explains or answer.large else 17
    if (box.width < 90 or len(answer.label) > 16) and not answer.large:
        size = 16
    if touching:
        size = 19 if answer.suit or answer.large else 13 if box.width < 60 else 17
    figure = answer.large and answer.label.isdigit() and answer.effect is None
    label = with_hotkey(answer.label, answer)
    if _ticked(answer):
        label = f"✓\n{label}" if box.width < 70 else f"✓ {label}"
    elif answer.tone is Tone.PLAIN and box.width > 150:
        label = pairs_together(label)
    font = palette().lettering if figure else theme.BOLD
    lines = [Lettering(label, size, look.ink, font, rows=2 + label.count("\n"))]
    if answer.detail:
        quiet = palette().soft if look.ink == palette().ink else look.ink
        lines.append(
            Lettering(answer.detail, 13.5, quiet, theme.BODY, rows=3 if box.height >= 56 else 1)
        )
    if figure:
        lines.reverse()
    if answer.tone is Tone.CARD and answer.detail and not answer.large:
        lines = [Lettering(f"{label} {answer.detail}", 19, look.ink)]
    # Keys that touch are parted by a rim in the colour of the ground, which can be tapped too.
    edge = palette().ground if touching else None if look.edge == theme.CLEAR else look.edge
    ground = None if look.ground == theme.CLEAR else look.ground
    return Plate(
        tuple(lines),
        ground,
        edge,
        radius=10 if touching else 13,
        padding=0 if box.width < 40 else 2 if box.width < 80 else 6,
    )


def _ticked(answer: Answer) -> bool:
    return answer.chosen and answer.tone in (Tone.SIDE, Tone.QUIET)


def _look(answer: Answer) -> Look:
    colours = palette()
    if answer.chosen:
        return colours.chosen if answer.side is None else colours.side(answer.side)
    if answer.effect is None:
        return colours.bare if answer.side is None else colours.marked(answer.side)
    if answer.refused:
        return Look(colours.idle, colours.soft if answer.detail else colours.faint)
    match answer.tone:
        case Tone.MAIN:
            return colours.accent
        case Tone.QUIET:
            return Look(colours.ground, colours.ink, colours.faint)
        case Tone.CARD:
            return colours.card(answer.suit)
        case Tone.SIDE:
            ink = colours.side_ink(answer.side or 0)
            return Look(colours.panel, ink, ink)
    if answer.side is not None:
        return Look(colours.panel, colours.side_ink(answer.side))
    return colours.plain
