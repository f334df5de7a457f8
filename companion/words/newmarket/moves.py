"""Why each chip moved."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from companion.marking import N_
from companion.rules.newmarket.chips import KITTY, Move, MoveReason, Place
from companion.words.language import _
from companion.words.names import Names, card_face, chips, listed

_MANY = 5  # names that no longer fit on a phone's receipt
_MOVES = {
    MoveReason.STAKE: N_("{source} stakes {chips} on {target}"),
    MoveReason.PAY: N_("{source} pays {chips} to {target}"),
    MoveReason.BOODLE: N_("{target} plays the {source} and wins {chips}"),
    MoveReason.KITTY: N_("{target} takes the kitty: {chips}"),
    MoveReason.CARDS_LEFT: N_("{source} pays {target} {chips} for cards left"),
    MoveReason.ODD_CHIP: N_(
        "{target} gets an odd chip: they go round from the seat after the last dealer"
    ),
}


def move_lines(moves: Iterable[Move], names: Names) -> list[str]:
    lines = []
    for why, group in groupby(moves, key=lambda move: move.why):
        alike = list(group)
        total = sum(move.chips for move in alike)
        if why is MoveReason.ANTE:
            lines.append(_("Ante: {paid}").format(paid=_paid_by_each(alike, names)))
        elif why is MoveReason.POOLED:
            lines.append(_("Left on the table: {chips}").format(chips=chips(total)))
        elif why is MoveReason.SHARE:
            lines.append(_("Shared out: {chips} each").format(chips=chips(alike[0].chips)))
        else:
            lines += [_move_line(move, names) for move in alike]
    return lines


def _move_line(move: Move, names: Names) -> str:
    source = _place(move.source, names)
    target = _place(move.target, names)
    return _(_MOVES[move.why]).format(source=source, target=target, chips=chips(move.chips))


def _paid_by_each(antes: list[Move], names: Names) -> str:
    by_seat = groupby(antes, key=lambda move: move.source)
    paid = {seat: sum(move.chips for move in own) for seat, own in by_seat}
    [(usual, payers)] = Counter(paid.values()).most_common(1)
    if payers < _MANY:
        return listed([f"{_place(seat, names)} {count}" for seat, count in paid.items()])
    others = [f"{_place(seat, names)} {count}" for seat, count in paid.items() if count != usual]
    return listed(
        [*others, _("{players} players {chips} each").format(players=payers, chips=usual)]
    )


def _place(place: Place, names: Names) -> str:
    if isinstance(place, int):
        return names[place]
    if isinstance(place, str):
        return _("the kitty") if place == KITTY else ""
    return card_face(place)
