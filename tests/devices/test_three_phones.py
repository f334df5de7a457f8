"""Three members keep one book through Send and Receive. CHALK_SEQUENCES sets how many times."""

import os
from collections import Counter
from copy import copy
from datetime import UTC, datetime
from itertools import count
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from companion.notation.record import Record
from companion.notation.versions import Versions
from companion.problem import Problem
from companion.services.exchange import (
    comparing,
    comparing_play,
    reading,
    receipts,
    receiving,
    sending,
    versioned,
)
from companion.services.exchange.plan import Answers, Outcome, Reply, Subject
from companion.services.exchange.versioned import Side
from companion.services.files import backups
from companion.services.money import old_payments
from companion.services.people import groups
from companion.services.store import clock
from companion.services.store.groups import FIRST
from tests.devices.phone import Phone
from tests.devices.witness import Witness, things_in
from tests.helpers import recount

SEQUENCES = int(os.environ.get("CHALK_SEQUENCES", "4"))
RARE = 56, 215, 360, 396, 401, 491, 498  # with rare turns of names, merges and moves
STEPS = 40
YEAR = 365 * 24 * 3600
AT_A_TABLE = {
    "tap": 10,
    "end": 4,
    "undo": 4,
    "redo": 2,
    "correct": 5,
    "join_or_leave": 2,
    "describe": 3,
    "delete": 2,
    "move": 2,
    "pay": 4,
}
FOR_AN_EVENING = {
    "change_the_evening": 5,
    "settle_tonight": 3,
    "settle_the_whole_tab": 2,
    "move_a_paid_evening": 2,
}
IN_THE_BOOK = {
    "add_a_result": 4,
    "start": 3,
    "untick_or_confirm": 1,
    "rename": 2,
    "rename_the_group": 1,
    "merge": 3,
    "part": 2,
    "change_a_season": 2,
}
BETWEEN_PHONES = {
    "send": 14,
    "receive": 20,
    "lose_a_code": 1,
    "take_back": 1,
    "back_up_or_restore": 2,
    "restart": 1,
    "meet": 1,
}


class Code(NamedTuple):
    text: str
    acts: dict  # by session, what its sender had heard of


def is_the_first_group(question):
    """It has no identity, so with a new name and no player in common only a member can tell."""
    return question.topic is Subject.GROUP and question.subject.startswith("Club")


class Club:
    def __init__(self, folder, seed, monkeypatch):
        self.random = Random(seed)
        self.witness = Witness()
        self.seconds = 1_790_000_000
        monkeypatch.setattr(os, "urandom", Random(-seed).randbytes)
        monkeypatch.setattr(clock, "time", SimpleNamespace(time_ns=lambda: self.now() * 10**9))
        monkeypatch.setattr(clock, "instant", lambda: datetime.fromtimestamp(self.now(), UTC))
        numbers = count(1)
        self.phones = [Phone(folder / name, self.random, numbers) for name in "abc"]
        self.holding = self.phones[0]
        for phone in self.phones:
            phone.clock_is_out_by = self.random.choice([0, 0, YEAR, -YEAR, -3600])
            phone.inbox, phone.opened, phone.backups, phone.receipts = [], [], [], {}
        self.something_is_missed = False
        self.happened = Counter()

    def now(self):
        return self.seconds + self.holding.clock_is_out_by

    async def play(self):
        first = self.phones[0]
        await first.start()
        for _tap in range(self.random.randrange(12)):
            await self.at_a_table(first, "tap", first.live())
        await self.meet(first)
        steps = AT_A_TABLE | FOR_AN_EVENING | IN_THE_BOOK | BETWEEN_PHONES
        for step in self.random.choices(list(steps), list(steps.values()), k=STEPS):
            phone = self.holding = self.random.choice(self.phones)
            self.seconds += 60
            if step in BETWEEN_PHONES:
                await getattr(self, step)(phone)
            elif step in IN_THE_BOOK:
                await getattr(phone, step)()
            elif step in FOR_AN_EVENING:
                await self.for_an_evening(phone, step)
            elif live := phone.live(deleted=step == "delete" and self.random.random() < 0.4):
                for _again in range(
                    self.random.randint(1, 4 if step in ("tap", "undo", "redo") else 1)
                ):
                    await self.at_a_table(phone, step, live)
            await self.check_the_money(phone)
        await self.meet(first)
        for phone in self.phones:
            before = await phone.book()
            await recount(phone.repository)
            assert await phone.book() == before
            phone.repository.close()

    async def at_a_table(self, phone, step, live):
        identity = live.row.identity
        before, version, redoable = phone.record(identity), live.version, len(live.log.undone)
        await getattr(phone, step)(live)
        after = phone.record(identity)
        if after == before and live.version == version:
            return
        undos = phone.undos[identity]
        del undos[: len(undos) - redoable]
        redone = undos.pop() if step == "redo" and undos else None
        act = self.witness.act(before, after=after, cancels=redone)
        undos += [act.number] if step == "undo" else []
        phone.acts[identity] |= {act}

    async def for_an_evening(self, phone, step):
        if not (live := phone.live()):
            return
        records = [phone.record(row.identity) for row in await phone.evening(live)]
        await getattr(phone, step)(live)
        for before in records:
            if (after := phone.record(before.id)) != before:
                phone.acts[before.id] |= {self.witness.act(before, after=after)}

    async def check_the_money(self, phone):
        balances = await phone.balances()
        assert balances == phone.recounted()
        sums = Counter()
        for (group, _name, currency), minor in balances.items():
            sums[group, currency] += minor
        assert not any(sums.values())

    async def send(self, phone):
        group = self.random.choice(list(groups.names(phone.repository)))
        if self.random.random() < 0.3 and (live := phone.live()):
            await self.post(phone, await sending.evening(phone.repository, live.id))
        elif outgoing := await sending.news(phone.repository, group):
            await self.post(phone, outgoing)

    async def post(self, sender, outgoing):
        await sending.mark_sent(sender.repository, outgoing)
        acts = dict(sender.acts)
        for record in reading.read_message(outgoing.code)[0].records:
            if isinstance(record, Record) and record.deleted:
                is_paid_for = bool(record.payments_seen)
                assert not (record.note or record.place or (record.events and not is_paid_for))
                acts[record.id] = {act._replace(hearsay=True) for act in sender.acts[record.id]}
        for phone in self.phones:
            if phone is not sender:
                phone.inbox.append(Code(outgoing.code, acts))

    async def lose_a_code(self, phone):
        if phone.inbox:
            phone.inbox.pop(self.random.randrange(len(phone.inbox)))
            self.something_is_missed = True

    async def receive(self, phone):
        """Any that waits, however old, or one that has been opened before."""
        if phone.opened and self.random.random() < 0.2:
            await self.open(phone, self.random.choice(phone.opened), may_put_off=True)
        elif phone.inbox:
            code = phone.inbox.pop(self.random.randrange(len(phone.inbox)))
            await self.open(phone, code, may_put_off=True)

    async def open(self, phone, code, *, may_put_off):
        self.holding = phone
        repository, deliveries = phone.repository, reading.read_message(code.text)
        arriving = [record for record in deliveries[0].records if isinstance(record, Record)]
        before = {record.id: phone.record(record.id) for record in arriving}
        await old_payments.refresh(repository)
        stored, acts, kept = phone.stored(), copy(phone.acts), receipts.listed(repository)
        answers, planned = await self.answered(phone, deliveries, may_put_off=may_put_off)
        assert phone.stored() == stored
        plan = await receiving.apply(repository, deliveries, answers, with_receipt=True)
        assert (plan.outcomes, plan.tab, plan.left_out) == (planned.outcomes, planned.tab, [])
        self.happened.update(outcome.name for outcome in plan.outcomes)
        taken = {listed.row.identity: outcome for listed, outcome in plan.sessions}
        spares = {  # Keep both, for another file of this code, may carry these on
            spare
            for theirs in arriving
            if taken.get(theirs.id) is Outcome.KEPT_BOTH
            for spare in phone.copies_of(theirs)
        }
        for theirs in arriving:
            if theirs.id in taken:
                asked = any(theirs.id in q.key for q in plan.questions if q.topic is Subject.COPY)
                asked |= theirs.id in spares
                self.judge(phone, before[theirs.id], theirs, code.acts, asked=asked)
                self.note_choice(phone, theirs, taken[theirs.id])
            else:
                self.something_is_missed = True
        if (receipt := receipts.listed(repository)[:1]) != kept[:1]:
            phone.receipts[receipt[0].key] = {identity: acts[identity] for identity in taken}
        phone.opened.append(code)
        stored = phone.stored()
        again = await receiving.apply(
            repository, deliveries, Answers(group_is_chosen=True, given=answers.given)
        )
        assert not again.has_news, "it came twice"
        assert phone.stored() == stored, "it came twice"

    async def answered(self, phone, deliveries, *, may_put_off):
        """Any answer to what must be asked, and now and then a wrong one about who is who."""
        answers = Answers(group_is_chosen=True)
        while True:
            plan = await receiving.plan(phone.repository, deliveries, answers)
            open_to_doubt = [q for q in plan.questions if q.topic is Subject.WHO and q.is_assumed]
            if unknown := [
                q for q in plan.questions if is_the_first_group(q) and q.answer != FIRST
            ]:
                answers.given[unknown[0].key] = FIRST
                continue
            if plan.waiting:
                question = plan.waiting[0]
            elif open_to_doubt and may_put_off and self.random.random() < 0.1:
                question = self.random.choice(open_to_doubt)
            else:
                return answers, plan
            replies = [reply for reply in question.replies if may_put_off or reply != Reply.LATER]
            assert question.key not in answers.given or question.topic is Subject.WHO
            answers.given[question.key] = self.random.choice(replies)
            self.happened[f"asked {question.topic.name}"] += 1

    def judge(self, phone, ours, theirs, their_acts, *, asked):
        """Nothing that somebody entered disappears unless its remover had seen it."""
        identity = theirs.id
        after = phone.record(identity)
        mine, yours = phone.acts[identity], their_acts.get(identity, frozenset())
        phone.acts[identity] = mine | yours
        if ours is None:
            assert things_in(after) == things_in(theirs)
            return
        self.witness.note_twins(ours, theirs)
        if asked:
            phone.acts[identity] |= {self.witness.act(ours, theirs, after=after)}
        elif all(act in mine or act._replace(hearsay=False) in mine for act in yours):
            assert after.copy().events == ours.copy().events, "it came late"
            assert (after.chip, after.place) == (ours.chip, ours.place), "it came late"
        for record in (ours, theirs):
            assert not self.witness.lost(record, after, phone.acts[identity]), "lost"

    def note_choice(self, phone, theirs, outcome):
        """Chalk's own choice, against a deletion, is a change too. So is a second copy's."""
        if outcome in (Outcome.KEPT_MINE, Outcome.REPLACED, Outcome.BROUGHT_BACK):
            phone.acts[theirs.id] |= {self.witness.act(after=None)}
        for spare in phone.copies_of(theirs) if outcome is Outcome.KEPT_BOTH else ():
            phone.acts[spare] |= phone.acts[theirs.id] | {self.witness.act(after=None)}

    async def take_back(self, phone):
        if not (kept := receipts.listed(phone.repository)):
            return
        receipt = self.random.choice(kept[:2])
        book = await phone.book()
        try:
            await receipts.take_back(phone.repository, receipt)
        except Problem as refusal:
            assert "since" in str(refusal)
            assert await phone.book() == book
            return
        phone.acts.update(phone.receipts[receipt.key])
        self.something_is_missed = True
        self.happened["taken back"] += 1

    async def back_up_or_restore(self, phone):
        """Also onto another phone, which is then a clone."""
        saved = [backup for other in self.phones for backup in other.backups]
        if not saved or self.random.random() < 0.5:
            data = backups.backup_file(phone.repository)[1]
            phone.backups.append((data, copy(phone.acts), copy(phone.receipts)))
            return
        data, acts, kept = self.random.choice(saved)
        await backups.restore(phone.folder, phone.repository, data, "backup")
        phone.acts, phone.receipts = copy(acts), copy(kept)
        phone.undos.clear()
        self.something_is_missed = True
        self.happened["restored"] += 1

    async def restart(self, phone):
        book = await phone.book()
        phone.repository.close()
        phone.open()
        assert await phone.book() == book

    async def meet(self, _phone):
        """Until nobody has anything to send or to choose. Invitations make up for missed codes."""
        await self.open_all()
        for phone in self.phones if self.something_is_missed else ():
            for group in groups.names(phone.repository):
                await self.post(phone, await sending.invitation(phone.repository, group))
                await self.open_all()
        self.something_is_missed = False
        for _round in range(12):
            if not sum([await self.tell_the_news(phone) for phone in self.phones]):
                break
        else:
            pytest.fail("There is always news")
        first, *others = [await phone.book() for phone in self.phones]
        for other in others:
            assert {key: other.get(key) for key in first} == first, "they disagree"
            assert other.keys() == first.keys(), "they disagree"

    async def tell_the_news(self, phone):
        told = 0
        for group in groups.names(phone.repository):
            if outgoing := await sending.news(phone.repository, group):
                await self.post(phone, outgoing)
                await self.open_all()
                told += 1
        return told

    async def open_all(self):
        for phone in self.phones:
            self.random.shuffle(phone.inbox)
            while phone.inbox:
                await self.open(phone, phone.inbox.pop(), may_put_off=False)


@pytest.mark.slow
@pytest.mark.parametrize("seed", sorted({*range(SEQUENCES), *RARE}))
async def test_three_phones_lose_nothing_and_come_to_agree(tmp_path, monkeypatch, seed):
    club = Club(tmp_path, seed, monkeypatch)
    await club.play()
    print(dict(club.happened))


def the_longer(ours, theirs, _place):
    return max(ours, theirs, key=lambda deals: len(deals.copy.entries))


BREAKS = {
    "everything counts as seen": (Versions, "__contains__", lambda _versions, _version: True),
    "the longer copy wins": (comparing_play, "_winner", the_longer),
    "theirs is always later": (versioned, "later", lambda _ours, _theirs: Side.THEIRS),
    "a deletion always holds": (
        comparing,
        "_stays_deleted",
        lambda copies, _play, _deleter: copies.ours.deleted or copies.theirs.deleted,
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("broken", BREAKS)
async def test_it_fails_when_the_comparison_is_broken(tmp_path, monkeypatch, broken):
    monkeypatch.setattr(*BREAKS[broken])
    with pytest.raises(AssertionError, match=r"lost|came late|came twice|disagree"):
        for seed in range(12):
            await Club(tmp_path / str(seed), seed, monkeypatch).play()
