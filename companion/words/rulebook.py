"""The rules as this table plays them. Every figure comes from the options that do the scoring."""

from collections.abc import Sequence

from companion.rules.all_fours import options as all_fours
from companion.rules.all_fours.tricks import Legality, best_card
from companion.rules.cards import Card, Suit
from companion.rules.newmarket import options as newmarket
from companion.rules.newmarket.leads import Lead
from companion.rules.session import Rules
from companion.words.language import N_, _
from companion.words.names import card_face, card_faces, chips, suit_name
from companion.words.options import kick_list
from companion.words.rulings import penalty_words

Section = tuple[str, list[str]]

_LEGALITY = {
    Legality.LEADS: N_("Any card may be led."),
    Legality.FOLLOWS: N_("It follows the suit led, {led}."),
    Legality.TRUMPS: N_("A trump may be played even by someone who could follow suit."),
    Legality.ONLY_TRUMPS_LEFT: N_("It undertrumps, which is allowed with only trumps in hand."),
    Legality.CANNOT_FOLLOW: N_("With no {led} in hand, any card may be played."),
    Legality.MUST_FOLLOW: N_("With {led} in hand, you must follow suit or play a trump."),
    Legality.UNDERTRUMPS: N_(
        "A higher trump is in the trick. This table bars undertrumping while you hold a plain card."
    ),
}
_LEADS = {
    Lead.GOES_ON: N_("It is the next card up, so it must be played."),
    Lead.LOWEST: N_("If the lead is yours: it is your lowest card of a suit that may be led."),
    Lead.MUST_GO_ON: N_("You hold the {card}, which must go on with the run."),
    Lead.MUST_BE_DIAMOND: N_("The first lead is the lowest diamond in play."),
    Lead.NOT_LOWEST: N_("A lead must be your lowest card of its suit, and you hold the {card}."),
    Lead.MUST_PASS: N_("The lead passes on. It comes back only if nobody can change the suit."),
}


def legality_words(legality: Legality, before: Sequence[Card]) -> str:
    return _(_LEGALITY[legality]).format(led=suit_name(before[0].suit) if before else "")


def why_it_wins(trick: Sequence[Card], trump: Suit) -> str:
    if best_card(trick, trump).suit is trump:
        return _("It is the highest trump in the trick.")
    words = _("No trump was played, and it is the highest card of the suit led, {led}.")
    return words.format(led=suit_name(trick[0].suit))


def lead_words(lead: Lead, card: Card | None, rules: newmarket.Rules) -> str:
    if lead is Lead.MUST_CHANGE:
        return _after_stop(rules)
    return _(_LEADS[lead]).format(card=card_face(card) if card else "")


def rulebook(rules: Rules) -> list[Section]:
    sections = _all_fours(rules) if isinstance(rules, all_fours.Rules) else _newmarket(rules)
    return [(title, [line for line in lines if line]) for title, lines in sections]


def _when(condition: object, words: str, otherwise: str = "") -> str:
    return words if condition else otherwise


def _all_fours(rules: all_fours.Rules) -> list[Section]:
    turn_up = [
        _("Each player gets six cards, and the dealer turns one up to propose trumps."),
        _when(
            rules.kicks,
            _("It scores at once for the dealer: {kicks}.").format(kicks=kick_list(rules)),
        ),
        _("Eldest stands or begs. On a beg the dealer gives each opposing side a point, or runs."),
        _when(
            not rules.gift_can_win, _("The dealer may not give a point that would win the game.")
        ),
        _("A run is three more cards each and a new turn-up, repeated until the suit changes."),
        _when(not rules.kick_same_suit, _("A later card of the refused suit scores nothing.")),
        _when(rules.discard, _("After a run everyone discards down to six.")),
        _("If the pack runs out, the kicks stand and the same dealer deals again."),
    ]
    play = [
        _("Eldest leads. If you hold the suit led, play that suit or a trump. If not, anything."),
        _when(
            rules.undertrump,
            _("You may play a trump under a higher one."),
            _("On a plain lead you may not undertrump, unless you hold only trumps."),
        ),
        _("The highest trump wins the trick, or else the highest card of the suit led."),
    ]
    count = [
        _("Points count in this order, and the first side to {target} wins.").format(
            target=rules.target
        ),
        _("High, 1: the highest trump in play."),
        _when(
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
        _when(
            rules.game_tie == "nobody",
            _("A level count scores for nobody."),
            _("A level count goes to the tied side that did not deal, if there is just one."),
        ),
        _when(
            rules.all_four, _("All four in one deal: {points} more.").format(points=rules.all_four)
        ),
        _when(rules.match, _("Games needed to win the match: {games}.").format(games=rules.match)),
        _when(
            rules.wager, _("Each loser of a game pays {chips}.").format(chips=chips(rules.wager))
        ),
    ]
    offences = [
        _("A renege gives the opponents {penalty}, counted first, and bars Game.").format(
            penalty=penalty_words(rules.renege)
        ),
        _when(
            rules.trump_renege == "game",
            _("Withholding the ten or higher on a trump lead costs the game."),
        ),
        _when(
            rules.misdeal,
            _(
                "A misdeal cancels the deal, gives the opponents {penalty} and passes the deal."
            ).format(penalty=penalty_words(rules.misdeal)),
            _("A misdeal cancels the deal, and the same dealer deals again."),
        ),
    ]
    return [
        (_("The turn-up"), turn_up),
        (_("The play"), play),
        (_("The count"), count),
        (_("Offences"), offences),
    ]


def _newmarket(rules: newmarket.Rules) -> list[Section]:
    dealer = rules.stake if rules.dealer_stake == "same" else rules.dealer_stake
    stakes = [
        _("The boodle cards are {cards}.").format(cards=card_faces(rules.boodle)),
        _when(
            rules.ante == "once",
            _("At their first deal each player puts {chips} on every one."),
            _("At every deal each player puts {chips} on every one."),
        ).format(chips=chips(rules.stake)),
        _when(
            dealer != rules.stake, _("The dealer puts {chips} instead.").format(chips=chips(dealer))
        ),
        _when(
            rules.kitty,
            _("With the ante, {chips} goes to the kitty.").format(chips=chips(rules.kitty)),
        ),
        _("Anyone may stake more on a card before play."),
        _when(
            rules.dead_hand,
            _("All the cards are dealt, with one spare hand: the dead hand."),
            _("The hands are equal, and any cards over are set aside."),
        ),
    ]
    play = [
        _when(
            rules.first_lead == "eldest",
            _("Eldest leads their lowest card of any suit."),
            _("The first lead is the lowest diamond in play."),
        ),
        _("Whoever holds the next card up must play it, until nobody can: a stop."),
        _when(rules.ace == "high", _("Aces are high."), _("Aces are low.")),
        _after_stop(rules),
        _when(
            rules.after_stop != "any",
            _("If they cannot, the lead passes to the next player who can."),
        ),
    ]
    pay = [
        _("Play the twin of a boodle card and you win the chips on it. The rest stay."),
        _("The deal ends when somebody has no cards. They take the kitty."),
        _when(
            rules.per_card,
            _("The others pay them {chips} for each card left.").format(
                chips=chips(rules.per_card)
            ),
        ),
        _("An offence costs one chip to each opponent, if the table upholds it."),
        _("At the end, the chips on the table are shared equally."),
    ]
    return [(_("The stakes"), stakes), (_("The play"), play), (_("Paying"), pay)]


def _after_stop(rules: newmarket.Rules) -> str:
    return {
        "suit": _("After a stop, the last player leads their lowest card of another suit."),
        "colour": _("After a stop, the last player leads their lowest card of the other colour."),
        "any": _("After a stop, the last player leads their lowest card of any suit."),
    }[rules.after_stop]
