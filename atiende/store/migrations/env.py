"""Alembic runs this with the connection that `Database.migrate` hands it."""

from alembic import context

from atiende.store.copies import fence

connection = context.config.attributes["connection"]
fence.refuse(connection)  # here, since whatever is about to use a database migrates it first
context.configure(connection=connection, render_as_batch=True)
context.run_migrations()
