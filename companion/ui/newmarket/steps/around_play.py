"""Before and after the play: laying out, anteing, dealing, staking and paying up."""

from companion.rules.cards import PACK
from companion.rules.events import NewDeal
from companion.rules.newmarket import events as ev
from companion.rules.newmarket import flow
from companion.rules.newmarket.chips import Move, MoveReason
from companion.rules.newmarket.deal import Deal
from companion.rules.newmarket.table import Table
from companion.rules.position import Edit
from companion.ui.newmarket.steps.asking import (
    ANTE,
    PAY_UP,
    Ask,
    At,
    boodle_answers,
    moves_in_deal,
    seat_answers,
)
from companion.ui.shell import routes
from companion.ui.table import interruptions
from companion.ui.table.steps import Answer, Explain, Open, Select, Selection, Step, Tone, in_rows
from companion.words.language import _, ngettext
from companion.words.names import Names, card_face, card_faces, chips, listed


def lay_out_step(at: At) -> Step:
    rules = at.position.table.deal.rules
    hint = _("Take {cards} from a second pack. Hand out {chips} each.")
    hint = hint.format(cards=card_faces(rules.boodle), chips=chips(rules.chips))
    begin = Answer(_("Begin"), at.entering(Edit((NewDeal(),))), tone=Tone.MAIN, hotkey="N")
    return Step(_("Lay out the four boodle cards"), hint, [[begin]], ANTE)


def dealing_words(at: At) -> tuple[str, str]:
    """Who deals how many, and then the ante and who leads."""
    deal = at.position.tables[1].deal  # as it was dealt, before anyone took the dead hand
    dealer, (fewest, *_middle, most) = at.roomy[deal.dealer], sorted(deal.hands.values())
    number = (
        str(most) if fewest == most else _("{fewest} or {most}").format(fewest=fewest, most=most)
    )
    question = _("{name} deals {number} each").format(name=dealer, number=number)
    sentences = [_ante_words(at, deal)]
    if deal.dead:
        sentences.append(_("{number} go to a spare hand, the dead hand.").format(number=deal.dead))
    elif aside := len(PACK) - sum(deal.hands.values()):
        sentences.append(ngettext("Set {n} card aside.", "Set {n} cards aside.", aside))
    if deal.leader is None:
        sentences.append(_("The lowest diamond leads."))
    else:
        sentences.append(_("{name} leads.").format(name=at.roomy[deal.leader]))
    return question, " ".join(filter(None, sentences))


def before_play_answers(at: At) -> list[Answer]:
    position = at.position
    answers = []
    if position.is_empty_deal and position.table.deal.number > 1 and not position.correcting:
        answers.append(interruptions.finish_answer(at))
    if position.correcting or not flow.why_not_stake(position.table):
        answers += _anteing_again(at)
        answers.append(
            Answer(_("Stake more"), Select(Selection(Ask.STAKE)), tone=Tone.QUIET, hotkey="S")
        )
    if not flow.why_not_take_dead_hand(position.table):
        answers.append(Answer(_("Dead hand"), Open(routes.DeadHand), tone=Tone.QUIET))
    return answers


def _anteing_again(at: At) -> list[Answer]:
    """Where the ante is paid once, the boodles can all have been won."""
    table = at.position.table
    rules = table.deal.rules
    if table.on_boodles or not rules.stake or flow.why_not_stake(table):
        return []
    stakes = (
        ev.Stake(seat, card, rules.stake) for seat in table.deal.order for card in rules.boodle
    )
    return [Answer(_("All ante again"), at.entering(at.position.then(*stakes)))]


def stake_step(at: At) -> Step:
    card = at.selection.card
    done = Answer(_("Done"), Select(), tone=Tone.MAIN, hotkey="N")
    on_table = boodle_answers(at, lambda picked: Select(Selection(Ask.STAKE, card=picked)))
    if card is None:
        return Step(
            _("Which card gets the stake?"),
            _("Tap it on the table."),
            [[done]],
            ANTE,
            on_table=on_table,
        )
    on_table |= seat_answers(
        at, lambda seat: at.entering(at.position.then(ev.Stake(seat, card)), at.selection)
    )
    question = _("Who stakes on the {card}?").format(card=card_face(card))
    return Step(
        question, _("Tap their seat once for each chip."), [[done]], ANTE, on_table=on_table
    )


def paid_step(at: At) -> Step:
    """Says which chips to move."""
    table = at.position.table
    deal = table.deal
    moves = moves_in_deal(at, MoveReason.CARDS_LEFT, MoveReason.KITTY)
    onward = Answer(
        _("Next deal"), at.entering(Edit((NewDeal(),))), tone=Tone.MAIN, hotkey="N", share=2
    )
    footer = [interruptions.finish_answer(at), onward]
    if onward.refused:
        footer.insert(1, Answer(_("Join or leave"), Open(routes.Seats)))
    too_late = Explain(_("This deal is over, and its cards have shown every boodle."))
    if not flow.why_not_win_boodle(table):
        too_late = Explain(
            _("This deal is over. Tap Next deal, or find A forgotten boodle in the menu.")
        )
    cards = boodle_answers(at, lambda card: too_late) if table.on_boodles else {}
    stay = ngettext("{n} chip stays on the table.", "{n} chips stay on the table.", table.on_table)
    even = "" if table.deals_to_even else _even_words(table)
    hint = f"{stay} {even}".strip() if table.on_table else even
    if deal.out is None or deal.closed:
        words = _("Next is deal {number}: {name} deals")
        question = words.format(number=deal.number + 1, name=at.roomy[table.next_dealer])
        return Step(question, hint, [footer], ANTE, on_table=cards)
    words = _("{name} went out and collects {number}") if moves else _("{name} went out")
    question = words.format(name=at.roomy[deal.out], number=sum(move.chips for move in moves))
    payers = [_payer(at, move, among=len(moves)) for move in moves]
    rows = in_rows(payers, min(len(payers), 4)) if payers else []
    return Step(question, hint, [*rows, footer], PAY_UP, on_table=cards)


def _even_words(table: Table) -> str:
    if table.recounted:
        return _("All have dealt equally often since the order changed.")
    return _("All have dealt equally often.")


def _payer(at: At, move: Move, among: int) -> Answer:
    seat = move.source if isinstance(move.source, int) else None

    def who(names: Names) -> str:
        return _("From the kitty") if seat is None else _("{name} pays").format(name=names[seat])

    spoken = f"{who(at.names)} {move.chips}."
    return Answer(str(move.chips), None, who(at.short), spoken, side=seat, large=among <= 4)


def _ante_words(at: At, deal: Deal) -> str:
    rules = deal.rules
    payers = list(dict.fromkeys(move.source for move in moves_in_deal(at, MoveReason.ANTE)))
    if not payers:
        return ""
    parts = [_("{chips} on each card").format(chips=chips(rules.stake))] if rules.stake else []
    if rules.dealers_stake != rules.stake and deal.dealer in payers:
        parts.append(_("the dealer {number}").format(number=rules.dealers_stake))
    if rules.kitty:
        parts.append(_("{number} to the kitty").format(number=rules.kitty))
    if len(payers) == len(deal.order):
        return _("All ante first: {ante}.").format(ante=", ".join(parts))
    who = listed([at.roomy[seat] for seat in deal.order if seat in payers])
    return _("Ante from {names}: {ante}.").format(names=who, ante=", ".join(parts))
