from sqlmodel import Field, SQLModel


class Preset(SQLModel, table=True):
    """A table's own house rules."""

    game: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    options: str  # JSON


class Setting(SQLModel, table=True):
    key: str = Field(primary_key=True)
    value: str
