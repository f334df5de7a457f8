from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from companion.notation.options import presets, read_rules
from companion.rules.events import End, NewDeal
from companion.rules.newmarket import events as ev
from companion.rules.newmarket.table import sit_down
from companion.rules.refusal import Refusal
from companion.rules.session import Game, after, transfers


def anything(random, table):
    seat, other, card = (
        random.randrange(9),
        random.randrange(9),
        random.choice(table.deal.rules.boodle),
    )
    number = random.randint(1, 6)
    return random.choice(
        [
            *(kind(seat) for kind in (ev.Out, ev.Swap, ev.Join, ev.Leave, NewDeal)),
            *(ev.Left(waiting, number) for waiting in table.deal.uncounted),
            ev.Stake(seat, card, number),
            ev.Boodle(seat, (card,)),
            ev.Pay(seat, number, other or None),
            NewDeal(),
        ]
    )


@given(
    st.sampled_from(list(presets(Game.NEWMARKET).values())),
    st.integers(2, 8),
    st.randoms(use_true_random=True),
)
def test_whatever_is_entered_no_chip_is_made_or_lost(options, players, random):
    table = sit_down(read_rules(Game.NEWMARKET, options), players)
    for _ in range(200):
        with suppress(Refusal):
            table = table.apply(anything(random, table))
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
