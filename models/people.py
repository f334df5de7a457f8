from typing import ClassVar

from sqlmodel import Field, Index, SQLModel, text

_OF_A_PAYMENT = "moved || coalesce(undone, '') || confirmed || besides"


class Group(SQLModel, table=True):
    """People who keep a book of their own. The first group has no row until it is given a name."""

    __tablename__ = "playergroup"
    VERSIONS: ClassVar[str] = "versions"

    id: str = Field(primary_key=True)
    name: str
    versions: str = ""  # of that name
    last_sent: str = ""


COLOURS = 8


class Player(SQLModel, table=True):
    """A person, apart from whatever they are called."""

    __tablename__ = "player"
    __table_args__ = (Index("ix_player_name", "group_id", "key", unique=True),)

    id: str = Field(primary_key=True)
    name: str  # `given`, with a number if somebody else was given the same
    key: str | None  # the folded name; None once merged away
    retired: bool = False
    merged_into: str | None = Field(default=None, index=True)  # it follows from the `Merge`s
    last_played: float = 0
    group_id: str = ""
    given: str = ""
    versions: str = ""  # of that name
    colour: int = 0  # one of `COLOURS`, for good
    last_sent: str = ""  # those of its name and its merges that the group has


class Merge(SQLModel, table=True):
    """The latest word on whether two identities are one person."""

    __tablename__ = "merge"

    gone: str = Field(primary_key=True)
    kept: str = Field(primary_key=True, index=True)
    name: str  # that `gone` had
    same: bool
    versions: str


class Season(SQLModel, table=True):
    """A group's evenings from the first to the last, under a name."""

    __tablename__ = "season"
    VERSIONS: ClassVar[str] = "versions"

    id: str = Field(primary_key=True)
    group_id: str
    name: str
    first: str
    last: str | None  # None while it is open
    removed: bool
    versions: str
    last_sent: str = ""


class Payment(SQLModel, table=True):
    """Money that changed hands. Unticking one marks it and keeps it."""

    __tablename__ = "payment"
    __table_args__ = (
        Index("ix_payment_unsent", "id", sqlite_where=text(f"last_sent != {_OF_A_PAYMENT}")),
    )
    VERSIONS: ClassVar[str] = _OF_A_PAYMENT  # in SQL, all that changes when it does

    id: str = Field(primary_key=True)
    session_id: int | None = Field(foreign_key="session.id", index=True)  # None: on the tab
    payer_id: str = Field(foreign_key="player.id")
    payee_id: str = Field(foreign_key="player.id")
    paid_by: str = Field(index=True)  # the payer's identity before any merge
    paid_to: str = Field(index=True)
    minor: int
    currency: str
    made: str
    made_at: float = Field(index=True)
    undone: str | None = None
    besides: str = ""  # the versions of payments that it looked like a second tick of, and is not
    confirmed: bool = False  # format 3's word for that, which names none
    balancing: bool = False  # no money changed hands: format 3 carried it over in a move
    placed: bool = Field(default=True, index=True)  # what it was for is known
    parts: str = Field(default="", index=True)  # JSON: the sessions of its chips, a leaver's share
    after: str = ""  # the versions of the payer's latest payments that it had seen
    moved: str = ""  # the versions of its payer, its payee and the session that it names
    last_sent: str = ""  # `VERSIONS`, when its group last got it
