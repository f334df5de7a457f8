"""Change: a deal that was entered wrongly is mended with the keys of its screen."""

from random import Random

import pytest

from companion.notation.options import presets
from companion.rules.all_fours.events import Give
from companion.rules.table import Game, refusal
from companion.services.league import links
from companion.ui.shell.context import AppContext
from companion.ui.shell.guest import Guest
from companion.words.names import rank_name
from tests.helpers import NAMES, scored, stored
from tests.players import RANKS, VALUES, AllFoursDeal, shuffled
from tests.ui.client import Client
from tests.ui.scorers import spoken

pytestmark = pytest.mark.usefixtures("unguarded", "no_failed_taps")

A, B = "Anna & Cia", "Bo & Dan"


@pytest.fixture
def context(tmp_path):
    context = AppContext(tmp_path / "data")
    yield context
    context.opened.close()


async def tap(client, *names):
    for name in names:
        await client.click(client.key(name))


async def changing(context, body, *args, deal=1, **more):
    live = await stored(context.repository, body, *args, **more)
    return live, await Client(context).open(f"/table/{live.id}/change/{deal}")


@pytest.mark.parametrize("earlier", ["give", "renege Anna"])
async def test_a_forgotten_kick_that_won_the_game_is_never_refused(context, earlier):
    body = f"deal; {earlier}; high Bo; low Bo"
    live, client = await changing(context, body, header="Score: 12-11")
    await tap(client, "Kick: 6")
    assert "Now 12–14, after 14–11" in client.words()
    await tap(client, "Correct it")
    assert (live.table.standing.score, live.log.aside) == ((14, 11), ())


async def test_a_kick_and_a_gift_go_into_a_guided_deal_that_stood(context):
    live, client = await changing(context, "deal; turn xH; stand; high Bo; low Bo; game Bo")
    await tap(client, "Give a point", "Kick: ace", "Kick: 6")
    assert "cards have been run" in client.words()
    await tap(client, "Kick: ace, chosen", "Correct it")
    assert live.table == scored("deal; turn 6H; give; high Bo; low Bo; game Bo").table


async def test_a_card_goes_into_the_trick_that_was_chosen(context):
    tricks = "trick Anna: KD; trick Bo: AH; trick Bo: QC; trick Bo:; trick Bo:; trick Bo:"
    live, client = await changing(context, f"deal; turn 4H; {tricks}; count")
    await tap(client, "king of diamonds, chosen", "10 of diamonds", "Correct it")
    assert live.table.deal.game_totals() == (10, 6)


async def test_a_point_two_deals_back_takes_five_taps_and_returns_to_the_table(context):
    live = await stored(context.repository, "deal; high Anna; low Bo; game Bo;" * 3 + "deal")
    times = [entry.id for entry in live.log.entries]
    client = await Client(context).open(f"/table/{live.id}")
    await tap(client, "Menu", "Change an earlier deal", "Deal 2…", f"Game to {A}")
    assert f"Game goes to {A}, not {B}. Now 3–6, after 4–5" in client.words()
    await tap(client, "Correct it")
    assert client.window.navigator.here.path == f"/table/{live.id}"
    assert live.table.standing.score == (4, 5)
    assert len(set(times) - {entry.id for entry in live.log.entries}) == 1


async def test_a_change_that_moves_money_shows_that_first(context):
    header = "Score: 13-13; Option: wager = 2; Chip: £0.50"
    live, client = await changing(context, "deal; high Anna", header=header)
    await tap(client, f"High to {B}", "Correct it")
    assert "£" in client.words() and live.table.standing.winner == 0
    await tap(client, "Correct it")
    assert live.table.standing.winner == 1


class Mistake:
    """A deal as it was played and as it was entered, and the taps that tell the difference."""

    def __init__(self, random, preset, players, way):
        self.random, self.way = random, way
        rules = scored("", preset, players).table.deal.rules
        self.deal = AllFoursDeal(random, rules, players)
        start = [max(0, rules.target - random.randint(1, 7)) for _side in range(self.deal.sides)]
        self.table = preset, players, f"Score: {'-'.join(map(str, start))}"
        self.names = scored("", preset, players).names
        first = scored(";".join(self.deal.opening[:2]), *self.table).table
        self.gives = len(self.deal.turned) == 1 and not refusal(first, [Give()])
        self.gives &= random.random() < 0.4
        self.kicks = [
            RANKS.index(card[0]) + 2
            for place, card in enumerate(self.deal.turned)
            if rules.kick(RANKS.index(card[0]) + 2)
            and (rules.kick_same_suit or not place or card[1] != self.deal.turned[0][1])
        ]

    def right(self):
        lines = self.deal.by_calls()
        lines[len(self.deal.opening) : len(self.deal.opening)] = ["give"] * self.gives
        return self.until_won(lines)

    def until_won(self, lines):
        """A table stops when a turn-up has won the game."""
        for count in range(1, len(self.deal.opening) + 2):
            if scored(";".join(lines[:count]), *self.table).table.won_before_play:
                return ";".join(lines[:count])
        return ";".join(lines)

    def entered(self):
        """Its kicks and gift are forgotten or made up, and its count is wrong."""
        deal, random = self.deal, self.random
        turns = [f"turn x{card[1]}" for card in deal.turned]
        if self.way == "quick" and turns:
            ranks = [RANKS[rank - 2] for rank, _points in deal.rules.kicks]
            turns = [f"turn {rank}" for rank in random.sample(ranks, random.randint(0, 1))]
        elif len(turns) == 1:
            turns.append("stand")
        self.extra = None
        if self.way in ("quick", "calls"):
            sides = NAMES[: deal.sides]
            count = [f"{point} {random.choice(sides)}" for point in ("high", "low", "game")]
        elif self.way == "card by card":
            free = [card for card in shuffled(random) if card not in deal.cards + deal.turned]
            self.place = random.randrange(1, len(deal.cards))
            cards = [*deal.cards[: self.place], *free[:1], *deal.cards[self.place + 1 :]]
            count = [f"play {' '.join(cards if free else deal.cards)}"]
        else:
            count = self._piles()
        lines = ["deal", *turns, *count]
        won = len(turns) == 1 and scored(";".join(lines[:2]), *self.table).table.won_before_play
        return ";".join(lines[:2] if won else lines)

    def _piles(self):
        """One card that counts is left out, and each card that was taken has a wrong holder."""
        deal = self.deal
        word = "trick" if self.way == "tricks" else "took"
        self.taken = [
            (number, winner, seat, card)
            for number, (winner, trick) in enumerate(deal.tricks)
            for seat, card in trick
            if card[1] == deal.trump or card[0] in VALUES
        ]
        self.extra = self.random.choice([one for one in self.taken if one[3] != deal.cards[0]])
        kept = [one for one in self.taken if one is not self.extra]
        lines = [f"trumps {deal.trump}"] * deal.rules.pitched
        for number, (winner, _trick) in enumerate(deal.tricks):
            cards = " ".join(card for at, _winner, _seat, card in kept if at == number)
            lines.append(f"{word} {NAMES[winner]}: {cards}")
        trumps = [one for one in kept if one[3][1] == deal.trump]
        return [*lines, *(f"held {NAMES[one[1]]}: {one[3]}" for one in trumps), "count"]

    async def mend(self, client):
        """The turn-up and the count are put right in either order."""
        parts = [self._mend_the_turn_up, self._mend_the_count]
        for part in self.random.sample(parts, 2):
            await part(client)

    async def _mend_the_turn_up(self, client):
        for lit in [name for name in [*client.keys()] if name.startswith("Kick:")]:
            await tap(client, *[lit] * lit.endswith("chosen"))
        for place, rank in enumerate(self.kicks):
            again = rank in self.kicks[:place]
            await tap(client, f"{'Kicked again' if again else 'Kick'}: {rank_name(rank)}")
        await tap(client, *["Give a point"] * self.gives)

    async def _mend_the_count(self, client):
        async def choose(name):
            await tap(client, *[name] * (f"{name}, chosen" not in set(client.keys())))

        deal, side = self.deal, self.names.side
        if self.way == "card by card":
            number, place = divmod(self.place, deal.players)
            await choose(f"Trick {number + 1}")
            seats = [name for name in reversed(client.keys()) if name.split(":")[0] in NAMES]
            await tap(client, seats[place], spoken(deal.cards[self.place]))
        elif self.extra:
            number, winner, _seat, card = self.extra
            await choose(
                f"Trick {number + 1}" if self.way == "tricks" else f"Pile of {side(winner)}"
            )
            await tap(client, spoken(card))
            for _round in range(3):  # an answer may lead to the next question
                for _number, _winner, seat, card in self.taken:
                    if (held := f"The {spoken(card)} held by {side(seat)}") in set(client.keys()):
                        await tap(client, held)
        else:
            await choose("The jack was not out")
            for line in deal.by_calls()[len(deal.opening) :]:
                point, who = line.split()
                point = "jack" if point == "hang" and deal.rules.hang_jack == 1 else point
                level = "Game is tied" if deal.sides == 2 else "Game to nobody"
                nobody = level if point == "game" else "No trumps were out"
                named = who in NAMES and f"{point.capitalize()} to {side(NAMES.index(who))}"
                await choose(named or nobody)


async def mends(context, preset, way, seed):
    random = Random(f"{preset} {way} {seed}")
    mistake = Mistake(random, preset, random.randint(2, 4), way)
    entered, right = mistake.entered(), scored(mistake.right(), *mistake.table).table.standing
    live, client = await changing(context, entered, *mistake.table)
    await mistake.mend(client)
    if "Tap what was different" not in client.words():
        await tap(client, "Correct it")
    assert live.table.standing == right, (entered, mistake.right(), client.words())


WAYS = ["quick", "calls", "piles", "tricks", "card by card"]


@pytest.mark.parametrize("preset", presets(Game.ALL_FOURS))
@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 6), marks=pytest.mark.slow)])
async def test_a_wrong_deal_is_mended_to_the_score_of_the_right_one(context, preset, seeds):
    for way in WAYS:
        for seed in seeds:
            await mends(context, preset, way, seed)


async def test_that_fails_if_change_forgets_a_card(context, monkeypatch):
    monkeypatch.setattr("companion.rules.all_fours.mending._with_piles", lambda old, _new: old)
    with pytest.raises(AssertionError):
        for seed in range(20):
            await mends(context, "trinidad", "piles", seed)


async def test_a_guest_changes_only_the_last_deal_and_can_undo_that(context):
    live = await stored(context.repository, "deal; high Anna; low Bo; game Bo;" * 2)
    link = await links.grant(context.repository, links.Role.SCORER, live.id)
    client = await Client(context).open(f"/table/{live.id}", Guest(link))
    await tap(client, "Menu", "Change an earlier deal")
    assert [name[:6] for name in [*client.keys()] if name.startswith("Deal")] == ["Deal 2"]
    await tap(client, "Deal 2…", f"Game to {A}", "Correct it")
    assert live.table.standing.score == (3, 3)
    await tap(client, "Undo")
    assert live.table.standing.score == (2, 4)
    await client.go(f"/table/{live.id}/change/1")
    assert "no such screen" in client.words()
