"""What All Fours calls its points, turn-ups and penalties."""

from companion.marking import N_
from companion.rules.all_fours.events import Point, Turn
from companion.rules.all_fours.options import FORFEIT, Penalty
from companion.words.language import _, ngettext
from companion.words.names import card_face, rank_name, suit_name

_POINTS = {
    Point.KICK: N_("Kick"),
    Point.GIFT: N_("Gift"),
    Point.PENALTY: N_("Penalty"),
    Point.HIGH: N_("High"),
    Point.LOW: N_("Low"),
    Point.JACK: N_("Jack"),
    Point.HANG_JACK: N_("Hang jack"),
    Point.GAME: N_("Game"),
    Point.ALL_FOUR: N_("All four"),
    Point.ADJUST: N_("Correction"),
    Point.FORFEIT: N_("Forfeit"),
}


def point_name(point: Point) -> str:
    return _(_POINTS[point])


def turn_face(up: Turn) -> str:
    if up.card:
        return card_face(up.card)
    if up.suit:
        return suit_name(up.suit)
    return rank_name(up.rank) if up.rank else _("a card")


def penalty_words(penalty: Penalty) -> str:
    return _("the game") if penalty == FORFEIT else ngettext("{n} point", "{n} points", penalty)
