"""A code that has come from another device: what it would do, and then doing it, all or nothing."""

import time
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlmodel import Session

from companion.notation import codes
from companion.notation.reader import Scored
from companion.notation.record import InGroup, Record, TabRecord
from companion.problem import Problem
from companion.services.exchange import archives, importing, matching, receipts, sent, sharing
from companion.services.exchange.matching import Match
from companion.services.exchange.outcomes import Changed, IfChanged, Outcome
from companion.services.exchange.row_changes import Recorder, RowChanges
from companion.services.money import tab
from companion.services.people import history
from companion.services.people.history import Listed
from companion.services.store import players, summaries
from companion.services.store.groups import is_real
from companion.services.store.repository import Repository
from companion.words import results
from companion.words.language import _, ngettext
from companion.words.payments import debt_line
from models.people import Payment, Player
from models.preferences import Preset
from models.sessions import GameSession

NOTHING_NEW = (Outcome.KNOWN, Outcome.OLDER, Outcome.DELETED)


@dataclass
class Incoming:
    """The files of a code, and the answers that have been given about them."""

    files: dict[str, Scored | TabRecord]
    open_group: str
    group: str | None = None
    players: dict[str, str] = field(default_factory=dict)  # by the identity in the code
    copies: dict[str, IfChanged | None] = field(default_factory=dict)  # None leaves a file out

    @property
    def records(self) -> list[Record | TabRecord]:
        """Those of one real group. Any others go where an import would put them."""
        real = [
            one
            for one in map(_record, self.files.values())
            if not one.group or is_real(one.group.id)
        ]
        return [one for one in real if one.group == real[0].group]


class Received(NamedTuple):
    """What a code does, or would do."""

    group: InGroup
    group_answer: str | None  # None where there is nothing to ask
    matches: list[Match]
    others: dict[str, str]  # the players here whom a newcomer could be
    sessions: list[tuple[Listed, Outcome]]
    disputed: dict[str, Changed]  # by file
    changes: RowChanges
    debts_before: list[str]
    debts: list[str]

    @property
    def news(self) -> list[tuple[Listed, Outcome]]:
        return [one for one in self.sessions if one[1] not in NOTHING_NEW]

    @property
    def other_news(self) -> list[str]:
        """About the players who were here, payments and house rules."""
        altered = [(c.before, c.after) for c in self.changes.of(Player) if c.before and c.after]
        renamed = _("{name} is now called {new}.")
        news = [
            renamed.format(name=was["name"], new=now["name"])
            for was, now in altered
            if "name" in now
        ]
        if merged := sum("merged_into" in now for _was, now in altered):
            news.append(
                ngettext(
                    "{n} player is merged with another.",
                    "{n} players are merged with others.",
                    merged,
                )
            )
        if paid := len(self.changes.of(Payment)):
            news.append(
                ngettext(
                    "{n} payment is added or changed.", "{n} payments are added or changed.", paid
                )
            )
        presets = (change.key["name"] for change in self.changes.of(Preset))
        return news + [_("House rules: {name}").format(name=name) for name in presets]

    @property
    def in_play(self) -> GameSession | None:
        """The game to carry on, if that is what was sent."""
        rows = [one.row for one, _outcome in self.sessions if not one.row.deleted]
        one_night = len({row.night for row in rows}) == 1
        return rows[-1] if one_night and not (rows[-1].ended or rows[-1].unsound) else None


def read_code(text: str, open_group: str) -> Incoming:
    """A link or a message, as it was opened, scanned or pasted."""
    if not codes.has_code(text):
        raise Problem(_("There is no code from Chalk in that. Ask for it again."))
    files = enumerate(codes.read_codes(text), 1)
    named = [(_("Part {number}").format(number=number), file.encode()) for number, file in files]
    return _incoming(named, open_group)


def read_file(data: bytes, source: str, open_group: str) -> Incoming:
    """A text with a code in it, or one file in the notation."""
    if archives.is_zip(data):
        raise Problem(_("{file} is a zip. Import it under Files and backups.").format(file=source))
    return _incoming(sharing.files_in(data, source), open_group)


def _incoming(files: list[tuple[str, bytes]], open_group: str) -> Incoming:
    return Incoming({name: importing.read(data, name) for name, data in files}, open_group)


async def preview(repository: Repository, incoming: Incoming) -> Received:
    await summaries.refresh(repository)
    with repository.database.trial() as db:
        received = _take_in(db, incoming)
        db.expunge_all()  # so that its rows can still be read once it is rolled back
        return received


async def accept(repository: Repository, incoming: Incoming) -> Received:
    """A copy that really differs is left out, unless a choice has been made."""
    await summaries.refresh(repository)
    async with repository.database.write() as db:
        received = _take_in(db, incoming)
        if received.changes:
            receipts.keep(db, _title(received, incoming), received.changes)
        if received.in_play:
            received.in_play.touched = time.time()  # so that the app opens into it
    repository.reload()
    return received


def _take_in(db: Session, incoming: Incoming) -> Received:
    recorder, records = Recorder(db), incoming.records
    known = matching.known_group(db, records) if records else incoming.open_group
    answer = incoming.group if known is None else known
    if answer is None:
        answer = matching.likely_group(db, records, incoming.open_group)
    group = matching.settle_group(db, records, answer, _("New group"))
    debts_before, own_news = _debts(db, group.id), sent.unsent(db, group.id)
    matches = matching.match_people(db, records, group.id, incoming.players)
    spoken_for = {match.player for match in matches if match.settled}
    others = {p.id: p.name for p in players.everyone(db, group.id) if p.id not in spoken_for}
    for match in matches:
        matching.remember(db, match)
    outcomes, disputed = _store_files(db, incoming, group)
    matches = matching.as_they_are_called(db, matches)
    summaries.catch_up(db)
    # The others have what they sent, so it is no news to them.
    came = {key: one for key, one in sent.unsent(db, group.id).items() if key not in own_news}
    sent.mark(db, group.id, came)
    return Received(
        group,
        answer if known is None else None,
        matches,
        others,
        [(history.as_listed(db, [row])[0], outcome) for row, outcome in outcomes],
        disputed,
        recorder.changes(),
        debts_before,
        _debts(db, group.id),
    )


def _store_files(
    db: Session, incoming: Incoming, group: InGroup
) -> tuple[list[tuple[GameSession, Outcome]], dict[str, Changed]]:
    outcomes, disputed, ours = [], {}, set(map(id, incoming.records))
    for source, found in incoming.files.items():
        if (choice := incoming.copies.get(source, IfChanged.REFUSE)) is None:
            continue
        placed = _in_group(found, group) if id(_record(found)) in ours else found
        try:
            with db.begin_nested():
                outcome = importing.store(db, placed, source, choice, group.id)
        except Changed as changed:
            disputed[source] = changed
            continue
        if isinstance(found, Scored) and (row := importing.found_here(db, found.record)[1]):
            outcomes.append((row, outcome))
    return outcomes, disputed


def _record(found: Scored | TabRecord) -> Record | TabRecord:
    return found.record if isinstance(found, Scored) else found


def _in_group(found: Scored | TabRecord, group: InGroup) -> Scored | TabRecord:
    if isinstance(found, Scored):
        return found._replace(record=replace(found.record, group=group))
    return replace(found, group=group)


def _debts(db: Session, group: str) -> list[str]:
    owed = tab.debts(db, group)
    return [debt_line(payer.name, payee.name, amount) for payer, payee, amount in owed]


def _title(received: Received, incoming: Incoming) -> str:
    if any(isinstance(one, TabRecord) and one.invitation for one in incoming.records):
        return _("Invitation to {group}").format(group=received.group.name)
    match [listed for listed, _outcome in received.news]:
        case []:
            return _("Players and payments")
        case [only]:
            return results.title(only.row.game, only.evening, only.row.place)
        case several:
            return ngettext("{n} session", "{n} sessions", len(several))
