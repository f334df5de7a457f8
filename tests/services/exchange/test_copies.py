"""Two copies of one session: which carries on, which changes nothing, and which are asked about."""

import pytest

from companion.cli import main
from companion.problem import Problem
from companion.rules.money import Money
from companion.services.exchange.plan import Outcome, Reply
from companion.services.files import backups
from companion.services.money import payments
from companion.services.people import history, profiles
from companion.services.store.repository import Repository
from tests.helpers import (
    FAULTS,
    Differs,
    corrected,
    describe,
    exported,
    import_fault,
    import_file,
    owed,
    send,
    session,
    sit,
    stored,
    tap,
)

DEAL = "deal; out Anna; left Bo: 5; left Cia: 1"
LATE = (FAULTS / "session-late.txt").read_bytes()
DIVERGED = LATE.replace(b"left Bo: 3", b"left Bo: 9")


async def nets(repository, *, deleted=False):
    found = await history.find(repository, deleted=deleted)
    return sorted([chips for _seat, chips in listed.result.net] for listed in found)


def names(repository):
    return sorted(player.name for player in profiles.everyone(repository))


async def on_both(repository, other, taps=DEAL):
    live = await sit(repository, "swedish", ["Anna", "Bo", "Cia"])
    await tap(live, taps)
    await send(repository, other)
    return live, other.live_session(1)


async def test_a_copy_that_goes_further_carries_on_and_an_older_one_changes_nothing(repository):
    await import_fault(repository, "session-early")
    live = repository.live_session(1)
    assert await import_fault(repository, "session-late") is Outcome.CARRIED_ON
    assert (live.table.deal.number, live.table.ended) == (2, True)
    version = live.version
    assert await import_fault(repository, "session-early") is Outcome.OLDER
    assert await import_fault(repository, "session-late") is Outcome.KNOWN
    assert (live.version, len(await nets(repository))) == (version, 1)


async def test_identities_and_times_survive_an_export(repository, other):
    taps = (
        "deal; turn 8H; play AS; play 3S; play 4S; play 5S; play KD; trick Anna; also AH; also 2H"
    )
    live = await sit(repository, names=["Anna", "Bo"], target=99)
    await tap(live, taps)
    await send(repository, other)
    assert other.live_session(1).log.entries == live.log.entries
    lines = [
        line.partition("#")[0].strip() for line in exported(repository, live).decode().split("\n")
    ]
    assert lines[-7:] == [
        "deal",
        "turn 8H",
        "play AS 3S",
        "play 4S 5S",
        "play KD",
        "trick Anna: AH 2H",
        "",
    ]


async def test_a_typed_session_is_exported_with_no_stamps(repository):
    assert b"#" not in exported(repository, await stored(repository, "deal; turn 8H; play AS 3S"))


@pytest.mark.parametrize("change", ["undo", "correct", "undo and retap", "correct and undo"])
async def test_what_was_taken_back_is_taken_back_there_and_does_not_return(
    repository, other, change
):
    live, there = await on_both(repository, other)
    old = exported(repository, live)
    if change.startswith("undo"):
        await live.undo(live.version)
    else:
        await corrected(live, 0, "left Bo: 5", "left Bo: 2")
        await send(repository, other)
    if change.endswith("retap"):
        await tap(live, "left Cia: 1")
    elif change.endswith(" undo"):
        await live.undo(live.version)
    entries = list(live.log.entries)
    await import_file(repository, old, "old")
    await send(other, repository)
    await send(repository, other)
    assert live.log.entries == there.log.entries == entries


async def test_an_undo_after_the_other_device_has_redone_is_not_lost(repository, other):
    live, there = await on_both(repository, other)
    await live.undo(live.version)
    await live.redo(live.version)
    await send(repository, other)
    await there.undo(there.version)
    assert await send(repository, other) == [Outcome.OLDER]
    assert await send(other, repository) == [Outcome.CORRECTED]
    assert live.table.deal.uncounted == [2]


async def test_the_same_tap_on_both_devices_is_one_entry(repository, other):
    live, there = await on_both(repository, other)
    for one in (live, there):
        await tap(one, "end")
    assert await send(repository, other) == await send(other, repository) == [Outcome.KNOWN]
    await corrected(there, 0, "left Bo: 5", "left Bo: 2")
    assert await send(other, repository) == [Outcome.CORRECTED]


async def test_joiners_are_known_whatever_their_seat_numbers(repository, other):
    live, there = await on_both(repository, other)
    await there.join("Evva", there.version)
    await there.undo(there.version)
    await live.join("Eva", live.version)
    await tap(live, "pay Eva: 2 to Bo")
    assert await send(repository, other) == [Outcome.CARRIED_ON]
    assert ({there.names[seat]: n for seat, n in there.table.net.items()}["Eva"], names(other)) == (
        -2,
        ["Anna", "Bo", "Cia", "Eva"],
    )


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace(b"left Bo: 5", b"left Bo: 4"),
        lambda text: text.replace(b"left Bo: 5", b"pay Bo: 1 to Cia\nleft Bo: 5"),
        lambda text: b"".join(
            line for line in text.splitlines(keepends=True) if b"pay" not in line
        ),
        lambda text: text.replace(b"Rules:", b"Chip: 1 SEK\nRules:"),
        lambda text: text.replace(b"per-card = 1", b"per-card = 2"),
        lambda text: text.replace(b"Date: 20", b"Date: 21"),
    ],
)
async def test_an_export_that_was_edited_by_hand_is_asked_about(repository, other, edit):
    live, _there = await on_both(repository, other, "deal; pay Anna: 1 to Bo; out Anna; left Bo: 5")
    file = edit(exported(repository, live))
    with pytest.raises(Differs):
        await import_file(repository, file, "file")
    assert await import_file(repository, file, "file", Reply.THEIRS) is Outcome.REPLACED
    assert await import_file(repository, file, "file") is Outcome.KNOWN


async def test_copies_that_really_differ_are_shown_side_by_side(repository, other):
    live, there = await on_both(repository, other)
    await tap(live, "deal; out Bo")
    await tap(there, "deal; out Cia")
    with pytest.raises(Differs) as raised:
        await send(other, repository)
    [question] = raised.value.args
    assert question.words == "Deal 2 is different on the two phones"
    assert [option.lines for option in question.options] == [
        ["Bo went out", "Drops their deal 2"],
        ["Cia went out", "Drops your deal 2"],
    ]
    assert live.table.deal.out == 1


@pytest.mark.parametrize(
    ("how", "out", "listed"),
    [(Reply.MINE, 1, 1), (Reply.THEIRS, 2, 1), (Reply.BOTH, 1, 2)],
)
async def test_a_choice_is_made_once_for_both_devices(repository, other, how, out, listed):
    live, there = await on_both(repository, other)
    await tap(live, "deal; out Bo")
    await tap(there, "deal; out Cia")
    await send(other, repository, how)
    for source, target in ((other, repository), (repository, other), (other, repository)):
        await send(source, target)
    for device in (repository, other):
        found = await history.find(device)
        [counted] = [one.row.id for one in found if not one.row.spare]
        assert (device.live_session(counted).table.deal.out, len(found)) == (out, listed)


async def test_replacing_keeps_the_earlier_copy_among_the_deleted(repository):
    await import_file(repository, LATE, "late")
    before = await nets(repository)
    await import_file(repository, DIVERGED, "file", Reply.THEIRS)
    assert await nets(repository, deleted=True) == before != await nets(repository)
    tab = await owed(repository)
    await history.set_deleted(repository, 2, deleted=False)
    assert (len(await nets(repository)), await owed(repository)) == (2, tab)


async def test_replace_goes_back_to_an_older_copy(repository):
    await import_fault(repository, "session-late")
    assert await import_fault(repository, "session-early", Reply.THEIRS) is Outcome.REPLACED
    assert [listed.result.deals for listed in await history.find(repository)] == [1]


@pytest.mark.parametrize("how", [None, Reply.THEIRS, Reply.BOTH, Reply.MINE])
@pytest.mark.parametrize("backwards", [False, True])
async def test_both_copies_sent_to_a_device_that_has_one_are_there_once_each(
    repository, other, how, backwards
):
    await import_file(repository, LATE, "late")
    tab = await owed(repository)
    for _again in range(2):
        await import_file(repository, DIVERGED, "file", Reply.BOTH)
    await import_file(other, DIVERGED, "file")
    for session_id in (2, 1) if backwards else (1, 2):
        await import_file(
            other, exported(repository, repository.live_session(session_id)), "file", how
        )
        assert len(await nets(other)) == len({str(net) for net in await nets(other)})
    assert len(await nets(other)) == 2
    assert (await nets(other), await owed(other), await owed(repository)) == (
        await nets(repository),
        tab,
        tab,
    )


async def test_the_second_copy_counts_once_the_first_is_deleted(repository, other):
    await import_file(repository, LATE, "late")
    await import_file(repository, DIVERGED, "file", Reply.BOTH)
    await history.set_deleted(repository, 1, deleted=True)
    await import_file(other, DIVERGED, "file")
    assert await owed(repository) == await owed(other)


async def test_payments_added_to_a_copy_that_was_kept_beside_ours_are_stored(repository):
    await import_file(repository, DIVERGED, "file")
    await import_fault(repository, "session-late", Reply.BOTH)
    assert await import_fault(repository, "session-late-paid") is Outcome.PAYMENTS
    assert len(payments.listed(repository)) == 2


@pytest.mark.parametrize("dated", [True, False])
@pytest.mark.parametrize("knew_them", [True, False])
async def test_one_typed_file_on_two_devices_is_one_session(
    repository, other, zone, dated, knew_them
):
    text = (FAULTS / "no-offset.txt").read_bytes()
    text = text if dated else text.replace(b"Date: 2026-03-06 20:00\n", b"")
    if knew_them:
        await sit(other, names=["Anna", "Bo"])
    for device, offset in ((repository, "CET-1"), (other, "AST4")):
        zone(offset)
        await import_file(device, text, "file")
    assert await import_file(repository, text, "file") is Outcome.KNOWN
    await send(other, repository)
    await send(repository, other)
    for device in (repository, other):
        assert (len(await history.find(device, "newmarket")), names(device)) == (
            1,
            ["Anna", "Bo", "Cia"],
        )
    assert await owed(repository) == await owed(other)


async def test_names_details_and_deletions_travel(repository, other):
    live, there = await on_both(repository, other)
    second = await sit(repository, names=["Annie", "Dan"])
    await send(repository, other)
    old = exported(other, there)
    await profiles.rename(other, there.people[1].id, "Bosse")
    await describe(repository, live.id, "The Crown", None)
    await describe(other, there.id, "", Money(50, "SEK"))
    await history.set_deleted(repository, second.id, deleted=True)
    await send(repository, other)
    await send(other, repository)
    for device in (repository, other):
        await import_file(device, old, "old")
        [(row, _names, _result)] = await history.find(device)
        assert (names(device), row.place, row.chip_minor) == (
            ["Anna", "Annie", "Bosse", "Cia", "Dan"],
            "The Crown",
            50,
        )


async def test_a_deletion_does_not_take_what_was_played_after_it(repository, other):
    live, there = await on_both(repository, other)
    await history.set_deleted(repository, live.id, deleted=True)
    await tap(there, "end")
    await send(repository, other)
    await send(other, repository)
    assert len(await nets(repository)) == len(await nets(other)) == 1


@pytest.mark.parametrize("how", ["replace", "restore", "delete"])
async def test_an_open_table_never_writes_into_what_has_taken_its_place(repository, other, how):
    live = await sit(repository, "swedish", ["Anna", "Bo", "Cia"])
    await tap(live, "deal; out Bo")
    outside = Repository(repository.database.folder)
    if how == "replace":
        file = exported(repository, live).replace(b"out Bo", b"out Cia")
        await import_file(outside, file, "file", Reply.THEIRS)
    elif how == "restore":
        await tap(await sit(other, "swedish", ["Dan", "Eva", "Fia"]), "deal; out Eva")
        await backups.restore(outside.database.folder, outside, backups.backup_file(other)[1], "b")
    else:
        await history.set_deleted(outside, live.id, deleted=True)
    before = await nets(outside), await nets(outside, deleted=True)
    for _again in range(1 if how == "replace" else 2):  # by then it shows the file's copy
        with pytest.raises(Problem):
            await tap(live, "left Anna: 3")
    assert (await nets(outside), await nets(outside, deleted=True)) == before
    assert repository.successor(live) == {"replace": 1, "restore": None, "delete": 1}[how]
    outside.close()


def test_the_command_shows_both_copies_and_keeps_its_flags(tmp_path, chalk, capsys):
    for name, call in (("mine", "Anna"), ("theirs", "Bo")):
        (tmp_path / name).write_text(session(f"deal; high {call}", header="Id: friday"))
    chalk("import", tmp_path / "mine")
    assert main(["import", str(tmp_path / "theirs")]) == 1
    assert "High: Anna & Cia | High: Bo & Dan" in " ".join(capsys.readouterr().err.split())
    chalk("import", "--keep-both", tmp_path / "theirs")
    listed = chalk("history", "--json")
    assert sorted((one["counts"], one["score"]) for one in listed) == [
        (False, [0, 1]),
        (True, [1, 0]),
    ]
