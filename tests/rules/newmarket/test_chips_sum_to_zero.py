from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from companion.notation.options import presets, read_rules
from companion.rules.events import End, Join, Leave, NewDeal
from companion.rules.newmarket import events as ev
from companion.rules.newmarket.table import sit_down
from companion.rules.refusal import Refusal
from companion.rules.session import transfers
from companion.rules.table import Game, after

seats, numbers = st.integers(0, 8), st.integers(1, 6)
ENTRIES = st.tuples(st.integers(0, 10), seats, seats, numbers)


def entry(table, kind, seat, other, number):
    card = table.deal.rules.boodle[other % 4]
    possible = [
        NewDeal(),
        *(make(seat) for make in (ev.Out, ev.Swap, Join, Leave, NewDeal)),
        ev.Stake(seat, card, number),
        ev.Boodle(seat, (card,)),
        ev.Pay(seat, number, other or None),
        *(ev.Left(waiting, number) for waiting in table.deal.uncounted[:2]),
    ]
    return possible[kind % len(possible)]


@given(
    st.sampled_from(list(presets(Game.NEWMARKET).values())),
    st.integers(2, 8),
    st.lists(ENTRIES, min_size=30, max_size=200),
)
def test_whatever_is_entered_no_chip_is_made_or_lost(options, players, entries):
    table = sit_down(read_rules(Game.NEWMARKET, options), players)
    for drawn in entries:
        with suppress(Refusal):
            table = table.apply(entry(table, *drawn))
        middle = [chips for place, chips in table.chips.items() if not isinstance(place, int)]
        assert min(middle) >= 0
        assert sum(table.net.values()) + sum(middle) == 0
    if not table.between_deals and table.deal.out is None:
        table = table.apply(ev.Out(table.seated[0]))
    table = after(table, [*(ev.Left(seat, 1) for seat in table.deal.uncounted), End()])
    owed = table.net
    for payer, payee, chips in transfers(table):
        owed[payer] += chips
        owed[payee] -= chips
    assert not any(owed.values())
