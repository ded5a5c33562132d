"""Alembic runs this for each revision. `wordbot/database/migrate.py` owns the transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
