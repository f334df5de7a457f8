"""A refusal in words: what is wrong, and how to mend it."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from companion.marking import N_
from companion.rules.refusal import Refusal, RefusalCode
from companion.words.games import words_for
from companion.words.language import _
from companion.words.names import Names, card_face, card_faces

REFUSALS: dict[Enum, str] = {
    RefusalCode.NO_DEAL: N_("No deal has begun yet."),
    RefusalCode.SESSION_OVER: N_("The session has ended, so nothing can follow."),
    RefusalCode.DEAL_OVER: N_("This deal is over."),
    RefusalCode.AFTER_THE_WIN: N_("The game would have been won before this."),
    RefusalCode.CARD_TWICE: N_("The {card} has been entered already in this deal. Check the card."),
    RefusalCode.NO_RULING: N_("There is no open ruling against {seat}."),
    RefusalCode.NOT_SEATED: N_("{seat} is not at the table and must join first."),
    RefusalCode.BETWEEN_DEALS: N_("This can only be done between deals. Finish the deal first."),
    RefusalCode.OTHER_GAME: N_("That entry belongs to the other game."),
    RefusalCode.RULING_OPEN: N_(
        "The ruling against {seat} is not decided. Accept or waive it first."
    ),
}
# By the name of a code: the line that a file lacks, where the app has a key instead.
_IN_A_FILE = {
    "NO_DEAL": N_("Start one with 'deal'."),
    "DEAL_OVER": N_("Start the next one with 'deal'."),
    "COUNT_MISSING": N_("Add 'count' first."),
    "WHO_HELD": N_("Say so with 'held'."),
}


def refusal_in_a_file(refusal: Refusal, names: Names) -> str:
    words = refusal_words(refusal, names)
    way_out = _IN_A_FILE.get(refusal.code.name)
    return f"{words} {_(way_out)}" if way_out else words


def refusal_words(refusal: Refusal, names: Names) -> str:
    game = words_for(names.game)
    say: dict[str, Callable[[Any], object]] = {
        "seat": names.__getitem__,
        "player": names.player,
        "side": lambda side: _("nobody") if side is None else names.side(side),
        "card": card_face,
        "cards": card_faces,
        "number": str,
        **game.FACTS,
    }
    facts = {kind: say[kind](fact) for kind, fact in refusal.facts.items()}
    return _(REFUSALS.get(refusal.code) or game.REFUSALS[refusal.code]).format(**facts)
