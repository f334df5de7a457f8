"""All Fours as this table plays it. Every figure comes from the options that do the scoring."""

from collections.abc import Sequence

from companion.marking import N_
from companion.rules.all_fours.events import THE_FOUR
from companion.rules.all_fours.options import PEEKING, Rules
from companion.rules.all_fours.tricks import Legality, best_card
from companion.rules.cards import ACE, JACK, KING, TEN, Card, Suit
from companion.rules.money import Money
from companion.words.all_fours.names import penalty_words, point_name
from companion.words.language import _
from companion.words.lines import Section, when
from companion.words.names import rank_letter, suit_name
from companion.words.stakes import stake_words

_LEGALITY = {
    Legality.LEADS: N_("Any card may be led."),
    Legality.FOLLOWS: N_("It follows the suit led, {led}."),
    Legality.TRUMPS: N_("A trump may be played even by someone who could follow suit."),
    Legality.ONLY_TRUMPS_LEFT: N_("It undertrumps, which is allowed with only trumps in hand."),
    Legality.CANNOT_FOLLOW: N_("With no {led} in hand, any card may be played."),
    Legality.MUST_FOLLOW: N_("With {led} in hand, you must follow suit or play a trump."),
    Legality.MUST_FOLLOW_SUIT: N_(
        "With {led} in hand, you must follow suit. This table bars trumping in."
    ),
    Legality.UNDERTRUMPS: N_(
        "A higher trump is in the trick. This table bars undertrumping while you hold a plain card."
    ),
}


def legality_words(legality: Legality, before: Sequence[Card]) -> str:
    return _(_LEGALITY[legality]).format(led=suit_name(before[0].suit) if before else "")


def why_it_wins(trick: Sequence[Card], trump: Suit) -> str:
    if best_card(trick, trump).suit is trump:
        return _("It is the highest trump in the trick.")
    words = _("No trump was played, and it is the highest card of the suit led, {led}.")
    return words.format(led=suit_name(trick[0].suit))


def kick_list(rules: Rules) -> str:
    return ", ".join(f"{rank_letter(rank)}={points}" for rank, points in rules.kicks)


def in_a_line(rules: Rules, chip: Money | None) -> str:
    """The options that matter most."""
    parts = [
        _("To {target}").format(target=rules.target),
        when(rules.pitched, _("the first lead makes trumps")),
        when(rules.kicks and not rules.pitched, _("kicks {kicks}").format(kicks=kick_list(rules))),
        when(not rules.trump_in, _("no trumping in")),
        _("Low to its holder") if rules.low == "holder" else _("Low to its captor"),
        _("hung jack {points}").format(points=rules.hang_jack),
        when(rules.game_point != 1, _("Game {points}").format(points=rules.game_point)),
        when(rules.all_four, _("all four +{points}").format(points=rules.all_four)),
        when(rules.match > 1, _("first to {games} games").format(games=rules.match)),
        when(rules.wager, _("{stake} a game").format(stake=stake_words(rules.wager, chip))),
        when(
            rules.all_four_wager,
            _("{chips} on all four").format(chips=stake_words(rules.all_four_wager, chip)),
        ),
    ]
    return " · ".join(filter(None, parts))


def renege_words(rules: Rules) -> list[str]:
    costs = _("A renege gives the opponents {penalty}, counted first, and bars Game.")
    strictly = _(
        "The offender's side stops one short of the target in that deal. If the jack was in "
        "play, a penalty in points is doubled, and that side cannot score Jack."
    )
    withholding = _("Withholding the ten or higher on a trump lead costs the game.")
    lines = [
        costs.format(penalty=penalty_words(rules.renege)),
        when(rules.strict_renege, strictly),
        when(rules.trump_renege == "game", withholding),
    ]
    return [line for line in lines if line]


def misdeal_words(rules: Rules) -> str:
    if not rules.misdeal:
        return _("A misdeal cancels the deal, and the same dealer deals again.")
    if rules.misdeal_loses_the_deal:
        words = _("A misdeal cancels the deal, gives the opponents {penalty} and passes the deal.")
    else:
        words = _(
            "A misdeal cancels the deal and gives the opponents {penalty}. "
            "The same dealer deals again."
        )
    return words.format(penalty=penalty_words(rules.misdeal))


def rulebook(rules: Rules, chip: Money | None) -> list[Section]:
    """How to play. Hearts are trumps in its pictures."""
    play = [
        _("In every suit the ace is highest, then king, queen, jack and ten, down to the two."),
        when(
            rules.trump_in,
            _(
                "Eldest leads. If you hold the suit led, play that suit or a trump. If "
                "not, anything."
            ),
            _("Eldest leads. If you hold the suit led, you must play it. If not, anything."),
        ),
        when(
            rules.undertrump,
            _("You may play a trump under a higher one."),
            _("On a plain lead you may not undertrump, unless you hold only trumps."),
        ),
        _("The highest trump wins the trick, or else the highest card of the suit led."),
        when(
            rules.pitched,
            _(
                "With no trumps and nothing above a nine you may throw in, in your turn "
                "but not on lead."
            ),
        ),
        _("In these pictures hearts are trumps."),
    ]
    count = [
        _("Points count in this order, and the first side to {target} wins.").format(
            target=rules.target
        ),
        _("High, 1: the highest trump in play."),
        when(
            rules.low == "holder",
            _("Low, 1: the lowest trump in play, to the side that held it."),
            _("Low, 1: the lowest trump in play, to the side that captured it."),
        ),
        _("Jack, 1: for capturing the jack of trumps. Taken from an opponent: {points}.").format(
            points=rules.hang_jack
        ),
        _("Game, {points}: the best count, with ten 10, ace 4, king 3, queen 2, jack 1.").format(
            points=rules.game_point
        ),
        _("A side that took a ten, an ace and a jack counts 10 + 4 + 1 = 15."),
        when(
            rules.game_tie == "nobody",
            _("A level count scores for nobody."),
            _("A level count goes to the tied side that did not deal, if there is just one."),
        ),
        when(
            rules.all_four, _("All four in one deal: {points} more.").format(points=rules.all_four)
        ),
        when(rules.match, _("Games needed to win the match: {games}.").format(games=rules.match)),
        when(
            rules.wager,
            _("Each loser of a game pays {chips}.").format(chips=stake_words(rules.wager, chip)),
        ),
        when(
            rules.all_four_wager,
            _(
                "When a side takes all four, each opponent pays {chips}, also in the winning deal."
            ).format(chips=stake_words(rules.all_four_wager, chip)),
        ),
    ]
    offences = [
        *renege_words(rules),
        misdeal_words(rules),
        when(
            rules.pitched,
            _(
                "If the pitcher's partner looks at their cards before the pitch, the "
                "opponents score {points}."
            ).format(points=PEEKING),
        ),
    ]
    aim = [
        _(
            "Win tricks with trumps and counting cards in them. The first side to {target} "
            "points wins the game."
        ).format(target=rules.target),
        _("Two or three play alone, and four in pairs, with partners facing each other."),
        _("Four players often play anticlockwise. The arrow at set-up turns the direction."),
    ]
    trumps = _(
        "Spend a trump on a trick that has a ten or the jack in it. Save one that is higher "
        "than the jack until the jack has been played."
    )
    tip = _(
        "Beg when you hold no trump, and as dealer give a point when you hold two. In "
        "simulated games that won 52% against never begging."
    )
    return [
        Section(_("The aim"), aim),
        _the_pitch() if rules.pitched else _the_turn_up(rules),
        Section(_("The play"), play, _example_trick()),
        Section(_("The count"), count, _the_four()),
        Section(_("Offences"), offences),
        Section(_("Tips"), [trumps] if rules.pitched else [tip, trumps]),
        Section(_("The words"), [], terms=_terms(rules)),
    ]


def _the_turn_up(rules: Rules) -> Section:
    turn_up = [
        _("Each player gets six cards, and the dealer turns one up to propose trumps."),
        when(
            rules.kicks,
            _("It scores at once for the dealer: {kicks}.").format(kicks=kick_list(rules)),
        ),
        _("Eldest stands or begs. On a beg the dealer gives each opposing side a point, or runs."),
        when(not rules.gift_can_win, _("The dealer may not give a point that would win the game.")),
        _("A run is three more cards each and a new turn-up, repeated until the suit changes."),
        when(not rules.kick_same_suit, _("A later card of the refused suit scores nothing.")),
        when(rules.discard, _("After a run everyone discards down to six.")),
        _("If the pack runs out, the kicks stand and the same dealer deals again."),
    ]
    kicks = [(Card(rank, Suit.HEARTS), f"+{points}") for rank, points in rules.kicks[:5]]
    return Section(_("The turn-up"), turn_up, kicks)


def _the_pitch() -> Section:
    lines = [
        _("Each player gets six cards, and nothing is turned up."),
        _("Eldest pitches: the suit of the first card led is trumps."),
    ]
    return Section(_("The pitch"), lines, [(Card(ACE, Suit.HEARTS), _("makes hearts trumps"))])


def _example_trick() -> list[tuple[Card, str]]:
    return [
        (Card(9, Suit.CLUBS), _("led")),
        (Card(KING, Suit.CLUBS), _("follows")),
        (Card(4, Suit.HEARTS), _("trumps, and wins")),
        (Card(ACE, Suit.SPADES), _("has no clubs")),
    ]


def _the_four() -> list[tuple[Card, str]]:
    cards = (
        Card(ACE, Suit.HEARTS),
        Card(2, Suit.HEARTS),
        Card(JACK, Suit.HEARTS),
        Card(TEN, Suit.CLUBS),
    )
    return list(zip(cards, map(point_name, THE_FOUR), strict=True))


def _terms(rules: Rules) -> list[tuple[str, str]]:
    of_the_turn_up = [
        (_("Kick"), _("A turned-up card that scores for the dealer.")),
        (_("Stand, beg"), _("Eldest accepts the suit turned up, or asks for another.")),
        (
            _("Give, run"),
            _("The dealer answers a beg with a point, or with more cards and a new turn-up."),
        ),
    ]
    of_the_pitch = [
        (_("Pitch"), _("To lead the first card, whose suit becomes trumps.")),
        (_("Throw in"), _("To give up a worthless hand, and play no more in that deal.")),
    ]
    reneging = when(
        rules.trump_in,
        _("To play another plain suit while holding the suit led."),
        _("To play any other suit while holding the suit led."),
    )
    return [
        (_("Trumps"), _("The suit that beats the others in this deal.")),
        (_("Trick"), _("One card from each player. Its winner captures them and leads the next.")),
        (_("Eldest"), _("The player after the dealer.")),
        *(of_the_pitch if rules.pitched else of_the_turn_up),
        (_("Hang jack"), _("To capture the jack of trumps from an opponent.")),
        (
            _("Cards count"),
            _("What a side's captured cards add up to. The best scores the point called Game."),
        ),
        (_("Undertrump"), _("To play a trump lower than one already in the trick.")),
        (_("Renege"), reneging),
        (_("Misdeal"), _("A deal in which the cards went out wrongly.")),
    ]
