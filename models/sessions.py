from typing import ClassVar

from sqlmodel import Field, Index, SQLModel, text

_OF_A_SESSION = "head || changed || ticks || origin || started"  # a head stands for its log


class GameSession(SQLModel, table=True):
    """A session's header. Its entries come from its `LogRow`s."""

    __tablename__ = "session"
    __table_args__ = (
        Index("ix_session_evening", "group_id", "deleted", "evening", "started_at"),
        Index("ix_session_unsent", "id", sqlite_where=text(f"last_sent != {_OF_A_SESSION}")),
    )
    VERSIONS: ClassVar[str] = _OF_A_SESSION  # in SQL, all that changes when it does

    id: int = Field(default=None, primary_key=True)
    identity: str = Field(unique=True)  # survives export
    game: str
    preset: str
    options: str  # JSON: the session's own copy
    players: int
    dealer: int
    score: str  # JSON
    chip_minor: int | None = None
    currency: str = ""
    started: str = ""  # local time with its offset
    started_at: float = 0
    evening: str = ""
    place: str = ""
    place_key: str = ""
    note: str = ""
    for_fun: bool = False  # nothing goes on the tab
    deleted: bool = False
    ended: bool = False
    touched: float = Field(default=0, index=True)  # the last tap on this device
    stale: bool = Field(default=True, index=True)  # its summary is out of date
    origin: str = Field(default="", index=True)  # the identity that its copies have in common
    group_id: str = ""  # in whose history it is listed
    players_group: str = ""  # the same, unless its players are unnamed and so a group apart
    spare: bool = False  # another copy counts in its place
    twin: bool = False  # a spare that says the same as that one, and so is not listed
    unsound: bool = Field(default=False, index=True)  # the rules refuse it, so it does not count
    undated: bool = False  # `started` is only when a file with no date was imported
    changed: str = "{}"  # JSON: the versions of each detail
    last_sent: str = ""  # `VERSIONS`, when its group last got it
    ticks: str = ""  # the versions of payments that were made for its evening, or took it in
    head: str = ""  # new with every row of its log. A write names the one that it follows


class TakenIn(SQLModel, table=True):
    """A session whose evening a payment on the tab took in. That payment may not be here yet."""

    __tablename__ = "takenin"

    session_id: int = Field(foreign_key="session.id", primary_key=True)
    payment_id: str = Field(primary_key=True, index=True)
    currency: str
    lapsed: bool = False  # the payment is not to be waited for


class Departure(SQLModel, table=True):
    """A session or a payment has left a group, by a move that has these versions."""

    __tablename__ = "departure"
    VERSIONS: ClassVar[str] = "versions"

    identity: str = Field(primary_key=True)
    group_id: str = Field(primary_key=True)
    versions: str
    last_sent: str = ""


class Seat(SQLModel, table=True):
    """Who a seat number stands for in one session."""

    __tablename__ = "seat"
    __table_args__ = (Index("ix_seat_player", "player_id", "started_at"),)

    session_id: int = Field(foreign_key="session.id", primary_key=True)
    seat: int = Field(primary_key=True)
    player_id: str = Field(foreign_key="player.id")
    sat_as: str = Field(index=True)  # the player's identity before any merge
    started_at: float  # the session's, so that a player's latest are found without a sort


class VacatedSeat(SQLModel, table=True):
    """A seat whose joining was taken back. It is kept for a redo, but makes nobody a player."""

    __tablename__ = "vacatedseat"

    session_id: int = Field(foreign_key="session.id", primary_key=True)
    seat: int = Field(primary_key=True)
    player_id: str
    name: str


class LogRow(SQLModel, table=True):
    """A tap, an undo or another step of a session's log, which only grows."""

    __tablename__ = "entry"

    session_id: int = Field(foreign_key="session.id", primary_key=True)
    number: int = Field(primary_key=True)
    kind: str
    made: str
    lines: str = ""  # the notation, with seat numbers for names
    first: int | None = None  # a correction replaces the events from here on
    aside: str | None = None
    stamps: str | None = None  # `identity@milliseconds` for each of the lines and then the aside
    removals: str | None = None  # format 2: identities that another copy had taken back
    version: str | None = None  # of a step that does more than add entries
    known: str | None = None  # JSON: all the versions and rewrites, once a copy has been received
