"""A refusal in words: what is wrong, and how to mend it."""

from collections.abc import Callable
from typing import Any

from companion.rules.refusal import Refusal, RefusalCode
from companion.words.language import N_, _
from companion.words.names import Names, card_face, card_faces, point_name

_WORDS = {
    RefusalCode.NO_DEAL: N_("No deal has begun. Start one with 'deal'."),
    RefusalCode.SESSION_OVER: N_("The session has ended, so nothing can follow."),
    RefusalCode.DEAL_OVER: N_("This deal is over. Start the next one with 'deal'."),
    RefusalCode.CARD_TWICE: N_("The {card} has been entered already in this deal. Check the card."),
    RefusalCode.NO_RULING: N_("There is no open ruling against {seat}."),
    RefusalCode.NOT_SEATED: N_("{seat} is not at the table and must join first."),
    RefusalCode.BETWEEN_DEALS: N_("This can only be done between deals. Finish the deal first."),
    RefusalCode.OTHER_GAME: N_("That entry belongs to the other game."),
    RefusalCode.MATCH_OVER: N_("The match is over, won by {side}. Start a new session."),
    RefusalCode.GAME_OVER: N_("The game was won before play began. Start the next deal."),
    RefusalCode.POINT_MISSING: N_("The deal is not finished: {point} is missing. Enter it first."),
    RefusalCode.COUNT_MISSING: N_("The captured cards have not been counted. Add 'count' first."),
    RefusalCode.PLAY_UNFINISHED: N_(
        "The deal is not finished: {seat} is to play. Play on, or finish it by calls or cards won."
    ),
    RefusalCode.TRUMPS_SETTLED: N_("Trumps are settled, so the turn-ups and the beg are over."),
    RefusalCode.PLAY_BEGUN: N_("Play has begun. Turn-ups and the beg go before it."),
    RefusalCode.ALREADY_BEGGED: N_("{seat} has begged. The dealer must give or run."),
    RefusalCode.CARDS_WERE_RUN: N_("The cards have been run, so the beg is over."),
    RefusalCode.MUST_ANSWER: N_("{seat} must answer the beg first: give or run."),
    RefusalCode.MUST_TURN: N_("The cards were run. Enter the new turn-up first."),
    RefusalCode.MUST_RUN_AGAIN: N_(
        "The suit has not changed, so {seat} must run and turn up again."
    ),
    RefusalCode.PACK_EMPTY: N_("The pack has no cards for another run. Deal again."),
    RefusalCode.GIFT_WOULD_WIN: N_("A gift would win the game for {side}, so the dealer must run."),
    RefusalCode.TRUMPS_UNKNOWN: N_("Trumps are not known. Enter the turn-up with its suit first."),
    RefusalCode.CALLED_TWICE: N_(
        "{point} has been called already in this deal. Remove one of the calls."
    ),
    RefusalCode.JACK_TURNED: N_("The jack of trumps was turned up, so it is out of play."),
    RefusalCode.NO_TRUMP_CLASH: N_(
        "With a trump in play somebody has High and Low; with none, nobody has."
    ),
    RefusalCode.TIE_OF_THREE: N_(
        "With three sides a tie is ambiguous. Name who scores Game, or 'none'."
    ),
    RefusalCode.CALL_CONTRADICTS: N_("The cards played show otherwise. {point}: {side}."),
    RefusalCode.WAYS_MIXED: N_("This deal is being counted another way. Finish it that way."),
    RefusalCode.CARD_TURNED: N_("The {card} was turned up, so it is out of play. Check the card."),
    RefusalCode.TRICK_TOO_BIG: N_("A trick has only {number} cards. Split it or enter a pile."),
    RefusalCode.TOO_MANY_CARDS: N_("That is more than the {number} tricks of this deal can hold."),
    RefusalCode.NO_TRICK: N_("There is no trick to add to. Say who won it first."),
    RefusalCode.OTHER_CAPTOR: N_(
        "The {card} fell in a trick won by {side}. Move it to their pile."
    ),
    RefusalCode.OTHER_HOLDER: N_("The {card} must have been held by {side}. Check who held it."),
    RefusalCode.WHO_HELD: N_("The score depends on who held the {card}. Say so with 'held'."),
    RefusalCode.WHO_TOOK: N_("The {card} was played but is in no pile. Say who took it."),
    RefusalCode.TOO_MANY_PENALTIES: N_("That is more penalties than there are cards in the deal."),
    RefusalCode.BELOW_ZERO: N_(
        "A score cannot go below zero, and the score of {side} is {number}."
    ),
    RefusalCode.NOT_A_BOODLE: N_("The {card} is not a boodle card here. They are {cards}."),
    RefusalCode.BOODLE_TWICE: N_("{seat} has won the {card} already in this deal."),
    RefusalCode.BEFORE_PLAY: N_("That must be done before the first card is played."),
    RefusalCode.NO_DEAD_HAND: N_("These rules have no dead hand."),
    RefusalCode.DEAD_HAND_TAKEN: N_("The dead hand has been taken already in this deal."),
    RefusalCode.PAYS_SELF: N_("{seat} must pay another player or the kitty."),
    RefusalCode.NO_CHIPS: N_("It must be at least one chip."),
    RefusalCode.NOBODY_OUT: N_("Nobody has gone out yet. Say who did first."),
    RefusalCode.ALREADY_OUT: N_("{seat} has gone out already, which ended the play."),
    RefusalCode.LEFT_MISSING: N_(
        "The cards that {seat} has left are not counted. Enter them first."
    ),
    RefusalCode.LEFT_TWICE: N_("The cards that {seat} has left are counted already."),
    RefusalCode.LEFT_RANGE: N_("{seat} must have from 1 to {number} cards left."),
    RefusalCode.RESULT_BEGUN: N_("This deal is being entered by result. Finish it that way."),
    RefusalCode.NO_RUN: N_("There is no run to stop."),
    RefusalCode.ALREADY_SEATED: N_("{seat} is at the table already."),
    RefusalCode.TABLE_FULL: N_("The table is full: Newmarket seats eight."),
    RefusalCode.TOO_FEW: N_("Too few players would be at the table. Somebody must join first."),
}


def refusal_words(refusal: Refusal, names: Names) -> str:
    say: dict[str, Callable[[Any], object]] = {
        "seat": names.__getitem__,
        "side": lambda side: _("nobody") if side is None else names.side(side),
        "card": card_face,
        "cards": card_faces,
        "point": point_name,
        "number": str,
    }
    facts = {kind: say[kind](fact) for kind, fact in refusal.facts.items()}
    return _(_WORDS[refusal.code]).format(**facts)
