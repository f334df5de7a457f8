"""From format 1 to 2. It works on the stored text alone, so no change of the rules can break it."""

import re
import sqlite3
from datetime import datetime

_SCHEMA = (
    "ALTER TABLE session ADD COLUMN origin VARCHAR NOT NULL DEFAULT ''",
    "ALTER TABLE session ADD COLUMN spare BOOLEAN NOT NULL DEFAULT 0",
    "ALTER TABLE session ADD COLUMN twin BOOLEAN NOT NULL DEFAULT 0",
    "ALTER TABLE session ADD COLUMN unsound BOOLEAN NOT NULL DEFAULT 0",
    "ALTER TABLE session ADD COLUMN undated BOOLEAN NOT NULL DEFAULT 0",
    "ALTER TABLE session ADD COLUMN changed VARCHAR NOT NULL DEFAULT '{}'",
    "ALTER TABLE session ADD COLUMN head VARCHAR NOT NULL DEFAULT ''",
    "UPDATE session SET origin = identity, head = lower(hex(randomblob(12)))",
    "CREATE INDEX ix_session_origin ON session (origin)",
    "CREATE INDEX ix_session_unsound ON session (unsound)",
    "ALTER TABLE entry ADD COLUMN stamps VARCHAR",
    "ALTER TABLE entry ADD COLUMN removals VARCHAR",
    "ALTER TABLE player ADD COLUMN named_at INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX ix_player_merged_into ON player (merged_into)",
    "ALTER TABLE payment ADD COLUMN confirmed BOOLEAN NOT NULL DEFAULT 0",
    """CREATE TABLE vacatedseat (
        session_id INTEGER NOT NULL REFERENCES session (id), seat INTEGER NOT NULL,
        player_id VARCHAR NOT NULL, name VARCHAR NOT NULL, PRIMARY KEY (session_id, seat))""",
    """CREATE TABLE posting (
        id INTEGER NOT NULL PRIMARY KEY, player_id VARCHAR NOT NULL, currency VARCHAR NOT NULL,
        minor INTEGER NOT NULL, at FLOAT NOT NULL, seat INTEGER NOT NULL, session_id INTEGER,
        payment_id VARCHAR)""",
    "CREATE INDEX ix_posting_player ON posting (player_id, currency, at)",
    "CREATE INDEX ix_posting_session_id ON posting (session_id)",
    "CREATE INDEX ix_posting_payment_id ON posting (payment_id)",
    """CREATE TABLE balance (
        player_id VARCHAR NOT NULL, currency VARCHAR NOT NULL, minor INTEGER NOT NULL,
        PRIMARY KEY (player_id, currency))""",
)
# Payments are posted here. Sessions are when they are next summarised.
_CACHES = (
    "DELETE FROM total",
    "DELETE FROM summary",
    "UPDATE session SET stale = 1",
    """INSERT INTO posting (player_id, currency, minor, at, seat, payment_id)
        SELECT payer_id, currency, minor, made_at, 0, id FROM payment WHERE undone IS NULL
        UNION ALL
        SELECT payee_id, currency, -minor, made_at, 0, id FROM payment WHERE undone IS NULL""",
    "INSERT INTO balance SELECT player_id, currency, sum(minor) FROM posting GROUP BY 1, 2",
)
_CARDS = re.compile(r"(?:play [0-9]+:|play|took [0-9]+:|trick [0-9]+:|also)(.*)")

_Line = tuple[int, str]  # how many entries a line of format 1 becomes, and the stamp of each


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA + _CACHES:
        connection.execute(statement)
    in_leagues = {number for (number,) in connection.execute("SELECT session_id FROM matchtable")}
    for (session,) in connection.execute("SELECT id FROM session").fetchall():
        _rewrite_log(connection, session, in_league=session in in_leagues)


def _rewrite_log(connection: sqlite3.Connection, session: int, *, in_league: bool) -> None:
    """Each card now has a place of its own. A corrected line keeps the time that it had."""
    standing: list[_Line] = []
    done: list[tuple[int, list[_Line]]] = []  # where each change began, and what it replaced
    undone: list[tuple[int, list[_Line]]] = []
    rows = "SELECT number, kind, made, lines, first FROM entry WHERE session_id = ? ORDER BY 1"
    for number, kind, made, text, first in connection.execute(rows, [session]).fetchall():
        if kind in ("undo", "redo"):
            source, target = (done, undone) if kind == "undo" else (undone, done)
            for start, other in source[-1:]:
                target.append((start, standing[start:]))
                standing[start:] = other
                source.pop()
            continue
        lines, start = text.split("\n") if text else [], len(standing) if first is None else first
        # An import's time said nothing of the play, but it has decided league matches.
        at = round(datetime.fromisoformat(made).timestamp() * 1000)
        stamp = "@" if kind == "import" and not in_league else f"@{at}"
        earlier = [old for _size, old in standing[start:]] if kind == "correction" else []
        added = [
            (_entries_in(line), earlier[place] if place < len(earlier) else stamp)
            for place, line in enumerate(lines)
        ]
        if kind == "import":  # which is undone a line at a time, a deal with its first
            begins = [p for p in range(len(lines)) if not p or not lines[p - 1].startswith("deal")]
            steps = [(start + place, list[_Line]()) for place in begins]
        else:
            steps = [(start, standing[start:])]
        done += steps
        undone.clear()
        standing[start:] = added
        stamps = " ".join(one for size, one in added for _card in range(size))
        new_first = first and sum(size for size, _stamp in standing[:first])
        if kind != "tap" or new_first != first:
            connection.execute(
                "UPDATE entry SET first = ?, stamps = ? WHERE session_id = ? AND number = ?",
                [new_first, stamps, session, number],
            )


def _entries_in(line: str) -> int:
    cards = _CARDS.fullmatch(line)
    return len(cards[1].split()) + line.startswith("trick") if cards else 1
