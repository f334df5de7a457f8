"""Looking back at All Fours: the chart, and a deal trick by trick."""

from collections.abc import Sequence
from dataclasses import replace

from companion.rules.all_fours.deal import Deal
from companion.rules.all_fours.table import Table
from companion.rules.all_fours.tricks import game_value, winning
from companion.rules.cards import Played
from companion.ui.table.game import Chart
from companion.words.all_fours.rulebook import why_it_wins
from companion.words.language import _
from companion.words.names import SYMBOLS, Names, card_face, score_line


def chart(tables: Sequence[Table], names: Names) -> Chart:
    """Each side's score, which drops to nothing after a game is won."""
    lines: dict[str, list[tuple[int, int]]] = {side: [] for side in names.sides}
    for table in tables:
        for side, score in zip(names.sides, table.standing.score, strict=True):
            lines[side].append((table.deal.number, score))
            if table.standing.winner is not None and table is not tables[-1]:
                lines[side].append((table.deal.number, 0))
    return Chart(_("The score, deal by deal"), lines)


def round_words(table: Table, step: int, names: Names) -> list[str]:
    """A title for one trick, and what came of it."""
    tricks = table.deal.rounds
    title = _("Trick {number} of {count}").format(number=step + 1, count=len(tricks))
    return [title, *_trick_words(table.deal, step, tricks[step], names)]


def _trick_words(deal: Deal, step: int, trick: tuple[Played, ...], names: Names) -> list[str]:
    if deal.trump is None or len(trick) < deal.players:
        return [_("This trick was not followed to its end.")]
    cards, best = [card for _seat, card in trick], winning(trick, deal.trump)
    totals = replace(deal, tricks=deal.tricks[: step + 1], piles=()).game_totals()
    wins = _("{name} wins with the {card}.").format(
        name=names[best.seat], card=card_face(best.card)
    )
    count = _("Worth {value} for Game, which stands at {totals}")
    count = count.format(value=game_value(cards), totals=score_line(totals))
    return [
        _("{symbol} trumps").format(symbol=SYMBOLS[deal.trump]),
        f"{wins} {why_it_wins(cards, deal.trump)}",
        count,
    ]
