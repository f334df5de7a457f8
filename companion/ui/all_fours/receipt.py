"""What the screen says of a deal as it is counted: its title, its points and its moments."""

from functools import partial

from companion.rules.all_fours.count import Award
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.findings import Finding, in_piles_so_far, so_far
from companion.rules.all_fours.table import Phase, Table
from companion.ui.all_fours.steps.asking import Ask, At
from companion.ui.all_fours.steps.next_step import as_shown
from companion.ui.shell import routes
from companion.ui.table.game import Moment, Receipt, Tag
from companion.ui.table.steps import Answer, Effect, Open, Select, Selection, Shape, Step
from companion.words.all_fours.count import gains, scored_all_four
from companion.words.all_fours.entries import just_hung
from companion.words.all_fours.names import point_name
from companion.words.all_fours.reasons import award_reason
from companion.words.language import _
from companion.words.names import Names, card_face, rank_letter, score_line, signed


def title(at: At, step: Step) -> tuple[str, str]:
    table = at.position.table
    deal = table.deal
    if step.shape is Shape.BOARD:
        detail = _("deal {number}").format(number=at.position.in_play.deal.number)
    elif step.shape is Shape.COUNT:
        detail = _("deal {number}").format(number=deal.number)
    elif table.phase is Phase.CARD_BY_CARD:
        detail = _("trick {number} of {tricks}").format(
            number=len(deal.tricks) + 1, tricks=deal.hand
        )
    elif at.match_total:
        detail = at.match_total
    else:
        detail = _("first to {target}").format(target=deal.rules.target)
    return _("Game {number}").format(number=at.games_before + table.standing.game), detail


def receipt(at: At, step: Step) -> Receipt:
    """A counted deal stays until the next has something to show, unless a new game has begun."""
    table = at.position.table
    earlier = at.position.tables[0]
    if at.position.is_empty_deal and earlier.deal.number and earlier.standing.winner is None:
        tags = [_scored(award, earlier.deal, at.names) for award in earlier.awards]
        return Receipt(_("Last deal"), tags, _link(at, step))
    deal = table.deal
    tags = [_scored(award, deal, at.names) for award in table.awards]
    if not deal.number or table.adjusted:
        return Receipt("", tags, _link(at, step))
    if table.phase is Phase.PILES:
        tags += [_standing(found, at.names) for found in in_piles_so_far(deal)]
    elif table.phase is Phase.CARD_BY_CARD:
        tags += [_standing(found, at.names) for found in so_far(deal).values()]
    elif deal.void is Void.PACK_RAN_OUT:
        tags.append(Tag(_("The pack ran out")))
    return Receipt(_("Deal {number}").format(number=deal.number), tags, _link(at, step))


def _link(at: At, step: Step) -> Answer | None:
    """To the count of the last deal that is over, or of this one once it has points."""
    table = at.position.table
    earlier = at.position.tables[0]
    if as_shown(at).position.correcting or not table.deal.number:
        return None
    if table.between_deals and not table.adjusted:
        return _to_the_count(table, Select(Selection(Ask.REASONS)), step)
    if table.adjusted or step.shape is Shape.PAD or not table.awards:
        table = earlier
    if not table.deal.number:
        return None
    return _to_the_count(table, Open(partial(routes.PastDeal, deal=table.deal.number)), step)


def _to_the_count(table: Table, effect: Effect, step: Step) -> Answer:
    number = table.deal.number
    label = _("Deal {number}").format(number=number)
    if step.shape not in (Shape.PAD, Shape.CELEBRATION):
        label = _("Why")
    elif not table.adjusted:
        label += f": {score_line(gains(table))}"
    return Answer(label, effect, spoken=_("The count of deal {number}").format(number=number))


def moment(before: Table, table: Table, names: Names) -> Moment | None:
    """The greatest thing that a tap brought about."""
    same_deal = before.deal.number == table.deal.number and before.adjusted == table.adjusted
    earlier = before.awards if same_deal else ()
    if table.standing.winner is not None and (before.standing.winner is None or not same_deal):
        return Moment("", table.standing.winner, great=True)
    if (side := scored_all_four(table)) is not None and not (
        same_deal and scored_all_four(before) == side
    ):
        return Moment(_("All four!"), side, great=True)
    if (side := just_hung(before, table)) is not None:
        return Moment(_("Jack hung!"), side, great=True)
    kicks = [award for award in table.awards if award.kind is Point.KICK]
    if len(kicks) > sum(award.kind is Point.KICK for award in earlier):
        return Moment(_("Kick! {points}").format(points=signed(kicks[-1].points)), kicks[-1].side)
    return None


def _scored(award: Award, deal: Deal, names: Names) -> Tag:
    words = _("Hung") if award.hung else point_name(award.kind)
    if award.turn and award.turn.rank:
        words += (
            f" {card_face(award.turn.card) if award.turn.card else rank_letter(award.turn.rank)}"
        )
    elif award.finding and award.finding.point is not Point.JACK:
        words += _shown_by(award.finding)
    points = signed(award.points) if award.points else ""
    spoken = f"{points} {names.side(award.side)}, {award_reason(award, deal, names)}"
    return Tag(f"{words} {points}".strip(), award.side, spoken)


def _standing(found: Finding, names: Names) -> Tag:
    words = (_("Hung") if found.hung else point_name(found.point)) + _shown_by(found)
    return Tag(
        words, found.side, words if found.side is None else f"{words} {names.side(found.side)}"
    )


def _shown_by(found: Finding) -> str:
    if found.totals:
        return f" {score_line(found.totals)}"
    return f" {card_face(found.card)}" if found.card else ""
