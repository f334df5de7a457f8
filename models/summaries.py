"""Caches. All can be dropped and rebuilt from the entries and payments."""

from sqlmodel import Field, Index, SQLModel


class Summary(SQLModel, table=True):
    """How one session came out."""

    __tablename__ = "summary"
    __table_args__ = (Index("ix_summary_order", "group_id", "at"),)

    session_id: int = Field(foreign_key="session.id", primary_key=True)
    result: str  # JSON: what a line of the history shows
    counted: str  # JSON: what the session added to the totals, so that it can be taken back
    people: str  # JSON: the players by seat
    # Its place among those that the leaderboard counts. It has no group if it is not counted.
    group_id: str | None
    at: float


class Checkpoint(SQLModel, table=True):
    """A group's leaderboard after so many sessions, so that only later ones are gone through."""

    __tablename__ = "checkpoint"

    group_id: str = Field(primary_key=True)
    period: str = Field(primary_key=True)  # its first and last evening
    sessions: int = Field(primary_key=True)
    at: float  # of the last of them
    session_id: int
    tallies: str  # JSON


class Total(SQLModel, table=True):
    """One figure of one player, over all sessions."""

    __tablename__ = "total"

    player_id: str = Field(primary_key=True)
    figure: str = Field(primary_key=True, index=True)
    about: str = Field(primary_key=True)  # another player, or nothing
    value: int


class Posting(SQLModel, table=True):
    """A line of the ledger: what one session or one payment adds to what a player is owed."""

    __tablename__ = "posting"
    __table_args__ = (Index("ix_posting_player", "player_id", "currency", "at"),)

    id: int = Field(default=None, primary_key=True)
    player_id: str
    currency: str
    minor: int
    at: float
    seat: int = 0
    session_id: int | None = Field(default=None, index=True)
    payment_id: str | None = Field(default=None, index=True)
    is_share: bool = False  # a leaver's, of a game in progress


class Balance(SQLModel, table=True):
    """The sum of a player's postings."""

    __tablename__ = "balance"

    player_id: str = Field(primary_key=True)
    currency: str = Field(primary_key=True)
    minor: int
