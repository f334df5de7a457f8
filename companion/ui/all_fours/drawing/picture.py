"""What is drawn above the question."""

from dataclasses import replace

from companion.ui.all_fours.drawing import felt
from companion.ui.all_fours.drawing.board import board
from companion.ui.all_fours.drawing.count import count
from companion.ui.all_fours.drawing.piles import piles
from companion.ui.all_fours.drawing.slate import slate
from companion.ui.all_fours.drawing.win import win
from companion.ui.all_fours.steps.asking import COUNT, PLAY, Ask, At
from companion.ui.all_fours.steps.next_step import as_shown
from companion.ui.table.layout import Regions
from companion.ui.table.steps import Shape, Step
from companion.ui.widgets.scene import Layer


def picture(at: At, step: Step, regions: Regions) -> list[Layer]:
    at = as_shown(at)
    box = regions.picture
    winner = at.position.table.standing.winner
    if step.shape is Shape.CELEBRATION and winner is not None:
        return win(at, step, winner, box)
    if step.shape is Shape.COUNT:
        return count(at, step, regions)
    if step.shape is Shape.BOARD:
        return board(at, step, regions.slate)
    if (
        at.position.table.undecided
        or winner is not None
        or at.selection.asking is Ask.CORRECTION
        or at.position.table.ended
    ):
        at = replace(at, position=replace(at.position, correcting=True))  # about the latest deal
    deal = at.position.in_play.deal
    picker = step.shape is Shape.PICKER
    with_card = step.shape is not Shape.PAD or at.habits.suits or deal.trump is not None
    if not box.height:
        pieces = []
    elif deal.by_piles or (picker and step.stage == COUNT):
        pieces = piles(at, step, box)
    elif (deal.rounds and not deal.calls) or (picker and step.stage == PLAY):
        pieces = felt.trick(at, box)
    else:
        pieces = felt.before_play(at, step, box)
        with_card = False
    return [*slate(at, step, regions.slate, with_card=with_card), Layer("table", box, pieces)]
