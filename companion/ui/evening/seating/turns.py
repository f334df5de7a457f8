"""The row that says how the seats are filled: the turns, the number of seats and the partners."""

from functools import partial
from random import Random

from companion.marking import N_
from companion.rules.turns import Ratings, Rotation
from companion.services.play import company, next_table
from companion.services.play.next_table import Proposal
from companion.ui.evening.seating.choices import Choices
from companion.ui.shell.window import Window
from companion.ui.widgets.buttons import button, counter, segments, side_by_side
from companion.ui.widgets.folds import Fold, Folds, Inside
from companion.words.language import _

_ROTATIONS = {
    Rotation.WINNERS_STAY: N_("Winners stay on"),
    Rotation.IN_TURN: N_("Everybody in turn"),
}


def turns_row(
    window: Window, folds: Folds, table: Proposal, choices: Choices, ratings: Ratings
) -> dict[str, Fold]:
    """Has no row where there is nothing to choose."""
    has_turns = bool(table.waiting) and next_table.can_stay_on(table.game)

    def draw() -> None:
        choices.arrange(table.with_drawn_partners(Random()))
        folds.drop()

    def make_even() -> None:
        even = table.with_even_sides(ratings)
        if even.order == table.order:
            window.notice(_("By the ratings, these sides are as even as they can be."))
        choices.arrange(even)
        folds.drop()

    def inside() -> Inside:
        if has_turns:
            choose = partial(company.take_turns, window.repository, table.group)
            yield segments(
                {way: _(name) for way, name in _ROTATIONS.items()}, table.rotation, choose
            )
        least, most = table.sizes[0], table.sizes[-1]
        yield counter(_("Seats"), len(table.seats), choices.choose_size, least, most)
        if table.is_partnered:
            yield side_by_side(button(_("Draw partners"), draw), button(_("Even sides"), make_even))

    if has_turns:
        return {"turns": Fold(_("Turns"), _(_ROTATIONS[table.rotation]), inside)}
    if table.is_partnered:
        return {"turns": Fold(_("Partners"), _("As they sit"), inside)}
    return {"turns": Fold(_("Seats"), str(len(table.seats)), inside)} if table.sizes[1:] else {}
