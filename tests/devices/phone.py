"""One member's phone: what they can do on it, and its book as a player would read it."""

import asyncio
from collections import Counter, defaultdict
from datetime import date, timedelta
from functools import partial
from itertools import combinations

from sqlmodel import select

from companion.notation.lines import read_event
from companion.notation.options import presets
from companion.notation.roster import Roster
from companion.problem import Problem
from companion.rules.events import End, Leave
from companion.rules.money import Money
from companion.rules.table import Game, after
from companion.services.evenings import acts, moving
from companion.services.exchange import exporting
from companion.services.money import bills, doubles, paying, payments, tab
from companion.services.people import groups, history, merging, profiles, seasons
from companion.services.play import results, starting
from companion.services.play.corrections import Draft
from companion.services.play.habits import Habits, Way
from companion.services.store import departures, intake, ledger, players, seats, sessions
from companion.services.store.changing import change
from companion.services.store.clock import new_identity
from companion.services.store.repository import Repository
from companion.ui.games import screens_for
from companion.ui.table.steps import Enter, Selection, Situation
from models.people import Payment
from models.sessions import GameSession
from tests.helpers import NAMES, describe, offered

WORK = "Work"


def edits(scorer):
    """Of the keys that the table offers."""
    situation = Situation(scorer.position, scorer.names, Habits(Way.QUICK), Selection())
    answers = screens_for(scorer.names.game).step(situation).answers
    return [answer.effect.edit for answer in answers if isinstance(answer.effect, Enter)]


class Phone:
    """Each act does nothing where the app would not offer it. Whatever it raises fails the test."""

    def __init__(self, folder, random, numbers):
        self.folder = folder
        self.random = random
        self.numbers = numbers  # no value is given twice
        self.clock_is_out_by = 0
        self.acts = defaultdict(frozenset)  # by session, all that it has heard of
        self.undos = defaultdict(list)  # by session, the acts that can be redone
        self.open()

    def open(self):
        self.repository = Repository(self.folder, persist=lambda: asyncio.sleep(0))
        self.tables = {}  # kept open, as a screen would

    def live(self, *, deleted=False):
        with self.repository.database.read() as db:
            query = select(GameSession.id).where(GameSession.deleted == deleted)
            ids = db.exec(query.order_by(GameSession.id)).all()
        if not ids:
            return None
        number = self.random.choice(ids[:2] + ids)  # so that the phones often meet in one
        self.tables[number] = self.repository.live_session(number)
        return self.tables[number]

    def record(self, identity):
        with self.repository.database.read() as db:
            row = sessions.with_identity(db, identity)
            return row and exporting.record_of(db, row)

    def copies_of(self, record):
        with self.repository.database.read() as db:
            return [row.identity for row in sessions.copies_of(db, record.copy_of or record.id)]

    def people(self):
        group = self.random.choice(list(groups.names(self.repository)))
        return sorted(profiles.everyone(self.repository, group), key=lambda player: player.name)

    def plan(self):
        game = self.random.choice(list(Game))
        rules = "swedish" if game is Game.NEWMARKET else "trinidad"
        wager = self.random.choice("220")
        short = {"target": "5", "wager": wager} if game is Game.ALL_FOURS else {}
        names = self.random.sample(NAMES[:5], self.random.choice([2, 2, 3]))
        plan = starting.Plan(game, rules, {**presets(game)[rules], **short}, names)
        plan.group = self.random.choice(["", *groups.names(self.repository)])
        plan.chip = self.random.choice([None, Money(next(self.numbers), "SEK")])
        return plan

    async def start(self):
        await starting.start(self.repository, self.plan())

    async def add_a_result(self):
        plan = self.plan()
        others = [self.random.randint(1, 4) for _name in plan.names[1:]]
        if plan.game is Game.ALL_FOURS:
            said = "-".join(map(str, [5, *others]))
        else:
            chips = zip(plan.names, [-sum(others), *others], strict=True)
            said = ", ".join(f"{name}: {won:+}" for name, won in chips)
        result = read_event(plan.game, f"result {said}", Roster(plan.names))
        await results.put_in_the_book(self.repository, plan, (result,), self.day(), new_identity())

    def day(self):
        return results.tonight() - timedelta(self.random.choice([0, 0, 1]))

    async def tap(self, live):
        if keys := edits(live):
            edit = self.random.choice(keys[:3] + keys)
            await live.record(edit.events, live.version, drop=edit.drop)

    async def end(self, live):
        if not (live.table.ended or live.position.why_not_end):
            edit = live.position.between_deals(End())
            await live.record(edit.events, live.version, drop=edit.drop)

    async def join_or_leave(self, live):
        if live.setup.game is not Game.NEWMARKET or live.table.ended or live.position.why_not_end:
            return
        seated = {live.names[seat] for seat in live.table.seated}
        name = self.random.choice(NAMES[3:6])
        if name not in seated:
            await live.join(name, live.version)
        elif len(seated) > 2:
            edit = live.position.between_deals(Leave(live.table.seated[-1]))
            await live.record(edit.events, live.version, drop=edit.drop)

    async def undo(self, live):
        await live.undo(live.version)

    async def redo(self, live):
        await live.redo(live.version)

    async def correct(self, live):
        """Takes a deal out, or changes one of its entries so that it still is a whole deal."""
        if not live.pages():
            return
        page = self.random.choice(live.pages())
        draft = Draft(live, page.first)
        if self.random.random() < 0.2 and page.is_deal:
            draft.remove(0)
        elif len(draft.events) > 1:
            draft.point(self.random.randrange(1, len(draft.events)), replacing=True)
            if keys := edits(draft):
                edit = self.random.choice(keys)
                await draft.record(edit.events, draft.version, drop=edit.drop)
        if draft.refusals():
            return
        if after(live.tables[page.first], draft.events).between_deals or page == live.pages()[-1]:
            await draft.accept()

    async def describe(self, live):
        place, chip = live.row.place, live.chip
        if self.random.random() < 0.5:
            place = f"Pub {next(self.numbers)}"
        else:
            chip = Money(next(self.numbers), "SEK")
        await describe(self.repository, live.id, place, chip)

    async def delete(self, live):
        await history.set_deleted(self.repository, live.id, deleted=not live.row.deleted)

    async def other_book(self, live):
        books = {name: group for group, name in groups.names(self.repository).items()}
        if WORK not in books:
            books[WORK] = await groups.name_group(self.repository, WORK)
        return "" if live.row.group_id else books[WORK]

    async def move(self, live):
        await self.unless_on_the_tab(
            partial(moving.move, [live.id], await self.other_book(live), {})
        )

    async def evening(self, live):
        return [listed.row for listed in await history.evening(self.repository, live.id)]

    async def change_the_evening(self, live):
        """Now and then one of its sessions is unticked."""
        rows = [row for row in await self.evening(live) if self.random.random() < 0.9]
        ticked = [row.id for row in rows]
        plan = starting.same_table(self.repository, live.id)
        plan.chip = Money(next(self.numbers), "SEK")
        plan.for_fun = self.random.random() < 0.2
        wagers = ["wager"] if plan.game is Game.ALL_FOURS else []
        plan.options |= dict.fromkeys(wagers, "1")
        changes = [
            partial(acts.set_place, ticked, f"Pub {next(self.numbers)}"),
            partial(acts.set_note, ticked, f"Note {next(self.numbers)}"),
            partial(acts.set_date, ticked, self.day()),
            partial(acts.set_stakes, [r.id for r in rows if r.game == plan.game], plan, wagers),
            partial(moving.move, ticked, await self.other_book(live), {}),
            partial(acts.delete, ticked),
        ]
        await self.unless_on_the_tab(self.random.choice(changes))

    async def settle_tonight(self, live):
        await acts.call_it_a_night(self.repository, live.id)
        await paying.tick_off(self.repository, await offered(self.repository, live.id), live.id)
        assert await offered(self.repository, live.id) == [], "tonight is not square"

    async def settle_the_whole_tab(self, live):
        group = live.row.group_id
        await paying.tick_off(self.repository, await tab.running_tab(self.repository, group))
        assert await tab.standings(self.repository, group) == [], "not square"
        assert await offered(self.repository, live.id) == [], "not square"

    async def move_a_paid_evening(self, live):
        await self.random.choice([self.settle_tonight, self.settle_the_whole_tab])(live)
        before = await self.balances()
        whole = [row.id for row in await self.evening(live)]
        is_paid = not any(bill.own for bill in await bills.of_evening(self.repository, live.id))
        with self.repository.database.read() as db:  # one that has left has no bill here
            is_paid &= not departures.is_away(db, sessions.session_row(db, live.id))
        await self.unless_on_the_tab(partial(moving.move, whole, await self.other_book(live), {}))
        assert not is_paid or await self.balances() == before, "a paid evening moved a balance"

    async def unless_on_the_tab(self, act):
        before = await self.balances()
        try:
            await change(self.repository, act)
        except Problem as refusal:
            assert "cannot move" in str(refusal)
            assert await self.balances() == before

    async def pay(self, live):
        session = self.random.choice([live.id, None])
        debts = await tab.running_tab(self.repository, live.row.group_id)
        if debts := await offered(self.repository, session) if session else debts:
            await paying.tick_off(self.repository, [self.random.choice(debts)], session)
        else:
            payer, payee = self.random.sample(live.people[: live.setup.players], 2)
            amount = Money(self.random.randint(1, 9), self.random.choice(["", "SEK"]))
            await paying.record(self.repository, payer.id, payee.id, amount, session)

    async def untick_or_confirm(self):
        if suspected := await doubles.suspected(self.repository):
            await doubles.confirm(self.repository, suspected[0])
        elif made := payments.listed(self.repository):
            await paying.untick(self.repository, self.random.choice(made).paid.id)

    async def rename(self):
        people = self.people()
        free = {*NAMES[:3], "Ulla", "Sven"} - {player.name for player in people}
        if people and free:
            player, name = self.random.choice(people), self.random.choice(sorted(free))
            await profiles.rename(self.repository, player.id, name)

    async def rename_the_group(self):
        await groups.name_group(self.repository, f"Club {next(self.numbers)}", "")

    async def merge(self):
        with self.repository.database.read() as db:
            pairs = combinations(self.people(), 2)
            apart = [pair for pair in pairs if not merging.sat_together(db, *pair)]
        if apart:
            gone, kept = self.random.sample(self.random.choice(apart), 2)
            await merging.merge(self.repository, gone.id, kept.id)

    async def part(self):
        found = [
            m for player in self.people() for m in merging.undoable(self.repository, player.id)
        ]
        if found:
            await merging.undo(self.repository, self.random.choice(found).merge)

    async def change_a_season(self):
        group = self.random.choice(list(groups.names(self.repository)))
        season = seasons.current(self.repository, group)
        name = f"Season {next(self.numbers)}"
        if season and season.is_open and self.random.random() < 0.5:
            await seasons.close(self.repository, season.id)
        elif season and season.is_open:
            await seasons.rename(self.repository, season.id, name)
        else:
            first = max(date(2026, 1, 1), seasons.earliest_start(self.repository, group))
            await seasons.begin(self.repository, group, name, first)

    async def balances(self):
        return {
            (name, standing.player.name, standing.balance.currency): standing.balance.minor
            for group, name in groups.names(self.repository).items()
            for standing in await tab.standings(self.repository, group)
        }

    def recounted(self):
        """The balances from the logs and the payments alone."""
        owed, counted, books = Counter(), set(), groups.names(self.repository)
        with self.repository.database.read() as db:

            def account(identity, currency):
                player = players.required(db, identity)
                return books[player.group_id], player.name, currency

            rows = {row.id: row for row in db.exec(select(GameSession))}
            away = {row.id for row in rows.values() if departures.is_away(db, row)}
            held = {(row.id, its) for evening, its in intake.awaiting(db) for row in evening}

            def count(session, identity, minor, currency):
                if session not in away and (session, currency) not in held:
                    owed[account(identity, currency)] += minor

            for row in sorted(rows.values(), key=lambda r: (r.identity != r.origin, r.identity)):
                if row.deleted or row.origin in counted:
                    continue
                counted.add(row.origin)
                if row.for_fun:
                    continue
                table = after(sessions.setup_of(row).sit_down(), sessions.log_of(db, row).events)
                sat_as = seats.identities_in(db, row.id)
                for seat, chips in table.net.items() if table.can_settle else ():
                    count(row.id, sat_as[seat], chips * (row.chip_minor or 1), row.currency)
            for paid in db.exec(select(Payment).where(payments.STANDS, payments.BETWEEN_TWO)):
                moved = [(paid.paid_by, paid.paid_to, paid.minor, paid.currency)]
                for row, loser, winner, chips in ledger.chips_paid(db, paid):
                    moved.append((winner, loser, chips, ""))
                    moved.append((loser, winner, chips * (row.chip_minor or 1), row.currency))
                for giver, taker, minor, currency in moved:
                    count(paid.session_id, giver, minor, currency)
                    count(paid.session_id, taker, -minor, currency)
        return {account: minor for account, minor in owed.items() if minor}

    def stored(self):
        """Every row, but for the caches."""
        tables = "session", "seat", "entry", "player", "merge", "payment", "playergroup", "season"
        tables += "takenin", "departure"
        with self.repository.database.read() as db:
            run = db.connection().exec_driver_sql
            return {table: set(run(f"SELECT * FROM {table}")) for table in tables}

    async def book(self):
        """All that two phones must agree on: the history, the players and the tab."""
        found = {"tab": await self.balances()}
        books = groups.names(self.repository)
        for group, name in books.items():
            found |= {
                season.id: (name, season) for season in seasons.listed(self.repository, group)
            }
        with self.repository.database.read() as db:
            for row in db.exec(select(GameSession).where(exporting.TRAVELS)).all():
                record = exporting.record_to_send(db, row)
                if record.deleted and not record.payments_seen:
                    continue  # each phone keeps what it had of it, if anything
                found[row.identity] = {
                    "in": (books[row.group_id], row.deleted, row.spare),
                    "details": (record.chip, record.place, record.note, record.for_fun),
                    "evening": (row.evening, record.setup),
                    "players": record.names,
                    "identities": [person.id for person in record.people.persons][
                        : len(record.names)
                    ],
                    "entries": record.copy()[:2],
                }
            for payment in db.exec(select(Payment).where(payments.BETWEEN_TWO)).all():
                paid = payments.as_paid(db, payment)
                found[paid.id] = paid.payer, paid.payee, bool(paid.undone), paid.confirmed
        return found
