"""Many evenings' money on two phones, beside a paper. CHALK_SEQUENCES sets how many times."""

import os
from collections import Counter
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from companion.rules import bills as rules
from companion.services.exchange import comparing, reading, receiving, sending
from companion.services.exchange.plan import Answers, Reply, Subject
from companion.services.money import doubles, following, paying
from companion.services.people import groups
from companion.services.store import clock, departures
from companion.services.store.groups import FIRST
from tests.devices.wallet import CURRENCIES, Wallet, facts
from tests.helpers import NAMES, recount

SEQUENCES = int(os.environ.get("CHALK_SEQUENCES", "4"))
STEPS = 40
PUB, WORK = "Pub", "Work"
ACTS = {
    "play": 7,
    "next_week": 3,
    "add_a_result_late": 3,
    "enter_on_both": 1,
    "tick_one": 5,
    "pay_a_part": 4,
    "pay_all": 3,
    "tick_again": 4,
    "untick": 1,
    "correct": 3,
    "delete": 3,
    "redate": 3,
    "move": 3,
    "send": 6,
    "meet": 2,
}
RESTLESS = 1000  # from this seed on, games are moved far more often, and the phones seldom meet
RESTLESS_ACTS = ACTS | {
    "play": 8,
    "next_week": 1,
    "delete": 5,
    "redate": 5,
    "move": 8,
    "send": 7,
    "meet": 1,
}
SEEDS = [*range(SEQUENCES), *range(RESTLESS, RESTLESS + SEQUENCES)]


class Table:
    """The people, who know what they really played and handed over."""

    def __init__(self, folder, seed, monkeypatch):
        self.random = Random(seed)
        self.acts = RESTLESS_ACTS if seed >= RESTLESS else ACTS
        self.now = datetime(2026, 3, 6, 19, tzinfo=UTC)
        seconds = SimpleNamespace(time_ns=lambda: int(self.now.timestamp()) * 10**9)
        monkeypatch.setattr(os, "urandom", Random(-seed).randbytes)
        monkeypatch.setattr(clock, "time", seconds)
        monkeypatch.setattr(clock, "instant", lambda: self.now)
        self.numbers = count(1)
        second = [PUB, WORK] if seed % 2 else [PUB]
        self.phones = [
            Wallet(folder / "a", self.numbers, [PUB, WORK]),
            Wallet(folder / "b", self.numbers, second),
        ]
        self.handed = {}  # what really changed hands
        self.same = []  # two entries of one game
        self.happened = Counter()

    async def run(self):
        await self.begin()
        for act in self.random.choices(list(self.acts), list(self.acts.values()), k=STEPS):
            phone = self.random.choice(self.phones)
            self.now += timedelta(minutes=2)
            print(act, self.phones.index(phone))
            await getattr(self, act)(phone)
            await phone.check()
        await self.meet()
        for phone in self.phones:
            await recount(phone.repository)
            await phone.check()
            phone.repository.close()

    async def begin(self):
        first, second = self.phones
        await groups.name_group(first.repository, PUB, FIRST)
        await groups.name_group(first.repository, WORK)
        await groups.name_group(second.repository, PUB, FIRST)
        for group in first.member_of:
            await first.enter((group, self.now.date()), self.dues(NAMES[:5]), "GBP")
        for group in second.member_of:
            outgoing = await sending.invitation(first.repository, first.group(group))
            await receiving.apply(second.repository, reading.read_message(outgoing.code), Answers())
        games = deepcopy(first.paper.games).items()
        second.paper.games = {n: game for n, game in games if game["group"] in second.member_of}

    def other(self, phone):
        return self.phones[1 - self.phones.index(phone)]

    def dues(self, names=None):
        """Small figures, so that sums often come out level or alike by chance."""
        names = names or self.random.sample(NAMES[:5], self.random.choice([2, 2, 3, 4]))
        won = [self.random.choice([-3, -2, -1, 1, 2, 3]) for _name in names[1:]]
        return dict(zip(names, [-sum(won), *won], strict=True))

    def currency(self):
        return self.random.choices(CURRENCIES, [8, 1, 1])[0]

    def a_day(self):
        return self.now.date() - timedelta(self.random.choice([0, 1, 7, 8, 14]))

    def an_evening(self, phone):
        evenings = phone.paper.evenings(self.random.choice([PUB, *phone.member_of]))
        return self.random.choice([*evenings, *evenings[-1:] * 3]) if evenings else None

    def some_games(self, phone):
        games = phone.paper.games_of(self.an_evening(phone))
        return self.random.choice([games, games[:1], games[-1:]])

    async def play(self, phone):
        group = self.random.choice([PUB, *phone.member_of])
        await phone.enter((group, self.now.date()), self.dues(), self.currency())

    async def next_week(self, _phone):
        self.now = self.now.replace(hour=19) + timedelta(7)

    async def add_a_result_late(self, phone):
        await phone.enter((PUB, self.a_day()), self.dues(), self.currency())

    async def enter_on_both(self, phone):
        """They find out at once. Two entries that have since been changed are not alike."""
        await self.meet()
        evening, dues = (PUB, self.now.date()), self.dues()
        both = [await one.enter(evening, dues, "GBP") for one in self.phones]
        self.same.append(set(both))
        await self.tick_one(phone)
        await self.tick_again(self.other(phone))
        await self.meet()

    async def correct(self, phone):
        for game in self.some_games(phone)[:1]:
            dues = phone.paper.games[game]["dues"]
            if (right := self.dues(list(dues))) != dues:
                await phone.correct(game, right)

    async def delete(self, phone):
        if games := self.some_games(phone):
            await phone.delete(games)

    async def redate(self, phone):
        games, day = self.some_games(phone), self.a_day()
        if games and day != phone.paper.games[games[0]]["day"]:
            await phone.redate(games, day)

    async def move(self, phone):
        if WORK in phone.member_of and (games := self.some_games(phone)):
            await phone.move(games, WORK if phone.paper.games[games[0]]["group"] == PUB else PUB)

    def a_page(self, phone):
        """The Tab, an evening's page, or that with the old tab."""
        evening = self.an_evening(phone)
        if evening is None or self.random.random() < 0.3:
            return [self.random.choice(phone.member_of)], {}
        return [evening[0], evening], {"with_the_old_tab": self.random.random() < 0.3}

    def hand_over(self, paid, group):
        self.handed[number := next(self.numbers)] = paid, group, self.now.date()
        return number

    async def tick_one(self, phone):
        page, how = self.a_page(phone)
        if offered := await phone.offered(*page, **how):
            debt = self.random.choice(offered)
            await phone.tick(debt, self.hand_over(facts(debt), page[0]), *page, **how)

    async def pay_a_part(self, phone):
        page, _how = self.a_page(phone)
        if offered := await phone.offered(*page):
            payer, payee, minor, currency = facts(self.random.choice(offered))
            paid = payer, payee, self.random.randint(1, minor + 1), currency
            await phone.record(paid, self.hand_over(paid, page[0]), *page)

    async def pay_all(self, phone):
        """One line after another, as they were first listed."""
        page, how = self.a_page(phone)
        lines = await phone.offered(*page, **how)
        while lines and (offered := await phone.offered(*page, **how)):
            assert list(map(facts, offered)) == list(map(facts, lines)), "the list has changed"
            debt = lines.pop(0)
            await phone.tick(debt, self.hand_over(facts(debt), page[0]), *page, **how)
        assert await phone.offered(*page, **how) == [], "it asks for more"

    async def tick_again(self, phone):
        """Somebody enters here what the other phone has: that night, or later if it is listed."""
        theirs = self.other(phone).paper
        known = {tick.handed for tick in phone.paper.ticks.values()}
        for tick in theirs.ticks.values():
            paid, group, day = self.handed.get(tick.handed, (None, None, None))
            game = phone.paper.games.get(tick.game)
            is_due_here = game.group == group if game else not tick.game or day == self.now.date()
            if tick.handed not in known and group in phone.member_of and is_due_here:
                evening = tick.game and theirs.evening_of(tick.game)
                under = evening if evening in phone.paper.evenings(group) else None
                await phone.record(paid, tick.handed, group, under)
                return

    async def untick(self, phone):
        """It was never paid. Whoever says so has heard of every tick that was made for it."""
        await self.meet()
        theirs = phone.paper.ticks.items()
        if standing := [name for name, tick in theirs if not (tick.unticked or tick.has_left)]:
            name = self.random.choice(standing)
            await phone.untick(name)
            self.handed.pop(phone.paper.ticks[name].handed, None)

    async def send(self, sender):
        """Returns whether there was any news. Each group's goes only to that group."""
        receiver, is_news = self.other(sender), False
        shared = [group for group in sender.member_of if group in receiver.member_of]
        codes = []
        for group in shared:
            if outgoing := await sending.news(sender.repository, sender.group(group)):
                await sending.mark_sent(sender.repository, outgoing)
                codes.append((group, outgoing.code))
        for group, code in self.random.sample(codes, len(codes)):
            await self.receive(receiver, reading.read_message(code), group)
            is_news = True
        self.hear(receiver, sender)
        await receiver.check()
        await self.answer_about_doubles(receiver)
        return is_news

    def theirs_is_right(self, ours, theirs):
        """Whoever changed it last knew best, unless they then threw their result away."""
        clashes = ours.clashes_with(theirs.as_told_to(ours))
        if clashes == ["dues"] and ours["deleted"] != theirs["deleted"]:
            return ours["deleted"]
        last = [
            max((n for w in clashes for n in g.said[w].acts), default=0) for g in (ours, theirs)
        ]
        return last[1] > last[0]

    async def receive(self, phone, deliveries, group):
        answers, sender = Answers(phone.group(group), group_is_chosen=True), self.other(phone)
        while waiting := (await receiving.plan(phone.repository, deliveries, answers)).waiting:
            question = waiting[0]
            _kind, game, *others = question.key.split()
            if question.topic is Subject.WHO:
                reply = question.answer  # namesakes are one person here
            elif question.topic is Subject.LOOKALIKE:
                reply = Reply.SAME if {game, *others} in self.same else Reply.BOTH
            elif question.topic is Subject.DELETION:
                reply = Reply.THEIRS
            else:
                both = phone.paper.games[game], sender.paper.games[game]
                reply = Reply.THEIRS if self.theirs_is_right(*both) else Reply.MINE
            answers.given[question.key] = reply
            self.happened[f"{question.topic.name} {reply}"] += 1
        plan = await receiving.apply(phone.repository, deliveries, answers)
        assert plan.left_out == []
        self.happened.update(outcome.name for outcome in plan.outcomes)

    def hear(self, phone, sender):
        paper = phone.paper
        for name, theirs in sender.paper.games.items():
            ours = paper.games.get(name)
            if theirs["group"] in phone.member_of:
                right = bool(ours) and self.theirs_is_right(ours, theirs)
                paper.hear_of_game(name, theirs, next(self.numbers), take_theirs=right)
            elif ours:
                ours.left_for = theirs.said["group"]
        self.count_twins_once(phone)
        named = phone.named()
        for name, theirs in sender.paper.ticks.items():
            group = sender.paper.games[theirs.game]["group"] if theirs.game else theirs.group
            if group in phone.member_of:
                paper.hear_of_tick(name, theirs)
                either = paper.ticks[name].game, theirs.game
                assert named[name] in either, "the payment went astray"
                paper.ticks[name].game = named[name]
        phone.note_who_names_whom()
        assert WORK not in phone.member_of or not phone.paid_elsewhere(), "a payment has gone"

    def count_twins_once(self, phone):
        """Which of the two is deleted is Chalk's to choose."""
        games = phone.paper.games
        for both in [both for both in self.same if both <= games.keys()]:
            [twin] = [game for game in both if phone.row(game).deleted]
            phone.paper.delete(twin, next(self.numbers))
            self.same.remove(both)

    async def answer_about_doubles(self, phone):
        while suspected := await doubles.suspected(phone.repository):
            first, second = (phone.paper.ticks[paid.id] for paid in suspected[0])
            if first.handed == second.handed:
                await phone.untick(suspected[0].second.id)
            else:
                await doubles.confirm(phone.repository, suspected[0])
            self.happened["one" if first.handed == second.handed else "both paid"] += 1

    async def meet(self, _phone=None):
        """Once nobody has news, each has every payment that was made, once, and the same pages."""
        for _round in range(6):
            if not sum([await self.send(phone) for phone in self.phones]):
                break
        else:
            pytest.fail("There is always news")
        first, second = self.phones
        counted = [tick.handed for tick in first.paper.ticks.values() if not tick.unticked]
        assert sorted(counted) == sorted(self.handed), "the payments are not those that were made"
        for group in second.member_of:
            assert await pages(first, group) == await pages(second, group), "they disagree"


async def pages(phone, group):
    nights = {evening: await phone.bills(evening) for evening in phone.paper.evenings(group)}
    return [phone.paper.tab(group, currency) for currency in CURRENCIES], {
        (evening, bill.currency): (bill.state, phone.paper.own(evening, bill.currency))
        for evening, night in nights.items()
        for bill in night
        if bill.lines
    }


@pytest.mark.parametrize(
    "seed",
    [pytest.param(seed, marks=[pytest.mark.slow] * (seed > 1)) for seed in SEEDS],
)
async def test_two_phones_come_to_what_was_really_paid(tmp_path, monkeypatch, zone, seed):
    zone("UTC")
    table = Table(tmp_path, seed, monkeypatch)
    await table.run()
    print(dict(table.happened))


BREAKS = {
    "no payment is for an evening": (paying, "_open_evening_for", lambda _db, _debt: None),
    "nothing is taken in": (paying, "_left_open_by", lambda _db, _debt: []),
    "a payment goes with its session": (following, "before_leaving", lambda _db, _rows: None),
    "no double is asked about": (doubles, "_to_ask_about", lambda *_payments: []),
    "a move is no news": (departures, "note", lambda *_move: None),
    "a deletion always holds": (comparing, "_has_seen_all", lambda *_copies: True),
    "all is paid": (rules, "state_of", lambda *_sums, **_how: rules.State.PAID),
}


@pytest.mark.slow
@pytest.mark.parametrize("broken", BREAKS)
async def test_it_fails_when_the_money_is_broken(tmp_path, monkeypatch, zone, broken):
    zone("UTC")
    monkeypatch.setattr(*BREAKS[broken])
    with pytest.raises(AssertionError, match=r"wrong|astray|not paid|not those|something else"):
        for seed in range(30):
            await Table(tmp_path / str(seed), seed, monkeypatch).run()
