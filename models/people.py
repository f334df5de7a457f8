from sqlmodel import Field, SQLModel


class Player(SQLModel, table=True):
    """A person, apart from whatever they are called."""

    __tablename__ = "player"

    id: str = Field(primary_key=True)
    name: str
    key: str | None = Field(unique=True)  # the folded name; None once merged away
    retired: bool = False
    merged_into: str | None = Field(default=None, index=True)
    last_played: float = 0
    named_at: int = 0  # milliseconds, if they were ever renamed


class Payment(SQLModel, table=True):
    """Money that changed hands. Unticking one marks it and keeps it."""

    __tablename__ = "payment"

    id: str = Field(primary_key=True)
    session_id: int | None = Field(foreign_key="session.id", index=True)  # None: the running tab
    payer_id: str = Field(foreign_key="player.id")
    payee_id: str = Field(foreign_key="player.id")
    minor: int
    currency: str
    made: str
    made_at: float = Field(index=True)
    undone: str | None = None
    confirmed: bool = False  # it looked like a second tick of another, and is not
