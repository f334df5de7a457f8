"""What Newmarket tables argue about. Each answer is read off cards that the rules have judged."""

from dataclasses import replace

from companion.rules.cards import ACE, KING, Card, Suit
from companion.rules.events import NewDeal
from companion.rules.newmarket import events as ev
from companion.rules.newmarket.chips import MoveReason
from companion.rules.newmarket.leads import may_play
from companion.rules.newmarket.options import Rules
from companion.rules.newmarket.table import Table, sit_down
from companion.words.language import _
from companion.words.lines import Dispute, Sanction, yes_or_no
from companion.words.names import Names, card_face, chips, listed, suit_name
from companion.words.newmarket.rulebook import after_stop, lead_words


def answered(table: Table, names: Names) -> list[Dispute]:
    rules = table.deal.rules
    return [
        _holding_back(rules),
        _after_a_stop(table),
        _lowest_first(rules),
        _first_lead(table, names),
        _ace(rules),
        _boodle_as_last_card(rules),
        _going_out(rules),
    ]


def _dealt(rules: Rules) -> Table:
    return sit_down(rules, 2).apply(NewDeal())


def _holding_back(rules: Rules) -> Dispute:
    last, due = Card(9, Suit.CLUBS), Card(10, Suit.CLUBS)
    lead, instead = may_play(Card(3, Suit.HEARTS), [due], last, rules)
    why = f"{lead_words(lead, instead, rules)} {_penalty()}"
    question = _("May I hold back the next card?")
    return Dispute(question, yes_or_no(lead.allowed), why, [last, due], Sanction.OFFENCE)


def _after_a_stop(table: Table) -> Dispute:
    """It is asked of the last card played, where that is known."""
    deal = table.deal
    last = deal.runs[-1][-1].card if deal.runs else Card(9, Suit.CLUBS)
    leads = (Card(2 if last.rank != ACE else 3, suit) for suit in Suit)
    suits = [card.suit for card in leads if may_play(card, [], last, deal.rules)[0].allowed]
    answer = _("Any suit.") if len(suits) == len(Suit) else _("These suits: {suits}.")
    why = after_stop(deal.rules)
    if len(suits) < len(Suit):
        why += " " + _("If they cannot, the lead passes to the next player who can.")
    question = _("What may be led after a stop at the {card}?").format(card=card_face(last))
    return Dispute(question, answer.format(suits=listed(list(map(suit_name, suits)))), why, [last])


def _lowest_first(rules: Rules) -> Dispute:
    lower, higher = Card(4, Suit.DIAMONDS), Card(9, Suit.DIAMONDS)
    lead, instead = may_play(higher, [lower], None, rules)
    why = f"{lead_words(lead, instead, rules)} {_penalty()}"
    question = _("May I lead any card of the suit?")
    return Dispute(question, yes_or_no(lead.allowed), why, [lower, higher], Sanction.OFFENCE)


def _first_lead(table: Table, names: Names) -> Dispute:
    question = _("Who leads first?")
    if _dealt(table.deal.rules).deal.leader is None:
        why = _("The first lead is the lowest diamond in play.")
        return Dispute(question, _("Whoever has the lowest diamond."), why)
    order = table.deal.order
    answer = f"{names[order[0]]}." if order else _("The player after the dealer.")
    return Dispute(question, answer, _("Eldest leads their lowest card of any suit."))


def _ace(rules: Rules) -> Dispute:
    king, ace = Card(KING, Suit.SPADES), Card(ACE, Suit.SPADES)
    follows = rules.next_up(king) == ace
    why = _("Aces are high.") if follows else _("Aces are low.")
    return Dispute(_("Does the ace follow the king?"), yes_or_no(follows), why, [king, ace])


def _boodle_as_last_card(rules: Rules) -> Dispute:
    table = _dealt(rules)
    card = rules.boodle[0]
    nearly_out = replace(table, deal=replace(table.deal, hands={0: 1, 1: 1}))
    pays = any(move.why is MoveReason.BOODLE for move in nearly_out.apply(ev.Lay(0, (card,))).moves)
    why = _("Play the twin of a boodle card and you win the chips on it. The rest stay.")
    return Dispute(_("Does a boodle pay as my last card?"), yes_or_no(pays), why, [card])


def _going_out(rules: Rules) -> Dispute:
    out = _dealt(rules).apply(ev.Out(0))
    each = sum(move.chips for move in out.apply(ev.Left(1, 1)).moves)
    parts = [_("The kitty.")] if out.moves else []
    if each:
        parts.append(_("{chips} for each card that is left.").format(chips=chips(each)))
    why = _("The deal ends when somebody has no cards.")
    return Dispute(_("What do I get for going out?"), " ".join(parts) or _("Nothing."), why)


def _penalty() -> str:
    return _("An offence costs one chip to each opponent, if the table upholds it.")
