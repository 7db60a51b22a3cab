"""The first format."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def _game(*, key: bool = True) -> Column[str]:
    return Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=key, nullable=False)


def _texts(*names: str, key: bool = False) -> list[Column[str]]:
    return [Column(name, Text, nullable=False, primary_key=key) for name in names]


def _number() -> Column[int]:
    return Column("number", Integer, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "games",
        *_texts("id", key=True),
        *_texts("name", "rules"),
        Column("creator", Text, index=True),
        *_texts("invite_salt", "tv_salt"),
        Column("paused", Boolean, nullable=False),
        Column("revision", Integer, nullable=False),
    )
    op.create_table(
        "entries",
        _game(),
        _number(),
        *_texts("seat", "command"),
        Column("key", Text),
        Column("fixed", Boolean, nullable=False),
        Column("at", Double, nullable=False),
        Column("format", Integer, nullable=False),
        *_texts("facts"),
    )
    op.create_index("entries_key", "entries", ["game", "key"], unique=True)
    op.create_table("snapshots", _game(), _number(), *_texts("stamp"), Column("state", LargeBinary, nullable=False))
    op.create_table(
        "messages",
        _game(),
        _number(),
        *_texts("sender"),
        Column("recipient", Text),
        *_texts("text"),
        Column("at", Double, nullable=False),
        Column("key", Text),
    )
    op.create_index("messages_key", "messages", ["game", "key"], unique=True)
    op.create_table("pictures", _game(), *_texts("digest", key=True), Column("data", LargeBinary, nullable=False))
    op.create_table("seats", _game(), *_texts("browser", key=True), *_texts("person"))
    op.create_table("hosts", *_texts("browser", key=True))
    op.create_table("host_key", *_texts("digest", key=True))
    op.create_table("links", *_texts("digest", key=True), _game(key=False), *_texts("salt"))
    op.create_index("links_game", "links", ["game"])
    op.create_table(
        "moves",
        _game(),
        *_texts("person", key=True),
        Column("digest", Text, nullable=False, unique=True),
        Column("expires", Double, nullable=False),
    )
    op.create_table("presence", _game(), *_texts("server", "seat", key=True), Column("seen", Double, nullable=False))
