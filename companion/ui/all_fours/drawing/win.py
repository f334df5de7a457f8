"""A game won, chalked up across the whole slate."""

from companion.rules.all_fours.table import Table
from companion.rules.cards import Suit
from companion.ui.all_fours.drawing.slate import ground
from companion.ui.all_fours.steps.asking import At
from companion.ui.table.steps import Step
from companion.ui.widgets import theme
from companion.ui.widgets.faces import Arriving, Plate, PlayingCard
from companion.ui.widgets.geometry import Box
from companion.ui.widgets.lettering import Lettering
from companion.ui.widgets.scene import Layer, Piece
from companion.words.all_fours.sheet import side_stake, worth
from companion.words.language import _
from companion.words.names import score_line


def win(at: At, step: Step, winner: int, box: Box) -> list[Layer]:
    table = at.position.table
    standing = table.standing
    colour = theme.SIDES[winner]
    inside = box.inset(14, 12)
    money, inside = _worth(at, inside)
    inside = inside.place(inside.width, min(inside.height, 470))
    fan, who, score, why, games = inside.rows([5, 4.4, 5, 2.2, 1.3], 4)
    side = at.short.side(winner)
    alone = table.deal.sides == table.deal.players
    if table.match_winner is not None:
        wins = _("wins the match") if alone else _("win the match")
    else:
        wins = _("wins") if alone else _("win")
    best_first = [
        standing.score[winner],
        *(s for side, s in enumerate(standing.score) if side != winner),
    ]
    tally = " · ".join(
        f"{name} {won}" for name, won in zip(at.short.sides, standing.games_won, strict=True)
    )
    pieces = [
        *_fan(table, fan),
        Piece(
            "who",
            who,
            Arriving(
                Plate(
                    (
                        Lettering(side, 48, colour, theme.CHALK),
                        Lettering(wins, 40, colour, theme.CHALK),
                    )
                )
            ),
        ),
        Piece(
            "score",
            score,
            Arriving(
                Plate((Lettering(score_line(best_first), 104, theme.CHALK_WHITE, theme.CHALK),))
            ),
        ),
        Piece("why", why, Plate((Lettering(step.hint, 17, theme.CHALK_DUST, theme.BODY, rows=2),))),
        *money,
    ]
    if standing.game > 1:
        so_far = Lettering(_("Games: {sides}").format(sides=tally), 15, theme.CHALK_WHITE)
        pieces.append(Piece("games", games, Plate((so_far,))))
    won = (
        [] if at.for_fun else [f"{who} {figure}" for who, figure, _chips in worth(table, at.names)]
    )
    said = [f"{step.question}, {score_line(best_first)}", step.hint, *won]
    spoken = ". ".join(filter(None, [*said, _side_stake(at)])) + "."
    return [
        Layer("slate", box, [ground(at, step, table, box, spoken)], read_aloud=True),
        Layer("win", box._replace(height=0), pieces),
    ]


def _side_stake(at: At) -> str:
    return "" if at.for_fun else side_stake(at.position.table, at.short)


def _worth(at: At, box: Box) -> tuple[list[Piece], Box]:
    """Returns a line for each side's money at the foot of the box, and the room above them."""
    lines = [] if at.for_fun else worth(at.position.table, at.short)
    if not lines:
        return [], box
    reason, row = _side_stake(at), min(30, box.height / 12)
    tall = row * (len(lines) + bool(reason))
    above, foot = box.rows([box.height - tall - 8, tall + 8], 8)
    rows = foot.inset(4, 0).rows([1] * (len(lines) + bool(reason)))
    rule = Box(foot.x, foot.y - 4, foot.width, 1)
    pieces = [Piece("rule", rule, Plate((), theme.SLATE_RULE, radius=0))]
    for place, (who, figure, chips) in enumerate(lines):
        left, right = rows[place].columns([1, 1])
        name = Lettering(who, 17, theme.CHALK_WHITE, theme.BODY)
        amount = Lettering(figure, 17, theme.DARK.trend(chips))
        pieces.append(Piece(("side", place), left, Plate((name,), align=-1)))
        pieces.append(Piece(("worth", place), right, Plate((amount,), align=1)))
    if reason:
        why = Lettering(reason, 13, theme.CHALK_DUST, theme.BODY, rows=2)
        pieces.append(Piece("side stake", rows[-1], Plate((why,), align=-1)))
    return pieces, above


def _fan(table: Table, box: Box) -> list[Piece]:
    """The cards that scored in the last deal, or the four suits where they were not noted."""
    winner = table.standing.winner
    found = [award.finding.card for award in table.awards if award.finding and award.side == winner]
    cards: list[tuple[int | None, Suit]] = [card for card in dict.fromkeys(found) if card]
    cards = cards or [(None, suit) for suit in Suit]
    height = min(box.height * 0.85, 104)
    pieces = []
    for place, (rank, suit) in enumerate(cards):
        off = place - (len(cards) - 1) / 2
        card = box.place(height * 0.72, height).moved(off * height * 0.6, abs(off) ** 2 * 4)
        pieces.append(Piece(("card", place), card, Arriving(PlayingCard(rank, suit, off * 0.2))))
    return pieces
