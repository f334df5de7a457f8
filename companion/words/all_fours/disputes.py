"""What All Fours tables argue about. Each answer is read off a deal that the rules have played."""

from dataclasses import replace

from companion.rules.all_fours import events as ev
from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.events import THE_FOUR, Call, Point
from companion.rules.all_fours.findings import low, tie_winner
from companion.rules.all_fours.table import Table, sit_down
from companion.rules.all_fours.tricks import legality
from companion.rules.cards import ACE, JACK, KING, RANKS, Card, Suit
from companion.rules.events import Event, NewDeal
from companion.rules.table import after, refusal
from companion.words.all_fours.names import penalty_words, point_name
from companion.words.all_fours.rulebook import legality_words, misdeal_words, renege_words
from companion.words.language import _, ngettext
from companion.words.lines import Dispute, Sanction, yes_or_no
from companion.words.names import Names, card_face, listed, suit_name

_DEALER, _ELDEST = 0, 1
_OUT_OF_REACH = 10**9


def answered(table: Table, names: Names) -> list[Dispute]:
    """Hearts stand for trumps until the deal has some."""
    deal = table.deal
    trump = deal.trump or Suit.HEARTS
    found = [
        _trumping_in(deal, trump),
        _undertrumping(deal, trump),
        _low(deal, trump),
        _hung_jack(deal, trump),
        _level_count(deal, names),
        _both_reach_the_target(deal),
    ]
    if not deal.rules.pitched:
        found += [_same_suit_again(deal, trump), _winning_gift(deal)]
    return [*found, _renege(deal), _misdeal(deal)]


def _trial(deal: Deal, *events: Event, one_short: bool = False) -> Table:
    """Two players try these entries, under the table's rules."""
    rules = deal.rules if one_short else replace(deal.rules, target=_OUT_OF_REACH)
    score = (rules.target - 1,) * 2 if one_short else ()
    return after(sit_down(rules, 2, _DEALER, score), [NewDeal(), *events])


def _plain_suits(trump: Suit) -> list[Suit]:
    return sorted(set(Suit) - {trump}, key=lambda suit: (suit.red is trump.red, suit))


def _trumping_in(deal: Deal, trump: Suit) -> Dispute:
    led, mine = Card(KING, _plain_suits(trump)[0]), Card(3, trump)
    allowed = legality(mine, [Card(9, led.suit)], [led], trump, deal.rules).allowed
    why = _("Follow suit if you can. You may play {trumps} only when you have none of that suit.")
    if allowed:
        why = _("Follow suit, or play {trumps}. Anything else only if you have none of that suit.")
    question = _("May I trump when I hold the suit?")
    return Dispute(question, yes_or_no(allowed), why.format(trumps=suit_name(trump)), [led, mine])


def _undertrumping(deal: Deal, trump: Suit) -> Dispute:
    led, other, _third = _plain_suits(trump)
    before, mine = [Card(KING, led), Card(9, trump)], Card(3, trump)
    found = legality(mine, [Card(5, other)], before, trump, deal.rules)
    why = _("The higher trump still takes the trick.")
    if not found.allowed:
        why = legality_words(found, before)
    question = _("May I play a trump under a higher one?")
    return Dispute(question, yes_or_no(found.allowed), why, [*before, mine])


def _low(deal: Deal, trump: Suit) -> Dispute:
    lowest = next(card for rank in RANKS if (card := Card(rank, trump)) not in deal.out_of_play)
    cards = lowest, Card(ACE, trump)
    tried = _trial(deal, ev.Trumps(trump), ev.Play(cards)).deal
    by_holder = low(tried, lowest).side == _ELDEST
    why = _(
        "Low is the lowest trump that was in play. If that is the {card} and the ace takes it, "
        "the point goes to {side}."
    )
    side = _("the side that played it") if by_holder else _("the side with the ace")
    answer = _("Whoever held it.") if by_holder else _("Whoever captures it.")
    return Dispute(_("Who gets Low?"), answer, why.format(card=card_face(lowest), side=side), cards)


def _hung_jack(deal: Deal, trump: Suit) -> Dispute:
    calls = (Call(point, _ELDEST, hung=point is Point.JACK) for point in THE_FOUR[:3])
    awards = _trial(deal, *calls).awards
    points = sum(award.points for award in awards if award.hung)
    answer = ngettext("{n} point to its captors.", "{n} points to its captors.", points)
    why = _("That is a hung jack. The side that held it gets nothing for it.")
    cards = Card(JACK, trump), Card(KING, trump)
    return Dispute(_("An opponent took the jack of trumps"), answer, why, cards)


def _level_count(deal: Deal, names: Names) -> Dispute:
    scorer = tie_winner(deal, [deal.side(deal.dealer), deal.side(deal.eldest)])
    question = _("The cards count the same")
    if scorer is None:
        why = _("Ten counts 10, ace 4, king 3, queen 2 and jack 1. A level count has no winner.")
        return Dispute(question, _("Nobody gets Game."), why)
    why = _("A level count goes to the tied side that did not deal, if there is just one.")
    answer = _("Game goes to {side}.").format(side=names.side(scorer))
    return Dispute(question, answer if deal.sides == 2 else _("Not the dealer."), why)


def _both_reach_the_target(deal: Deal) -> Dispute:
    calls = [Call(point, _DEALER) for point in reversed(THE_FOUR)]
    order = [award.finding.point for award in _trial(deal, *calls).awards if award.finding]
    why = _(
        "The points are counted in this order: {points}. The count stops as soon as a side "
        "has {target}."
    )
    return Dispute(
        _("More than one side would reach {target}").format(target=deal.rules.target),
        _("{point} counts first.").format(point=point_name(order[0])),
        why.format(points=listed([point_name(point) for point in order]), target=deal.rules.target),
    )


def _same_suit_again(deal: Deal, trump: Suit) -> Dispute:
    suit = (deal.turned[0].suit if deal.turned else None) or trump
    why = _("Everybody gets three more cards and another is turned up, until the suit changes.")
    cards = []
    for rank, _points in deal.rules.kicks[:1]:
        cards.append(Card(rank, suit))
        again = _trial(deal, ev.Turn(None, suit), ev.Beg(), ev.Run(), ev.Turn(rank, suit))
        kicks = _("The {card} still kicks.") if again.awards else _("The {card} scores nothing.")
        why += " " + kicks.format(card=card_face(cards[0]))
    return Dispute(_("The same suit was turned again"), _("Run the cards again."), why, cards)


def _winning_gift(deal: Deal) -> Dispute:
    allowed = not refusal(_trial(deal, one_short=True), [ev.Give()])
    why = _("If the point would end the game, the dealer must run the cards.")
    if allowed:
        why = _("A dealer who gives the last point loses the game.")
    return Dispute(_("May a gift win the game?"), yes_or_no(allowed), why)


def _renege(deal: Deal) -> Dispute:
    awards = _trial(deal, ev.Renege(_DEALER)).awards
    is_forfeit = any(award.kind is Point.FORFEIT for award in awards)
    penalty = penalty_words("game" if is_forfeit else sum(award.points for award in awards))
    return Dispute(
        _("Somebody did not follow suit"),
        _("The opponents get {penalty}.").format(penalty=penalty),
        " ".join(renege_words(deal.rules)),
        sanction=Sanction.OFFENCE,
    )


def _misdeal(deal: Deal) -> Dispute:
    tried = _trial(deal, ev.Misdeal())
    answer = _("The same dealer deals again.")
    if tried.next_dealer != _DEALER:
        answer = _("The deal passes.")
    if points := tried.standing.score[_ELDEST]:
        answer = (
            f"{_('The opponents get {penalty}.').format(penalty=penalty_words(points))} {answer}"
        )
    question = _("The cards were dealt wrongly")
    return Dispute(question, answer, misdeal_words(deal.rules), sanction=Sanction.MISDEAL)
