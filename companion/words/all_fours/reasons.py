"""Why each point was scored."""

from companion.rules.all_fours.count import Award, findings, is_barred
from companion.rules.all_fours.deal import Deal, Void
from companion.rules.all_fours.events import Point
from companion.rules.all_fours.findings import Finding
from companion.rules.all_fours.table import Table
from companion.words.all_fours.names import point_name, turn_face
from companion.words.language import _
from companion.words.names import Names, card_face, score_line


def award_reason(award: Award, deal: Deal, names: Names) -> str:
    """Such as "Low: the 3♥, held by Bo"."""
    kind = Point.HANG_JACK if award.hung else award.kind
    return f"{point_name(kind)}: {why_scored(award, deal, names)}"


def why_won(table: Table, names: Names) -> str:
    """The point that won the latest game."""
    if table.by_result:
        return _("Only the final score was noted")
    return award_reason(table.awards[-1], table.deal, names)


def unscored(table: Table, names: Names) -> list[str]:
    """What a table may wonder about although it scored nothing."""
    deal = table.deal
    if table.by_result and table.standing.winner is not None:
        winner = names.side(table.standing.winner)
        return [_("Won by {side}. Only the final score was noted.").format(side=winner)]
    if table.adjusted:
        return []
    if deal.void is Void.PACK_RAN_OUT:
        return [_("The pack ran out. Kicks stand and the same dealer deals again.")]
    if deal.void is Void.MISDEAL:
        return [_("Misdeal: the points of this deal are cancelled.")]
    if table.standing.winner is not None:
        winner = names.side(table.standing.winner)
        return [_("Won by {side}. The count stops here.").format(side=winner)]
    scored = {award.finding.point for award in table.awards if award.finding}
    nobody = [found for found in findings(deal) if found.point not in scored]
    return [f"{point_name(found.point)}: {why_nobody(found, deal)}" for found in nobody]


def why_scored(award: Award, deal: Deal, names: Names) -> str:
    dealer = names[deal.dealer]
    if award.finding:
        return _why_found(award.finding, deal, names)
    if award.turn:
        return _("{card} turned up by {name}").format(card=turn_face(award.turn), name=dealer)
    if award.offender is not None:
        return _("an offence in play by {name}").format(name=names[award.offender])
    if award.kind is Point.GIFT:
        eldest = names[deal.eldest]
        return _("{eldest} begged and {dealer} gave").format(eldest=eldest, dealer=dealer)
    if award.kind is Point.PENALTY:
        return _("a misdeal by {name}").format(name=dealer)
    if award.kind is Point.ALL_FOUR:
        return _("High, Low, Jack and Game in one deal")
    return award.reason or _("made by the table")


def _why_found(found: Finding, deal: Deal, names: Names) -> str:
    if found.point is Point.GAME:
        return _why_game(found, deal)
    if found.card is None or found.side is None:
        return _why_called(found, deal)
    card = card_face(found.card)
    side = names.side(found.side)
    holder = side if found.holder is None else _holder(found, found.holder, deal, names)
    if found.hung:
        return _("the {card}, taken from {name}").format(card=card, name=holder)
    if found.point is Point.HIGH or (found.point is Point.LOW and deal.rules.low == "holder"):
        return _("the {card}, held by {name}").format(card=card, name=holder)
    return _("the {card}, captured by {name}").format(card=card, name=side)


def _holder(found: Finding, seat: int, deal: Deal, names: Names) -> str:
    followed = any(played.card == found.card for played in deal.played)
    return names[seat] if followed else names.side(seat)  # `held` speaks for a whole side


def _why_called(found: Finding, deal: Deal) -> str:
    if found.point is Point.HIGH:
        return _("held the highest trump")
    if found.point is Point.LOW:
        by_holder = deal.rules.low == "holder"
        return _("held the lowest trump") if by_holder else _("captured the lowest trump")
    if found.hung:
        return _("took the jack of trumps from an opponent")
    return _("captured the jack of trumps")


def _why_game(found: Finding, deal: Deal) -> str:
    if found.tie:
        why = _("a level count goes to the side that did not deal")
    else:
        why = _("the best count of captured cards")
    return why + _totals(found, deal)


def why_nobody(found: Finding, deal: Deal) -> str:
    if found.side is not None:
        if is_barred(deal, found) and found.point is Point.GAME:
            return _("nobody, as the best count is the offender's") + _totals(found, deal)
        if is_barred(deal, found):
            return _("nobody, as the jack is the offender's")
        if deal.rules.strict_renege and found.side in deal.offenders:
            return _("nobody, as the offender cannot win in this deal")
        return _("worth nothing under these rules")
    if found.point is Point.GAME:
        return _("nobody, as the count is level") + _totals(found, deal)
    return _("the jack was not out") if found.point is Point.JACK else _("no trump was in play")


def _totals(found: Finding, deal: Deal) -> str:
    if not found.totals:
        return ""
    won = deal.tricks_won()
    if not won:
        return f", {score_line(found.totals)}"
    tricks = _("{split} in tricks").format(split=score_line(won))
    return f", {score_line(found.totals)} ({tricks})"
