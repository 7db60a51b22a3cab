"""Run by Alembic, inside the transaction that `migrating.upgrade` opens."""

from alembic import context

from fatewright.store.migrating import VERSION_TABLE

context.configure(
    connection=context.config.attributes["connection"], version_table=VERSION_TABLE, transactional_ddl=True
)
context.run_migrations()
