"""One deal of All Fours. Its figures come from the rules, which score it."""

from collections.abc import Iterator

from companion.notation.values import read_cards
from companion.rules.all_fours import events as ev
from companion.rules.all_fours.options import Rules
from companion.rules.all_fours.table import Table, sit_down
from companion.rules.all_fours.tricks import GAME_VALUES, winning
from companion.rules.cards import RANKS, Card, Suit
from companion.rules.events import NewDeal
from companion.rules.table import Game, after
from companion.ui.table.lesson import Lesson, Teaching
from companion.ui.table.open_hands import Shown
from companion.words.all_fours.count import game_sum
from companion.words.all_fours.names import point_name
from companion.words.language import _
from companion.words.names import Names

NAMES = Names(Game.ALL_FOURS, ["Anna", "Bo"])
TURNED = Card(6, Suit.HEARTS)
TRICKS = ("4D 5D", "7S QS", "TC 3H", "KC 2H", "8D JH", "AH 9C")


def one_deal() -> Lesson:
    dealt = sit_down(Rules(), 2).apply(NewDeal())
    turned = dealt.apply(ev.Turn(*TURNED))
    tables = [after(turned, [ev.Beg(), ev.Give()])]
    for trick in TRICKS:
        tables.append(tables[-1].apply(ev.Play(read_cards(trick))))
    played = tables[-1].deal.played
    hands = {seat: [card for who, card in played if who == seat] for seat in dealt.seated}
    steps = [*_before_play(dealt, turned, tables[0]), *_play(tables[1:]), *_count(tables[-1])]
    return Lesson(NAMES, hands, steps)


def _before_play(dealt: Table, turned: Table, given: Table) -> Iterator[Teaching]:
    aim = _(
        "Anna deals six cards each. They play for four points, High, Low, Jack and Game, "
        "and the first to {target} wins."
    )
    yield Teaching(_("The aim"), aim.format(target=dealt.deal.rules.target), _score(dealt))
    order = _("In every suit the ace is highest, then king, queen, jack and ten, down to the two.")
    in_order = [Shown(Card(rank, Suit.SPADES)) for rank in reversed(RANKS)]
    yield Teaching(_("The order of the cards"), order, _score(dealt), in_order)
    kick = _(
        "Anna turns up the 6♥, which proposes hearts as trumps. A six is a kick, "
        "and scores {points} for the dealer at once."
    )
    up = [Shown(TURNED, caption=_("Trumps"))]
    kick = kick.format(points=turned.awards[0].points)
    yield Teaching(_("A turned card can score"), kick, _score(turned), up)
    beg = _(
        "Bo has one small trump, and begs for other trumps. Anna likes hearts, so she "
        "gives Bo a point rather than deal more cards."
    )
    yield Teaching(_("Bo begs"), beg, _score(given), up)


def _play(tables: list[Table]) -> Iterator[Teaching]:
    told = [
        (
            _("The higher card takes the trick"),
            _("Bo leads, as the player after the dealer. Anna follows suit with a higher diamond."),
        ),
        (
            _("The winner leads"),
            _("Anna leads a spade. Bo takes it with the queen, which counts 2 towards Game."),
        ),
        (
            _("A trump may always be played"),
            _("Anna holds a club, and trumps all the same. The 3♥ takes the ten, which counts 10."),
        ),
        (
            _("Even the lowest trump wins"),
            _("Bo trumps the king with the 2♥, and so keeps the lowest trump safe from the ace."),
        ),
        (
            _("The jack comes home"),
            _("Bo has played, so no higher trump can take the J♥ now. Anna keeps it."),
        ),
        (
            _("No card of the suit led"),
            _("Anna leads the ace of trumps. Bo has no heart left, and may play anything."),
        ),
    ]
    for table, (title, words) in zip(tables, told, strict=True):
        deal = table.deal
        best = winning(deal.tricks[-1], deal.trump).card
        trick = [Shown(card, seat, wins=card == best) for seat, card in deal.tricks[-1]]
        tally = _("Cards count {total}").format(total=_each(deal.game_totals()))
        gone = frozenset(card for _seat, card in deal.played)
        yield Teaching(title, words, tally, trick, gone, is_a_trick=True)


def _count(table: Table) -> Iterator[Teaching]:
    deal = table.deal
    gone = frozenset(card for _seat, card in deal.played)
    of_trumps = [
        Shown(award.finding.card, award.side, caption=point_name(award.kind))
        for award in table.awards
        if award.finding and award.finding.card
    ]
    three = _(
        "Anna had the highest trump, Bo captured the lowest, and Anna captured the jack of "
        "trumps. Each is one point."
    )
    tally = _("Cards count {total}").format(total=_each(deal.game_totals()))
    yield Teaching(_("High, Low and Jack"), three, tally, of_trumps, gone)
    counting = [
        Shown(card, side, caption=str(GAME_VALUES[card.rank]))
        for card, side in sorted(deal.captors().items(), key=lambda taken: taken[1])
        if card.rank in GAME_VALUES
    ]
    game = _(
        "Ten counts 10, ace 4, king 3, queen 2 and jack 1. Anna has {anna} and Bo has {bo}, "
        "so the point is Anna's."
    )
    game = game.format(anna=game_sum(deal, 0), bo=game_sum(deal, 1))
    yield Teaching(_("Game is the best count"), game, tally, counting, gone)
    end = _(
        "With the kick and the gift, that is the whole deal, and Bo deals next. Four play the "
        "same way, in pairs. At the table, Chalk asks for each step and does the counting."
    )
    yield Teaching(_("That is all there is to it"), end, _score(table), (), gone)


def _score(table: Table) -> str:
    return _("Score: {score}").format(score=_each(table.standing.score))


def _each(figures: tuple[int, ...]) -> str:
    return " · ".join(f"{NAMES[seat]} {figure}" for seat, figure in enumerate(figures))
