import pytest
from sqlalchemy import Engine, event

from companion.services.money.changes import Balances, Holder, balances_now, tab_changes
from companion.services.people import groups, history
from companion.services.store import summaries
from companion.services.store.groups import FIRST, SAMPLE
from tests.helpers import stored

ONE_GROUP = {FIRST: "My table"}
TWO_GROUPS = {FIRST: "My table", "club": "The Crown"}


def pounds(group=FIRST, known=ONE_GROUP, **owed):
    return Balances(
        {(name, "GBP"): 100 * amount for name, amount in owed.items()},
        {name: Holder(name, group) for name in owed},
        known,
    )


async def snapshot(repository):
    await summaries.refresh(repository)
    with repository.database.read() as db:
        return balances_now(db)


async def evening(repository, day=1):
    header = f"Chip: 0.50 GBP; Date: 2026-03-{day:02} 20:00"
    return await stored(repository, "pay Anna: 2 to Bo; end", "swedish", header=header)


@pytest.mark.parametrize(
    ("was", "now", "line"),
    [
        (0, -1, "Bo owes £1.00"),
        (-1, -3, "Bo owes £2.00 more"),
        (-3, -1, "Bo owes £2.00 less"),
        (1, -3, "Bo owes £3.00, and was owed £1.00"),
        (0, 1, "Bo is owed £1.00"),
        (1, 3, "Bo is owed £2.00 more"),
        (3, 1, "Bo is owed £2.00 less"),
        (-1, 3, "Bo is owed £3.00, instead of owing £1.00"),
        (-1, 0, "Bo is square"),
    ],
)
def test_each_way_that_a_balance_moves_has_its_line(was, now, line):
    before, after = (pounds(Bo=amount) if amount else pounds() for amount in (was, now))
    assert tab_changes(before, after) == [line]


def test_people_with_the_same_change_share_a_line_and_debtors_come_first():
    before = pounds(Anna=4, Bo=-2, Cia=3, Dan=-5, Eva=1, Fia=-1)
    after = pounds(Anna=2, Bo=-1, Cia=3, Dan=-4)
    assert tab_changes(before, after) == [
        "Bo and Dan each owe £1.00 less",
        "Eva and Fia are square",
        "Anna is owed £2.00 less",
    ]


def test_nobody_is_called_square_who_owes_in_another_currency():
    in_chips = pounds(Bo=-1)._replace(owed={("Bo", ""): -2})
    assert tab_changes(in_chips, pounds(Bo=-1)) == ["Bo no longer owes 2 chips", "Bo owes £1.00"]


def test_a_rename_is_no_change_and_a_change_goes_by_the_new_name():
    renamed = {"Bo": Holder("Bosse", FIRST)}
    assert tab_changes(pounds(Bo=1), pounds(Bo=1)._replace(holders=renamed)) == []
    after = pounds(Bo=2)._replace(holders=renamed)
    assert tab_changes(pounds(Bo=1), after) == ["Bosse is owed £1.00 more"]


@pytest.mark.parametrize(
    ("group", "known", "label"),
    [(FIRST, ONE_GROUP, ""), ("club", TWO_GROUPS, "The Crown: "), (SAMPLE, TWO_GROUPS, "")],
)
def test_only_a_real_group_among_several_is_named(group, known, label):
    assert tab_changes(pounds(), pounds(group, known, Bo=-1)) == [f"{label}Bo owes £1.00"]


async def test_a_snapshot_outlives_what_it_was_taken_of(repository):
    live = await evening(repository)
    before = await snapshot(repository)
    await history.set_deleted(repository, live.id, deleted=True)
    assert tab_changes(before, await snapshot(repository)) == ["Anna and Bo are square"]
    await groups.name_group(repository, "The Crown")
    lines = tab_changes(await snapshot(repository), before)
    assert lines == ["My table: Anna owes £1.00", "My table: Bo is owed £1.00"]


async def test_a_snapshot_reads_no_posting_and_only_sessions_that_await_a_payment(repository):
    await evening(repository)
    await summaries.refresh(repository)
    statements = []

    def note(_connection, _cursor, statement, *_rest):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        with repository.database.read() as db:
            assert len(balances_now(db).owed) == 2
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    selects = [statement for statement in statements if statement.startswith("SELECT")]
    assert len(selects) == 4
    assert not any("FROM posting" in select for select in selects)
    assert all("JOIN takenin" in select for select in selects if "FROM session" in select)


def test_each_group_that_changes_has_its_lines():
    holders = {"Anna": Holder("Anna", FIRST), "Bo": Holder("Bo", "club")}
    after = Balances({(name, "GBP"): -100 for name in holders}, holders, TWO_GROUPS)
    assert tab_changes(pounds(), after) == ["My table: Anna owes £1.00", "The Crown: Bo owes £1.00"]
