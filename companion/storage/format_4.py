"""From format 3 to 4, in which a payment records what it was for, and a team its players.

Each payment is left unplaced, for `services/money/old_payments.py`. No balance changes.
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
        last_sent VARCHAR NOT NULL, PRIMARY KEY (identity, group_id))""",
    "ALTER TABLE playergroup ADD COLUMN versions VARCHAR NOT NULL DEFAULT ''",
    "ALTER TABLE playergroup ADD COLUMN last_sent VARCHAR NOT NULL DEFAULT ''",
    "ALTER TABLE competition ADD COLUMN legs INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE competition ADD COLUMN play_offs INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE fixture ADD COLUMN stage VARCHAR NOT NULL DEFAULT 'league'",
    """UPDATE fixture SET stage = 'knockout'
        WHERE competition_id IN (SELECT id FROM competition WHERE knockout)""",
    "ALTER TABLE link ADD COLUMN used FLOAT NOT NULL DEFAULT 0",
    """UPDATE link SET used = coalesce((SELECT touched FROM session WHERE id = target), 0)
        WHERE role = 'scorer'""",
    "DROP INDEX ix_summary_order",
    "ALTER TABLE summary DROP COLUMN identity",
    "CREATE INDEX ix_summary_order ON summary (group_id, at)",
    "DROP TABLE checkpoint",
    """CREATE TABLE checkpoint (
        group_id VARCHAR NOT NULL, period VARCHAR NOT NULL, sessions INTEGER NOT NULL,
        at FLOAT NOT NULL, session_id INTEGER NOT NULL, tallies VARCHAR NOT NULL,
        PRIMARY KEY (group_id, period, sessions))""",
)
_VERSIONS = {
    "session": "head || changed || ticks || origin || started",
    "payment": "moved || coalesce(undone, '') || confirmed || besides",
    "season": "versions",
    "player": """iif(merged_into IS NULL, versions || ' ' || coalesce((
        SELECT group_concat(word.versions, ' ') FROM merge AS word
        JOIN player AS alias ON alias.id IN (gone, kept)
        WHERE player.id IN (alias.id, alias.merged_into)), ''), '')""",
}


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)
    _note_the_versions_that_were_sent(connection)
    _name_the_chips_sessions(connection)
    _keep_the_colours(connection)
    _find_the_teams_players(connection)
    _count_newmarkets_rivals_apart(connection)
    _recount_doubtful_hangs(connection)


def _note_the_versions_that_were_sent(connection: sqlite3.Connection) -> None:
    """Format 3 had a flag. It did not note whether somebody had an earlier version."""
    for table, versions in _VERSIONS.items():
        connection.execute(f"ALTER TABLE {table} ADD COLUMN last_sent VARCHAR NOT NULL DEFAULT ''")
        connection.execute(f"UPDATE {table} SET last_sent = {versions} WHERE sent")
        connection.execute(f"DROP INDEX IF EXISTS ix_{table}_sent")
        connection.execute(f"ALTER TABLE {table} DROP COLUMN sent")
    connection.execute("UPDATE session SET last_sent = 'some' WHERE last_sent = ''")
    for table in ("session", "payment"):
        unsent = f"last_sent != {_VERSIONS[table]}"
        connection.execute(f"CREATE INDEX ix_{table}_unsent ON {table} (id) WHERE {unsent}")
    received = "SELECT key, value FROM setting WHERE key LIKE 'exchange received %'"
    for key, as_json in connection.execute(received).fetchall():
        receipt = json.loads(as_json) | {"awaited": [], "sent": []}
        for change in receipt["rows"]:
            for values in filter(None, (change["before"], change["after"])):
                values.pop("sent", None)
        connection.execute("UPDATE setting SET value = ? WHERE key = ?", [json.dumps(receipt), key])


def _recount_doubtful_hangs(connection: sqlite3.Connection) -> None:
    """Format 3 counted a jack as hung in a deal that was won on its kick, where no High scores."""
    with_hangs = "SELECT session_id, result, counted FROM summary WHERE counted LIKE '%jacks_hung%'"
    for session, result, counted in connection.execute(with_hangs).fetchall():
        deals = json.loads(result)[0]
        highs = (value for _who, figure, _about, value in json.loads(counted) if figure == "highs")
        if "games_won" in counted and max(highs, default=0) < deals:
            connection.execute("UPDATE session SET stale = 1 WHERE id = ?", [session])


def _count_newmarkets_rivals_apart(connection: sqlite3.Connection) -> None:
    """Format 3 added them to those of All Fours."""
    theirs = """SELECT session_id, counted FROM summary JOIN session ON id = session_id
        WHERE game = 'Newmarket'"""
    add = """INSERT INTO total (player_id, figure, about, value) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET value = value + excluded.value"""
    renamed = {"beat": "ahead_of", "lost_to": "behind"}
    for session, as_json in connection.execute(theirs).fetchall():
        counted = json.loads(as_json)
        for figure in (figure for figure in counted if figure[1] in renamed):
            connection.execute(add, [*figure[:3], -figure[3]])
            figure[1] = renamed[figure[1]]
            connection.execute(add, figure)
        update = "UPDATE summary SET counted = ? WHERE session_id = ?"
        connection.execute(update, [json.dumps(counted), session])


def _find_the_teams_players(connection: sqlite3.Connection) -> None:
    """Each name is whoever first sat down under it, or else whoever has it now."""
    first_to_sit = """SELECT player_id FROM seat JOIN matchtable USING (session_id)
        JOIN fixture ON fixture.id = fixture_id
        WHERE competition_id = :competition AND number = :place / 2 + 1
        AND seat = :place % 2 * 2 + (second = :team) AND :team IN (first, second)
        ORDER BY session_id"""
    by_name = "SELECT id FROM player WHERE group_id = :group AND key = :key"

    def identity(**about: object) -> str:
        found = (connection.execute(query, about).fetchone() for query in (first_to_sit, by_name))
        return next((str(row[0]) for row in found if row), "")

    stored = connection.execute("SELECT id, group_id, teams FROM competition").fetchall()
    for competition, group, as_json in stored:
        teams = []
        for team, (name, players) in enumerate(json.loads(as_json)):
            about = {"competition": competition, "group": group, "team": team}
            members = [
                [identity(**about, place=place, key=player.casefold().replace("’", "'")), player]
                for place, player in enumerate(players)
            ]
            teams.append([name, members, None])
        update = "UPDATE competition SET teams = ? WHERE id = ?"
        connection.execute(update, [json.dumps(teams), competition])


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
