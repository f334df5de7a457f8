"""Looking back at Newmarket: the stacks over time, and a deal run by run."""

from collections import defaultdict

from companion.rules.newmarket.deal import Deal
from companion.rules.newmarket.table import Table
from companion.ui.table.telling import Replayed, Round, Telling, Told
from companion.ui.widgets.results import result_slate
from companion.words.language import _
from companion.words.names import Names, card_face, card_faces
from companion.words.newmarket.sheet import by_chips


def tell(telling: Telling[Table]) -> Told:
    from companion.ui.widgets.chart import chart  # flet-charts is slow to import

    names = telling.names
    pages = telling.pages
    stacks = defaultdict[str, list[tuple[int, int]]](list)
    for table in [page.start for page in pages[:1]] + [page.table for page in pages]:
        for seat, net in table.net.items():
            stacks[names[seat]].append((table.deal.number, table.deal.rules.chips + net))
    placings = [
        placing._replace(side=telling.colour_of(placing.side))
        for placing in by_chips(list(telling.table.net.items()), names)
    ]
    colours = {names[seat]: telling.colour_of(seat) for seat in telling.table.net}
    result = result_slate(telling.about, placings) if telling.about else None
    return Told([result, chart(_("The stacks, deal by deal"), stacks, colours)])


def shared_curve(telling: Telling[Table]) -> None:
    """Newmarket has no chances."""


def replayed(table: Table, names: Names) -> Replayed:
    deal = table.deal
    first = deal.order.index(min(deal.order))
    return Replayed(
        card_faces(deal.rules.boodle),
        deal.order[first:] + deal.order[:first],
        len(names.seats),
        dict(deal.hands),
        [_run(deal, number, names) for number in range(len(deal.runs))],
        one_card_each=False,
        onward=_("Next run"),
        ending=_("The chips"),
    )


def _run(deal: Deal, number: int, names: Names) -> Round:
    run = deal.runs[number]
    boodles = [played for played in run if played.card in deal.rules.boodle]
    won = [
        _("{name} won {cards}").format(name=names[seat], cards=card_face(card))
        for seat, card in boodles
    ]
    leads = _("{name} leads the {card}").format(
        name=names[run[0].seat], card=card_face(run[0].card)
    )
    ending = _("It stops at {name}, with the {card}.")
    if number == len(deal.runs) - 1:
        is_out = deal.out == run[-1].seat
        ending = _("{name} goes out with the {card}.") if is_out else _("The cards end here.")
    last = ending.format(name=names[run[-1].seat], card=card_face(run[-1].card))
    title, *more = [*won, leads]
    ringed = [card for _seat, card in boodles] or [run[-1].card]
    return Round(title, ". ".join([*more, last]), ringed)
