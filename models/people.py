from sqlmodel import Field, Index, SQLModel


class Group(SQLModel, table=True):
    """People who keep a book of their own. The first group has no row until it is given a name."""

    __tablename__ = "playergroup"

    id: str = Field(primary_key=True)
    name: str


class Player(SQLModel, table=True):
    """A person, apart from whatever they are called."""

    __tablename__ = "player"
    __table_args__ = (Index("ix_player_name", "group_id", "key", unique=True),)

    id: str = Field(primary_key=True)
    name: str
    key: str | None  # the folded name; None once merged away
    retired: bool = False
    merged_into: str | None = Field(default=None, index=True)
    last_played: float = 0
    group_id: str = ""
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
