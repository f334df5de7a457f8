"""One deal of Newmarket. Its figures come from the rules, which pay it."""

from collections.abc import Iterator, Sequence

from companion.notation.values import read_cards
from companion.rules.cards import Card
from companion.rules.events import NewDeal
from companion.rules.newmarket import events as ev
from companion.rules.newmarket.chips import MoveReason
from companion.rules.newmarket.options import Rules
from companion.rules.newmarket.table import Table, sit_down
from companion.rules.table import Game
from companion.ui.table.lesson import Lesson, Teaching
from companion.ui.table.open_hands import Shown
from companion.words.language import _
from companion.words.names import Names, chips, signed

NAMES = Names(Game.NEWMARKET, ["Anna", "Bo", "Cia", "Dan"])
HANDS = (
    "3C 9C KC 2S 5S 5D 9D JD 3H 6H 9H",
    "4C 8C JC 3S 7S QS 2D TD 4H 7H JH",
    "5C 6C 9S JS KS AS 4D 6D QH AH",
    "TC AC 4S 8S TS 3D QD 2H 8H KH",
)
PLAY = "3C 4C 5C 6C 9S TS JS QS KS AS 4D 5D 6D QH KH AH"


def one_deal() -> Lesson:
    hands = {seat: read_cards(cards) for seat, cards in enumerate(HANDS)}
    return Lesson(NAMES, hands, list(_steps(played(hands))))


def played(hands: dict[int, tuple[Card, ...]]) -> dict[str, Table]:
    """Returns the table as it was dealt, under "", and then after each card."""
    table = sit_down(Rules(dead_hand=True), len(hands), dealer=3).apply(NewDeal())
    tables = {"": table}
    for card in read_cards(PLAY):
        seat = next(seat for seat, hand in hands.items() if card in hand)
        table = tables[str(card)] = table.apply(ev.Lay(seat, (card,)))
    return tables


def _steps(tables: dict[str, Table]) -> Iterator[Teaching]:
    def at(card: str, title: str, words: str, middle: Sequence[Shown] | None = None) -> Teaching:
        table = tables[card]
        net = " · ".join(f"{NAMES[seat]} {signed(won)}" for seat, won in table.net.items())
        shown = _run(table) if middle is None else middle
        return Teaching(title, words, net, shown, frozenset(table.deal.seen))

    def won(card: str, why: MoveReason) -> str:
        return chips(sum(move.chips for move in tables[card].moves if move.why is why))

    aim = _(
        "Four boodle cards from a second pack lie on the table. Play the same card from your "
        "hand to win the chips on it, and try to be first out of cards."
    )
    bare = [Shown(card) for card in tables[""].deal.rules.boodle]
    yield at("", _("The aim"), aim, bare)._replace(tally="")
    ante = _(
        "Everybody puts a chip on each boodle card. Dan deals the whole pack, with one spare "
        "hand that nobody plays."
    )
    yield at("", _("The ante"), ante, _boodles(tables[""]))
    lead = _("Anna sits after the dealer. She picks a suit, and must lead her lowest card of it.")
    yield at("3C", _("The first lead"), lead)
    run = _("Whoever holds the next card up must play it, whoever played last. Cia has two.")
    yield at("6C", _("A run"), run)
    stop = _("The 7♣ is in the spare hand, so nobody can go on. Cia played last, and leads again.")
    yield at("6C", _("A stop"), stop)
    again = _("After a stop the suit must change. Cia leads her lowest spade, and the run goes on.")
    yield at("JS", _("A new suit"), again)
    boodle = _("Bo plays the Q♠, which is a boodle card, and takes the {chips} on it.")
    yield at("QS", _("A boodle"), boodle.format(chips=won("QS", MoveReason.BOODLE)))
    yield at("AS", _("An ace stops too"), _("Nothing comes after the ace, so Cia leads once more."))
    yield at(
        "6D", _("Two cards to go"), _("The diamonds stop at Cia's six. She has only hearts left.")
    )
    out = _(
        "Cia's last card is the A♥, a boodle worth {boodle}. The others also pay her a chip for "
        "each card that they hold: {left}."
    )
    out = out.format(boodle=won("AH", MoveReason.BOODLE), left=won("AH", MoveReason.CARDS_LEFT))
    yield at("AH", _("Going out"), out)
    end = _(
        "Chips that nobody won stay for the next deal. At the table, Chalk says what to deal "
        "and which chips to move."
    )
    yield at("AH", _("That is all there is to it"), end, _boodles(tables["AH"]))


def _run(table: Table) -> list[Shown]:
    run = table.deal.runs[-1]
    return [Shown(card, seat, wins=card in table.deal.rules.boodle) for seat, card in run]


def _boodles(table: Table) -> list[Shown]:
    return [Shown(card, caption=f"● {table.chips[card]}") for card in table.deal.rules.boodle]
