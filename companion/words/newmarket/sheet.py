"""A Newmarket sheet in words."""

from collections.abc import Sequence

from companion.rules.cards import Card
from companion.rules.events import Join, Leave
from companion.rules.newmarket.chips import MoveReason
from companion.rules.newmarket.events import Lay, Out, Swap
from companion.rules.newmarket.statistics import Sheet, biggest_pot
from companion.rules.newmarket.table import Table
from companion.rules.sheet import SheetDeal, replay
from companion.rules.statistics import Result
from companion.words.language import _, ngettext
from companion.words.lines import Headline, Line, Placing
from companion.words.names import Names, card_face, chips, listed, signed
from companion.words.newmarket.entries import entry_words
from companion.words.newmarket.moves import move_lines


def lines(page: SheetDeal[Table], names: Names) -> list[Line]:
    """In the order that it happened: a last card wins its boodle before its player goes out."""
    if page.is_result:
        return [Line(_("Only the final chips were noted."))]
    told: list[str] = []
    for event, table in replay(page.start, page.events):
        told += move_lines((move for move in table.moves if move.why is MoveReason.BOODLE), names)
        if isinstance(event, Swap | Out | Join | Leave):
            told.append(entry_words(event, names))
        elif isinstance(event, Lay) and table.deal.out is not None:
            told.append(entry_words(Out(table.deal.out), names))
        told += move_lines((m for m in table.moves if m.why is not MoveReason.BOODLE), names)
    return [Line(text) for text in told]


def standing(table: Table, names: Names) -> str:
    return ", ".join(f"{names[seat]} {signed(net)}" for seat, net in table.net.items())


def at_a_glance(table: Table, names: Names) -> list[tuple[str, int]]:
    """Each player's stack."""
    return [(names[seat], stack) for seat, stack in table.stacks.items()]


def outcome(table: Table, names: Names) -> list[str]:
    found = [standing(table, names)]
    if table.on_table:
        found.append(_("Still on the table: {chips}").format(chips=chips(table.on_table)))
    return found


def share_out(table: Table, names: Names) -> list[str]:
    """How the chips that were left on the table went."""
    return move_lines(table.moves, names) if table.ended else []


def result_line(result: Result, names: Names) -> str:
    best_first = sorted(result.net, key=lambda one: -one[1])
    return ", ".join(f"{names[seat]} {signed(won)}" for seat, won in best_first)


def headline(result: Result, names: Names) -> Headline:
    most = max(won for _seat, won in result.net)
    best = [seat for seat, won in result.net if won == most or most <= 0]
    who = listed([names[seat] for seat in best])
    if not result.ended:
        what = _("ahead at Newmarket") if most > 0 else _("at Newmarket")
    else:
        what = _("won at Newmarket") if most > 0 else _("ended level at Newmarket")
    return Headline(who, what, signed(most) if most > 0 else "", best[0])


def placings(result: Result, names: Names) -> list[Placing]:
    return by_chips(result.net, names)


def by_chips(net: Sequence[tuple[int, int]], names: Names) -> list[Placing]:
    best_first = sorted(net, key=lambda one: -one[1])
    return [
        Placing(names[seat], signed(won), seat, 0 < won == best_first[0][1])
        for seat, won in best_first
    ]


def result_facts(result: Result) -> list[str]:
    if result.given:
        return [_("result only")]
    return [ngettext("{n} deal", "{n} deals", result.deals)]


def story_lines(game: Sheet, table: Table, names: Names, games_before: int) -> list[str]:
    return [_("{game}, deal by deal").format(game=table.game)]


def highlights(sheet: Sheet, names: Names) -> list[str]:
    pot = biggest_pot(sheet)
    if pot is None:
        return []
    deal, (_why, source, target, won) = pot
    words = _("Biggest pot: {name} won {chips} from {source} in deal {deal}")
    where = card_face(source) if isinstance(source, Card) else _("the kitty")
    name = names[target] if isinstance(target, int) else ""
    return [words.format(name=name, chips=chips(won), source=where, deal=deal)]
