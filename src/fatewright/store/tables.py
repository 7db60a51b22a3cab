"""The database's tables."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, MetaData, String, Table, Text

FORMAT = 1

metadata = MetaData()

about = Table("about", metadata, Column("format", Integer, nullable=False))

games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    Column("invite", String, nullable=False, unique=True),
    # These three repeat what the entries say, so that the home page need not replay every game.
    Column("name", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("played", Float, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("game", ForeignKey(games.c.id), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", String, nullable=False),
    Column("command", String, nullable=False),
    Column("key", String, nullable=False),
    Column("fixed", Boolean, nullable=False),
    Column("at", Float, nullable=False),
    Column("facts", Text, nullable=False),
)

# A browser is known by the hash of the token in its cookie.
seats = Table(
    "seats",
    metadata,
    Column("game", ForeignKey(games.c.id), primary_key=True),
    Column("browser", String, primary_key=True),
    Column("person", String, nullable=False),
)

hosts = Table("hosts", metadata, Column("browser", String, primary_key=True))
