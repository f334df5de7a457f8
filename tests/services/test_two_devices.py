"""Random evenings on two devices that exchange files. CHALK_SEQUENCES sets how many."""

import asyncio
import os
import shutil
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, event, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from sqlmodel import select

from companion.problem import Problem
from companion.rules.events import End, Leave
from companion.rules.money import Money
from companion.rules.table import Game, after
from companion.services.exchange import backups, exporting
from companion.services.exchange.importing import import_file
from companion.services.exchange.outcomes import IfChanged
from companion.services.money import balances, details, payments, tab
from companion.services.people import history, merging, profiles
from companion.services.play.corrections import Draft
from companion.services.play.habits import Habits, Way
from companion.services.store import players, seats, sessions, summaries
from companion.services.store.repository import Repository
from companion.ui.games import screens_for
from companion.ui.table.steps import Enter, Selection, Situation
from models.people import Payment
from models.sessions import GameSession
from tests.helpers import NAMES, sit

devices, picks = st.sampled_from([0, 1]), st.integers(0, 9999)


def one_of(things, pick):
    things = list(things)
    if not things:
        raise Problem("There is nothing to pick.")
    return things[pick % len(things)]


def a_tap(scorer, pick):
    """One of the keys that the table offers."""
    situation = Situation(scorer.position, scorer.names, Habits(Way.QUICK), Selection())
    answers = screens_for(scorer.names.game).step(situation).answers
    edit = one_of((one.effect.edit for one in answers if isinstance(one.effect, Enter)), pick)
    return scorer.record(edit.events, scorer.version, drop=edit.drop)


def who(db, player_id):
    """The same on every device, whichever identity survived a merge there."""
    player = players.with_identity(db, player_id)
    return min([player.id, *players.aliases(db, player.id)])


def recounted(repository):
    """The balances from the logs and the payments alone."""
    owed, counted = Counter(), set()
    with repository.database.read() as db:
        rows = {row.id: row for row in db.exec(select(GameSession))}
        for row in sorted(
            rows.values(), key=lambda row: (row.identity != row.origin, row.identity)
        ):
            if row.deleted or row.origin in counted:
                continue
            counted.add(row.origin)
            table = after(sessions.setup_of(row).sit_down(), sessions.log_of(db, row).events)
            people = seats.people_of(db, row.id)
            for seat, chips in table.net.items() if table.can_settle else ():
                owed[people[seat].id, row.currency] += chips * (row.chip_minor or 1)
        for paid in db.exec(select(Payment)):
            minor, currency, row = (
                paid.minor * (paid.undone is None),
                paid.currency,
                rows.get(paid.session_id),
            )
            if row and not currency:
                minor, currency = minor * (row.chip_minor or 1), row.currency
            owed[paid.payer_id, currency] += minor
            owed[paid.payee_id, currency] -= minor
    return {account: minor for account, minor in owed.items() if minor}


async def book(repository):
    """All that two devices must agree on."""
    debts = await tab.running_tab(repository)
    found = {}
    with repository.database.read() as db:
        for row in db.exec(select(GameSession)).all():
            if row.deleted and "deleted" not in row.changed:
                continue  # a copy that was replaced stays on its device
            record = exporting.record_of(db, row)
            people = [(who(db, one.id), players.without_number(one.name)) for one in record.people]
            facts = row.deleted, row.spare, row.twin, record.chip, record.copy()[:2]
            found[row.identity] = facts, people[: len(record.names)]
        found["paid"] = {
            one.id: bool(one.undone) for one in db.exec(select(Payment).where(payments.BETWEEN_TWO))
        }
        found["balances"] = Counter()
        for payer, payee, (minor, currency) in debts:
            found["balances"][who(db, payer.id), currency] -= minor
            found["balances"][who(db, payee.id), currency] += minor
    return found


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = Path(tempfile.mkdtemp()), asyncio.Runner()
        self.devices, self.backups = [self.opened(0), self.opened(1)], []

    def opened(self, device):
        return Repository(self.folder / str(device), persist=lambda: asyncio.sleep(0))

    def teardown(self):
        for repository in self.devices:
            before = self.runner.run(book(repository))
            self.runner.run(summaries.rebuild(repository))
            assert self.runner.run(book(repository)) == before
            repository.close()
        self.runner.close()
        shutil.rmtree(self.folder)

    def attempt(self, name, work):
        """A refusal is a fair answer to much of what is tried."""
        with suppress(Problem):
            self.runner.run(work())
            event(name)

    def session(self, device, pick, *, deleted=False):
        found = self.runner.run(history.find(self.devices[device], deleted=deleted, most=None))
        ids = sorted(listed.row.id for listed in found)
        return self.devices[device].live_session(one_of(ids, pick)) if ids else None

    def on_session(self, name, device, pick, work, **which):
        if live := self.session(device, pick, **which):
            self.attempt(name, lambda: work(live))

    def player(self, device, pick):
        return one_of(
            sorted(profiles.everyone(self.devices[device]), key=lambda one: one.name), pick
        ).id

    async def send(self, source, how=IfChanged.REFUSE, *, backwards=False):
        """False if a choice is open."""
        files, agreed = list(await exporting.all_files(self.devices[source])), True
        for name, text in files[::-1] if backwards else files:
            try:
                await import_file(self.devices[1 - source], text.encode(), name, how)
            except Problem as problem:
                assert (
                    "differs" in str(problem)
                    or "one person" in str(problem)
                    or "another payment" in str(problem)
                )
                agreed = False
        return agreed

    @initialize(pick=picks)
    def begin(self, pick):
        self.start(0, pick)
        self.tap(0, 0, pick, 5)
        self.runner.run(self.send(0))

    @rule(device=devices, pick=picks)
    def start(self, device, pick):
        names, chip = NAMES[pick % 5 :][:2], [None, Money(50, "SEK")][pick // 10 % 2]
        options = {"rules": "swedish"} if pick // 5 % 2 else {"target": 3, "wager": 2}
        self.attempt("start", lambda: sit(self.devices[device], names=names, chip=chip, **options))

    @rule(device=devices, session=picks, pick=picks, times=st.integers(1, 6))
    def tap(self, device, session, pick, times):
        async def work(live):
            for number in range(times):
                await a_tap(live, pick * (number + 1))

        self.on_session("tap", device, session, work)

    @rule(device=devices, session=picks)
    def end(self, device, session):
        async def work(live):
            while live.position.why_not_end:
                await a_tap(live, session)
            edit = live.position.between_deals(End())
            await live.record(edit.events, live.version, drop=edit.drop)

        self.on_session("end", device, session, work)

    @rule(device=devices, session=picks, redo=st.booleans())
    def undo(self, device, session, redo):
        self.on_session(
            "undo", device, session, lambda live: (live.redo if redo else live.undo)(live.version)
        )

    @rule(device=devices, session=picks, place=picks, pick=picks, how=st.sampled_from("rid"))
    def correct(self, device, session, place, pick, how):
        async def work(live):
            draft = Draft(live, one_of(live.pages(), place).first)
            at = one_of(range(how != "d", len(draft.events)), place)
            if how == "d":
                draft.remove(at)
            else:
                draft.point(at, replacing=how == "r")
                await a_tap(draft, pick)
            await draft.accept()

        self.on_session("correct", device, session, work)

    @rule(device=devices, session=picks, place=picks)
    def correct_nothing(self, device, session, place):
        async def work(live):
            repository, draft = self.devices[device], Draft(live, one_of(live.pages(), place).first)
            before = await book(repository), live.log.copy(), live.table
            at = one_of(range(1, len(draft.events)), place)
            draft.point(at, replacing=True)
            await draft.record(draft.events[at:][:1], draft.version)
            await live.correct(draft.preview().change, live.people, live.version)
            assert (await book(repository), live.log.copy(), live.table) == before

        self.on_session("correct nothing", device, session, work)

    @rule(device=devices, session=picks, name=st.sampled_from(NAMES[3:]), leaves=st.booleans())
    def join(self, device, session, name, leaves):
        async def work(live):
            if leaves and live.setup.game is Game.NEWMARKET:
                await live.record((Leave(live.table.seated[-1]),), live.version)
            await live.join(name, live.version)

        self.on_session("join", device, session, work)

    @rule(device=devices, session=picks, pick=picks, as_told=st.booleans())
    def pay(self, device, session, pick, as_told):
        async def work(live):
            repository = self.devices[device]
            if as_told:
                await payments.tick_off(
                    repository, one_of(await tab.running_tab(repository), pick), live.id
                )
            else:
                amount = Money(pick % 7 + 1, ["", "SEK"][pick % 2])
                await payments.record(
                    repository, self.player(device, pick), self.player(device, session), amount
                )

        self.on_session("pay", device, session, work)

    @rule(device=devices, pick=picks)
    def untick(self, device, pick):
        repository = self.devices[device]
        self.attempt(
            "untick",
            lambda: payments.untick(repository, one_of(payments.listed(repository), pick).paid.id),
        )

    @rule(
        device=devices,
        session=picks,
        chip=st.sampled_from([None, Money(50, "SEK"), Money(10, "GBP")]),
    )
    def value_the_chips(self, device, session, chip):
        self.on_session(
            "value",
            device,
            session,
            lambda live: details.describe(self.devices[device], live.id, "", chip),
        )

    @rule(device=devices, session=picks, back=st.booleans())
    def delete_or_bring_back(self, device, session, back):
        def work(live):
            return history.set_deleted(self.devices[device], live.id, deleted=not back)

        self.on_session("bring back" if back else "delete", device, session, work, deleted=back)

    @rule(device=devices, pick=picks, name=st.sampled_from([*NAMES[:3], "Ulla", "Sven"]))
    def rename(self, device, pick, name):
        self.attempt(
            "rename", lambda: profiles.rename(self.devices[device], self.player(device, pick), name)
        )

    @rule(device=devices, pick=picks, into=picks)
    def merge(self, device, pick, into):
        self.attempt(
            "merge",
            lambda: merging.merge(
                self.devices[device], self.player(device, pick), self.player(device, into)
            ),
        )

    @rule(first=devices, backwards=st.booleans())
    def exchange(self, first, backwards):
        async def once():
            agreed = [await self.send(source, backwards=backwards) for source in (first, 1 - first)]
            return all(agreed), [await book(repository) for repository in self.devices]

        agreed, books = self.runner.run(once())
        event(f"exchange, {'agreed' if agreed else 'with a choice open'}")
        if not agreed:  # a name that came with a refused file may then arrive one round later
            books = self.runner.run(once())[1]
        assert self.runner.run(once())[1] == books
        assert not agreed or books[0] == books[1]

    @rule(source=devices, how=st.sampled_from(IfChanged))
    def choose(self, source, how):
        self.runner.run(self.send(source, how))
        self.exchange(1 - source, backwards=False)

    @rule(device=devices, pick=picks)
    def back_up_and_restore(self, device, pick):
        repository = self.devices[device]
        self.backups.append(backups.backup_file(repository)[1])
        self.runner.run(
            backups.restore(repository.database.folder, repository, one_of(self.backups, pick), "b")
        )

    @rule(device=devices)
    def reopen(self, device):
        before = self.runner.run(book(self.devices[device]))
        self.devices[device].close()
        self.devices[device] = self.opened(device)
        assert self.runner.run(book(self.devices[device])) == before

    @invariant()
    def balances_sum_to_zero_and_equal_a_recount(self):
        for repository in self.devices:
            found = self.runner.run(balances.standings(repository))
            assert {
                (one.player.id, one.balance.currency): one.balance.minor for one in found
            } == recounted(repository)
            for currency in {one.balance.currency for one in found}:
                assert (
                    sum(one.balance.minor for one in found if one.balance.currency == currency) == 0
                )


TestTwoDevices = pytest.mark.slow(TwoDevices.TestCase)
TestTwoDevices.settings = settings(
    max_examples=int(os.environ.get("CHALK_SEQUENCES", "10")),
    stateful_step_count=40,
    phases=[Phase.generate],  # shrinking such an evening takes many minutes
    suppress_health_check=list(HealthCheck),
)
