from sqlmodel import Field, SQLModel


class Preset(SQLModel, table=True):
    """A table's own house rules."""

    __tablename__ = "preset"

    game: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    options: str  # JSON


class Setting(SQLModel, table=True):
    """One of the owner's choices."""

    __tablename__ = "setting"

    key: str = Field(primary_key=True)
    value: str
