"""Sessions as a code, and the files in a text that has codes."""

from collections.abc import Sequence

from companion.notation import codes
from companion.notation.reader import read_file
from companion.notation.text import decode, excerpt
from companion.notation.writer import write_session
from companion.problem import Problem
from companion.services.exchange.exporting import record_of
from companion.services.store import sessions, summaries
from companion.services.store.repository import Repository
from companion.words.language import _


async def code_for(repository: Repository, identities: Sequence[str]) -> str:
    await summaries.refresh(repository)  # which finds those that are unsound
    files = []
    with repository.database.read() as db:
        for identity in dict.fromkeys(identities):
            row = sessions.with_identity(db, identity)
            if row is None:
                raise Problem(
                    _("No session has the identity '{text}'.").format(text=excerpt(identity))
                )
            files.append(write_session(record_of(db, row)))
    return codes.write_code(files)


def files_in(data: bytes, source: str) -> list[tuple[str, bytes]]:
    """The file itself, unless it is no session and has a code somewhere in it."""
    text = "" if data.startswith(b"SQLite format 3") else decode(data, source)
    if not codes.has_code(text) or _is_notation(data, source):
        return [(source, data)]
    try:
        files = codes.read_codes(text)
    except Problem as problem:
        raise Problem(f"{source}: {problem}") from None
    return [(f"{source} ({number})", file.encode()) for number, file in enumerate(files, 1)]


def _is_notation(data: bytes, source: str) -> bool:
    try:
        read_file(data, source)
    except Problem:
        return False
    return True
