from sqlmodel import Field, SQLModel


class Competition(SQLModel, table=True):
    """A league or a knockout, with its own copy of the rules."""

    __tablename__ = "competition"

    id: int = Field(default=None, primary_key=True)
    name: str
    knockout: bool
    target: int  # bullseyes that win a match
    tables: int  # in each match
    preset: str
    options: str  # JSON
    teams: str  # JSON, by seed: see `services/store/teams.py`
    tie_breaks: str
    made: str
    deleted: bool = False
    group_id: str = ""
    legs: int = 1  # how often each two teams of a round robin meet
    play_offs: int = 0  # how many of its teams go on to them


class Fixture(SQLModel, table=True):
    """Who meets whom in a round."""

    __tablename__ = "fixture"

    id: int = Field(default=None, primary_key=True)
    competition_id: int = Field(foreign_key="competition.id", index=True)
    round: int  # within its stage
    stage: str = "league"
    # Seeds. In a knockout's later rounds both are None until the match begins.
    first: int | None
    second: int | None


class MatchTable(SQLModel, table=True):
    """The session in which one table of a match is scored."""

    __tablename__ = "matchtable"

    fixture_id: int = Field(foreign_key="fixture.id", primary_key=True)
    number: int = Field(primary_key=True)
    session_id: int = Field(foreign_key="session.id", unique=True)


class Decision(SQLModel, table=True):
    """Typed in for a table or a match. The latest holds, and the rest are its trace."""

    __tablename__ = "decision"

    id: int = Field(default=None, primary_key=True)
    fixture_id: int = Field(foreign_key="fixture.id", index=True)
    table_number: int  # 0 is the whole match
    kind: str
    tally: str  # JSON
    reason: str
    made: str


class Link(SQLModel, table=True):
    """Lets another device in. Revoking one deletes it."""

    __tablename__ = "link"

    token: str = Field(primary_key=True)
    role: str
    target: int  # a session, or for a board a competition
    used: float = 0  # when it was made, or last tapped through
