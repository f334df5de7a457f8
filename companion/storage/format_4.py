"""From format 3 to 4, in which a payment records what it was for. No balance changes.

Each payment is left unplaced, for `services/money/old_payments.py`, and nothing is counted again.
"""

import json
import sqlite3
import zlib
from collections import defaultdict

_SCHEMA = (
    "ALTER TABLE payment ADD COLUMN placed BOOLEAN NOT NULL DEFAULT 0",
    "ALTER TABLE payment ADD COLUMN parts VARCHAR NOT NULL DEFAULT ''",
    "ALTER TABLE payment ADD COLUMN besides VARCHAR NOT NULL DEFAULT ''",
    "CREATE INDEX ix_payment_placed ON payment (placed)",
    "CREATE INDEX ix_payment_parts ON payment (parts)",
    "ALTER TABLE player ADD COLUMN colour INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE session ADD COLUMN ticks VARCHAR NOT NULL DEFAULT ''",
    "ALTER TABLE posting ADD COLUMN is_share BOOLEAN NOT NULL DEFAULT 0",
    """CREATE TABLE takenin (
        session_id INTEGER NOT NULL, payment_id VARCHAR NOT NULL, currency VARCHAR NOT NULL,
        lapsed BOOLEAN NOT NULL, PRIMARY KEY (session_id, payment_id),
        FOREIGN KEY (session_id) REFERENCES session (id))""",
    "CREATE INDEX ix_takenin_payment_id ON takenin (payment_id)",
    """CREATE TABLE departure (
        identity VARCHAR NOT NULL, group_id VARCHAR NOT NULL, versions VARCHAR NOT NULL,
        sent BOOLEAN NOT NULL, PRIMARY KEY (identity, group_id))""",
)


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)
    _name_the_chips_sessions(connection)
    _keep_the_colours(connection)


def _keep_the_colours(connection: sqlite3.Connection) -> None:
    """Each gets the colour that format 3 worked out: their own, or the next that is free."""
    taken = defaultdict[str, set[int]](set)
    people = "SELECT id, group_id FROM player WHERE merged_into IS NULL ORDER BY id"
    for player, group in connection.execute(people).fetchall():
        nearest = [(zlib.crc32(player.encode()) + step) % 8 for step in range(8)]
        colour = next((one for one in nearest if one not in taken[group]), nearest[0])
        taken[group].add(colour)
        connection.execute("UPDATE player SET colour = ? WHERE id = ?", [colour, player])


def _name_the_chips_sessions(connection: sqlite3.Connection) -> None:
    """Chips that were paid for a session were worth whatever its chips are, and still are."""
    in_chips = """SELECT payment.id, identity, minor FROM payment
        JOIN session ON session.id = session_id WHERE payment.currency = ''"""
    for payment, session, chips in connection.execute(in_chips).fetchall():
        parts = json.dumps([[[session, chips, 0, 0]], None])
        connection.execute("UPDATE payment SET parts = ? WHERE id = ?", [parts, payment])
