"""A phone on which only money is kept, with a paper beside it that notes each act."""

import asyncio
from functools import partial

import pytest
from sqlmodel import select

from companion.notation.lines import read_event
from companion.notation.options import presets
from companion.notation.roster import Roster
from companion.problem import Problem
from companion.rules.bills import State
from companion.rules.money import Money
from companion.rules.table import Game as Played
from companion.services.evenings import acts, moving
from companion.services.money import bills, paying, payments, statements, tab
from companion.services.people import groups, profiles
from companion.services.play import results, starting
from companion.services.store import departures, evenings, intake, sessions
from companion.services.store.changing import change
from companion.services.store.clock import new_identity
from companion.services.store.repository import Repository
from models.people import Payment
from models.sessions import GameSession
from tests.devices.paper import Game, Paper, Said, Tick
from tests.helpers import corrected

CURRENCIES = "GBP", "SEK", ""


def result(dues):
    return "result " + ", ".join(f"{name}: {won:+}" for name, won in dues.items())


def facts(debt):
    return debt.payer.name, debt.payee.name, *debt.amount


class Wallet:
    def __init__(self, folder, numbers, member_of):
        self.repository = Repository(folder, persist=lambda: asyncio.sleep(0))
        self.paper = Paper()
        self.numbers = numbers
        self.member_of = member_of

    def group(self, name):
        return groups.called(self.repository, name)

    def row(self, game):
        with self.repository.database.read() as db:
            return sessions.with_identity(db, game)

    async def bills(self, evening):
        [game, *_others] = self.paper.games_of(evening)
        return await bills.of_evening(self.repository, self.row(game).id)

    async def taken_in(self):
        """Returns the evenings and currencies that say so."""
        theirs = (e for group in self.member_of for e in self.paper.evenings(group))
        nights = {evening: await self.bills(evening) for evening in theirs}
        found = ((evening, bill) for evening, night in nights.items() for bill in night)
        return {(evening, b.currency) for evening, b in found if b.lines and b.is_taken_in}

    def is_pinned(self, game):
        """Returns whether the tab has taken its evening in, in any currency."""
        with self.repository.database.read() as db:
            return bool(intake.takers(db, evenings.around(db, sessions.with_identity(db, game))))

    def named(self):
        """Returns the game that each payment names. The design leaves open which of an evening."""
        with self.repository.database.read() as db:
            query = select(Payment.id, GameSession.identity).outerjoin(GameSession)
            return dict(db.exec(query).all())

    def paid_elsewhere(self):
        with self.repository.database.read() as db:
            everything = db.exec(select(Payment)).all()
            return {paid.id for paid in everything if departures.is_paid_elsewhere(db, paid)}

    def takers(self):
        """Returns the payments on the tab that each game names. That too is Chalk's to choose."""
        with self.repository.database.read() as db:
            rows = (row for row in db.exec(select(GameSession)) if row.identity in self.paper.games)
            marks = {row.identity: intake.of_session(db, row) for row in rows}
        return {game: {m.payment for m in marks[game] if not m.lapsed} for game in marks}

    def note_who_names_whom(self):
        for game, takers in self.takers().items():
            self.paper.games[game].takers = frozenset(takers)
            self.paper.games[game].ticks |= takers
        elsewhere = self.paid_elsewhere()
        for name, tick in self.paper.ticks.items():
            tick.has_left = name in elsewhere
            if tick.game:
                self.paper.games[tick.game].ticks |= {name}

    async def enter(self, evening, dues, currency):
        group, day = evening
        chip = Money(1, currency) if currency else None
        rules = presets(Played.NEWMARKET)["swedish"]
        plan = starting.Plan(Played.NEWMARKET, "swedish", rules, list(dues), chip=chip)
        plan.group, game = self.group(group), new_identity()
        event = read_event(Played.NEWMARKET, result(dues), Roster(plan.names))
        await results.put_in_the_book(self.repository, plan, (event,), day, game)
        values = {"dues": dues, "day": day, "group": group, "deleted": False}
        said = {what: Said(value, frozenset()) for what, value in values.items()}
        self.paper.games[game] = Game(currency, said)
        return game

    async def correct(self, game, dues):
        live = self.repository.live_session(self.row(game).id)
        await corrected(live, 0, result(self.paper.games[game]["dues"]), result(dues))
        self.paper.games[game].set("dues", dues, next(self.numbers))

    async def delete(self, games):
        await change(self.repository, partial(acts.delete, [self.row(g).id for g in games]))
        for game in games:
            self.paper.delete(game, next(self.numbers))

    async def redate(self, games, day):
        ids = [self.row(game).id for game in games]
        await self._leave(games, partial(acts.set_date, ids, day), "day", day)

    async def move(self, games, group):
        act = partial(moving.move, [self.row(game).id for game in games], self.group(group), {})
        if self.is_pinned(games[0]):
            with pytest.raises(Problem, match="cannot move"):
                await change(self.repository, act)
        else:
            await self._leave(games, act, "group", group)

    async def _leave(self, games, act, what, value):
        """A payment stays for as long as any of the money that it was for does."""
        paper = self.paper
        evening = paper.evening_of(games[0])
        theirs = {n: t for n, t in paper.ticks.items() if t.game and not t.has_left}
        theirs = {n: t for n, t in theirs.items() if paper.evening_of(t.game) == evening}
        among = {c: paper.games_of(evening, c) or paper.games_of(evening) for c in CURRENCIES}
        await change(self.repository, act)
        for game in games:
            paper.games[game].set(what, value, next(self.numbers))
        named = self.named()
        for name, tick in theirs.items():
            staying = set(among[tick.currency]) - set(games)
            belongs = evening if staying else paper.evening_of(games[0])
            assert paper.evening_of(named[name]) == belongs, "the payment went astray"
            tick.game = named[name]
        self.note_who_names_whom()

    async def offered(self, group, evening=None, *, with_the_old_tab=False):
        if evening is None:
            return await tab.running_tab(self.repository, self.group(group))
        night = await self.bills(evening)
        if with_the_old_tab:
            return [debt for bill in night if bill.is_latest for debt in bill.with_the_old_tab]
        return [debt for bill in night for debt in bill.offered]

    async def tick(self, debt, handed, group, evening=None, *, with_the_old_tab=False):
        under = evening and self.row(self.paper.games_of(evening)[0]).id
        pay = paying.tick_off(self.repository, [debt], under, with_the_old_tab=with_the_old_tab)
        await self._pay(pay, facts(debt), handed, group, None if with_the_old_tab else evening)

    async def record(self, paid, handed, group, evening=None):
        payer, payee, minor, currency = paid
        people = {one.name: one.id for one in profiles.everyone(self.repository, self.group(group))}
        if payer in people and payee in people:
            under = evening and self.row(self.paper.games_of(evening)[0]).id
            amount = Money(minor, currency)
            pay = paying.record(self.repository, people[payer], people[payee], amount, under)
            await self._pay(pay, paid, handed, group, evening)

    async def _pay(self, pay, paid, handed, group, under):
        paper, (payer, payee, _minor, currency) = self.paper, paid
        its_evening = await self._what_it_is_for(paid, group, under)
        were_in = await self.taken_in()
        await pay
        [(name, game)] = [one for one in self.named().items() if one[0] not in paper.ticks]
        assert (game and paper.evening_of(game)) == its_evening, "it is for something else"
        paper.ticks[name] = Tick(handed, *paid, group, game)
        concerned = paper.games_of(its_evening) if its_evening else []
        now_in = set()
        for evening in [] if its_evening else paper.evenings(group):
            has_something_left = {payer, payee} & paper.own(evening, currency).keys()
            if has_something_left and (evening, currency) not in were_in:
                now_in.add((evening, currency))
                concerned += paper.games_of(evening, currency) or paper.games_of(evening)
        assert await self.taken_in() == were_in | now_in, "it took in the wrong evenings"
        for game in concerned:
            paper.games[game].ticks |= {name}
        self.note_who_names_whom()

    async def _what_it_is_for(self, paid, group, under):
        currency = paid[-1]
        for latest in self.paper.evenings(group)[-1:]:
            for bill in await self.bills(latest):
                if bill.currency == currency and bill.state is State.OPEN:
                    is_all = self.paper.own(latest, currency) == self.paper.tab(group, currency)
                    if under == latest or is_all or paid in map(facts, bill.offered):
                        return latest
        return None

    async def untick(self, name):
        await paying.untick(self.repository, name)
        self.paper.ticks[name].unticked = True
        self.note_who_names_whom()

    async def check(self):
        """Holds the tab and every evening's page against the paper."""
        for group in self.member_of:
            standings = await tab.standings(self.repository, self.group(group))
            for currency in CURRENCIES:
                owed = {who.name: sum_.minor for who, sum_ in standings if sum_[1] == currency}
                assert owed == self.paper.tab(group, currency), "the tab is wrong"
            for standing in standings:
                earlier, lines = await statements.on_the_tab(self.repository, standing, 1000)
                assert (earlier.minor, sum(line.amount.minor for line in lines)) == (
                    0,
                    standing.balance.minor,
                ), "the statement does not add up"
            for evening in self.paper.evenings(group):
                await self._check_evening(evening)
        listed = payments.listed(self.repository, most=None)
        assert {made.paid.id for made in listed} <= self.paper.ticks.keys(), "nobody paid that"

    async def _check_evening(self, evening):
        night = {bill.currency: bill for bill in await self.bills(evening)}
        is_latest = evening == self.paper.evenings(evening[0])[-1]
        for currency in CURRENCIES:
            own, bill = self.paper.own(evening, currency), night.get(currency)
            shown = {who.name: sum_.minor for who, sum_ in bill.balances(bill.own)} if bill else {}
            assert {k: v for k, v in shown.items() if v} == own, "its own sum is wrong"
            if bill:
                is_paid = not own and not bill.is_taken_in
                assert (bill.state is State.PAID) == is_paid, "it is not paid"
                assert is_latest or not bill.offered, "an earlier evening asks for money"
