"""Caches. Both can be dropped and rebuilt from the entries and payments."""

from sqlmodel import Field, SQLModel


class Summary(SQLModel, table=True):
    """How one session came out."""

    __tablename__ = "summary"

    session_id: int = Field(foreign_key="session.id", primary_key=True)
    result: str  # JSON: what a line of the history shows
    counted: str  # JSON: what the session added to the totals, so that it can be taken back


class Total(SQLModel, table=True):
    """One figure of one player, over all sessions."""

    __tablename__ = "total"

    player_id: str = Field(primary_key=True)
    figure: str = Field(primary_key=True, index=True)
    about: str = Field(primary_key=True)  # another player, a currency, or nothing
    value: int
