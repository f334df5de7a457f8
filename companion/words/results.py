"""How a session came out: a line for a list, highlights, and a summary for a chat."""

from collections.abc import Sequence
from datetime import date

from companion.rules.cards import Card
from companion.rules.money import Money
from companion.rules.session import SheetDeal, Table
from companion.rules.statistics import biggest_comeback, biggest_pot, hung_jacks
from companion.words import sheet
from companion.words.forms import day
from companion.words.language import _, ngettext
from companion.words.names import Names, card_face, chips, listed, score_line, signed


def result_line(
    names: Names, games_won: Sequence[int], score: Sequence[int], net: Sequence[tuple[int, int]]
) -> str:
    if not score:
        best_first = sorted(net, key=lambda one: -one[1])
        return ", ".join(f"{names[seat]} {signed(won)}" for seat, won in best_first)
    sides = _(" v ").join(names.sides)
    if any(games_won):
        return _("{sides}: {games} in games").format(sides=sides, games=score_line(games_won))
    return f"{sides}: {score_line(score)}"


def highlights(pages: Sequence[SheetDeal], names: Names) -> list[str]:
    found, hung = [], list(hung_jacks(pages))
    for side in sorted({side for _deal, side in hung}):
        deals = [str(deal) for deal, hanger in hung if hanger == side]
        words = ngettext(
            "{side} hung {n} jack, in deal {deals}",
            "{side} hung {n} jacks, in deals {deals}",
            len(deals),
        )
        shown = listed(deals) if len(deals) <= 8 else ", ".join(deals[:8]) + "…"
        found.append(words.format(side=names.side(side), deals=shown))
    if comeback := biggest_comeback(pages):
        words = _("Biggest comeback: {side} won game {game} from {behind} behind")
        side_name = names.side(comeback.side)
        found.append(words.format(side=side_name, game=comeback.game, behind=comeback.behind))
    if pot := biggest_pot(pages):
        deal, (_why, source, target, won) = pot
        words = _("Biggest pot: {name} won {chips} from {source} in deal {deal}")
        where = card_face(source) if isinstance(source, Card) else _("the kitty")
        name = names[target] if isinstance(target, int) else ""
        found.append(words.format(name=name, chips=chips(won), source=where, deal=deal))
    return found


def title(game: str, evening: date, place: str) -> str:
    return " · ".join(filter(None, [game, day(evening), place]))


def summary(
    heading: str, pages: Sequence[SheetDeal], table: Table, names: Names, chip: Money | None
) -> str:
    parts = [heading], sheet.outcome(table, names), highlights(pages, names)
    payments = sheet.payment_lines(table, names, chip)
    return "\n\n".join("\n".join(part) for part in (*parts, payments) if part)
