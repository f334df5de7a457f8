from sqlmodel import Field, Index, SQLModel


class GameSession(SQLModel, table=True):
    """A session's header. Its entries are in `Entry`."""

    __tablename__ = "session"
    __table_args__ = (Index("ix_session_evening", "deleted", "evening", "started_at"),)

    id: int = Field(default=None, primary_key=True)
    identity: str = Field(unique=True)  # survives export
    game: str
    preset: str
    options: str  # JSON: the session's own copy
    players: int
    dealer: int
    score: str  # JSON
    chip_minor: int | None
    currency: str
    started: str  # local time with its offset
    started_at: float
    evening: str
    place: str
    place_key: str
    deleted: bool = False
    ended: bool = False
    touched: float = Field(default=0, index=True)  # the last tap on this device
    stale: bool = Field(default=True, index=True)  # its summary is out of date


class Seat(SQLModel, table=True):
    """Who a seat number stands for in one session."""

    __tablename__ = "seat"
    __table_args__ = (Index("ix_seat_player", "player_id", "started_at"),)

    session_id: int = Field(foreign_key="session.id", primary_key=True)
    seat: int = Field(primary_key=True)
    player_id: str = Field(foreign_key="player.id")
    started_at: float  # the session's, so that a player's latest are found without a sort


class Entry(SQLModel, table=True):
    """A line of a session's log, which only grows. Its key refuses a write from a stale screen."""

    __tablename__ = "entry"

    session_id: int = Field(foreign_key="session.id", primary_key=True)
    number: int = Field(primary_key=True)
    kind: str
    made: str
    lines: str = ""  # the notation, with seat numbers for names
    first: int | None = None  # a correction replaces the events from here on
    aside: str | None = None
