"""The refusals of All Fours: what is wrong, and how to mend it."""

from enum import Enum

from companion.marking import N_
from companion.rules.all_fours.refusals import AllFoursCode
from companion.words.all_fours.names import point_name

FACTS = {"point": point_name}

REFUSALS: dict[Enum, str] = {
    AllFoursCode.MATCH_OVER: N_("The match is over, won by {side}. Start a new session."),
    AllFoursCode.GAME_OVER: N_("The game was won before play began. Start the next deal."),
    AllFoursCode.NO_GAME_TO_LEAVE: N_("No game is under way, so none can be left unfinished."),
    AllFoursCode.POINT_MISSING: N_("The deal is not finished: {point} is missing. Enter it first."),
    AllFoursCode.COUNT_MISSING: N_("The captured cards have not been counted."),
    AllFoursCode.PLAY_UNFINISHED: N_(
        "The deal is not finished: {seat} is to play. Play on, or finish it by calls or cards won."
    ),
    AllFoursCode.TRUMPS_SETTLED: N_("Trumps are settled, so the turn-ups and the beg are over."),
    AllFoursCode.PLAY_BEGUN: N_("Play has begun. Turn-ups and the beg go before it."),
    AllFoursCode.ALREADY_BEGGED: N_("{seat} has begged. The dealer must give or run."),
    AllFoursCode.CARDS_WERE_RUN: N_("The cards have been run, so the beg is over."),
    AllFoursCode.MUST_ANSWER: N_("{seat} must answer the beg first: give or run."),
    AllFoursCode.MUST_TURN: N_("The cards were run. Enter the new turn-up first."),
    AllFoursCode.MUST_RUN_AGAIN: N_(
        "The suit has not changed, so {seat} must run and turn up again."
    ),
    AllFoursCode.PACK_EMPTY: N_("The pack has no cards for another run. Deal again."),
    AllFoursCode.GIFT_WOULD_WIN: N_(
        "A gift would win the game for {side}, so the dealer must run."
    ),
    AllFoursCode.TRUMPS_UNKNOWN: N_("Trumps are not known. Enter the turn-up with its suit first."),
    AllFoursCode.CALLED_TWICE: N_(
        "{point} has been called already in this deal. Remove one of the calls."
    ),
    AllFoursCode.JACK_TURNED: N_("The jack of trumps was turned up, so it is out of play."),
    AllFoursCode.NO_TRUMP_CLASH: N_(
        "With a trump in play somebody has High and Low; with none, nobody has."
    ),
    AllFoursCode.TIE_OF_THREE: N_(
        "With three sides a tie is ambiguous. Name who scores Game, or 'none'."
    ),
    AllFoursCode.CALL_CONTRADICTS: N_("The cards played show otherwise. {point}: {side}."),
    AllFoursCode.WAYS_MIXED: N_("This deal is being counted another way. Finish it that way."),
    AllFoursCode.CARD_TURNED: N_("The {card} was turned up, so it is out of play. Check the card."),
    AllFoursCode.TRICK_TOO_BIG: N_("A trick has only {number} cards. Split it or enter a pile."),
    AllFoursCode.TOO_MANY_CARDS: N_("That is more than the {number} tricks of this deal can hold."),
    AllFoursCode.NO_TRICK: N_("There is no trick to add to. Say who won it first."),
    AllFoursCode.OTHER_CAPTOR: N_(
        "The {card} fell in a trick won by {side}. Move it to their pile."
    ),
    AllFoursCode.OTHER_HOLDER: N_("The {card} must have been held by {side}. Check who held it."),
    AllFoursCode.WHO_HELD: N_("The score depends on who held the {card}."),
    AllFoursCode.WHO_TOOK: N_("The {card} was played but is in no pile. Say who took it."),
    AllFoursCode.TOO_MANY_PENALTIES: N_("That is more penalties than there are cards in the deal."),
    AllFoursCode.NO_TURN_UP: N_(
        "Under these rules the first lead makes trumps, so there is no turn-up, beg or run."
    ),
    AllFoursCode.PITCH_IS_A_TRUMP: N_(
        "The first lead was a trump, so somebody has High and Low. Check the trumps."
    ),
    AllFoursCode.PITCH_MAKES_TRUMPS: N_(
        "The first lead makes trumps, but the {card} is not of the suit that was named."
    ),
    AllFoursCode.NO_THROWING_IN: N_(
        "A hand can be thrown in only where the first lead makes trumps."
    ),
    AllFoursCode.THROWN_OUT_OF_TURN: N_(
        "A player throws in only in their turn, and not on lead. {seat} is to play."
    ),
    AllFoursCode.BELOW_ZERO: N_(
        "A score cannot go below zero, and the score of {side} is {number}."
    ),
    AllFoursCode.GAME_UNDER_WAY: N_(
        "A game is under way, and a result stands for a whole game. Finish this one first."
    ),
    AllFoursCode.SCORE_FOR_EACH: N_("This table has {number} sides. Give one score for each."),
    AllFoursCode.NO_WINNER: N_(
        "No side has reached {number}, so nobody has won. Check the score, or the rules."
    ),
    AllFoursCode.SITS_ALREADY: N_("{player} is at the table already, and cannot stand in."),
    AllFoursCode.HAS_NO_CHAIR: N_("{player} is not at the table."),
    AllFoursCode.TWO_WINNERS: N_(
        "Only the winning side can reach {number}. Check the score, or the rules."
    ),
}
