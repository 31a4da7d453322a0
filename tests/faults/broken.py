"""`atiende` with one safeguard taken out: `python -m tests.faults.broken MECHANISM COMMAND…`.

A unique index stands behind the dedupe, and another behind the fence. Each goes with its check,
or it would mask the break.
"""

import sys
from dataclasses import replace

from sqlalchemy import false

from atiende.cli import app
from atiende.store import inbox, ledger, turns
from atiende.store.database import Database
from atiende.store.tables import conversations


def break_dedupe():
    inbox._BY_PROVIDER_ID = inbox._BY_PROVIDER_ID.where(false())
    _drop_index("messages_once")


def break_fence():
    commit = turns.commit

    def commit_however_late(tx, business, claim, *arguments, **options):
        row = tx.get(conversations, claim.conversation)
        if row.lease != claim.lease:
            claim = replace(claim, lease=row.lease, version=row.version)
        return commit(tx, business, claim, *arguments, **options)

    turns.commit = commit_however_late
    _drop_index("outbox_once")


def break_capacity():
    """Offers still look at the diary; only the check at the commit is blind."""
    place = ledger.place

    def place_on_an_empty_diary(business, wish, start, busy, *arguments, **options):
        return place(business, wish, start, [], *arguments, **options)

    ledger.place = place_on_an_empty_diary


def _drop_index(name):
    migrate = Database.migrate

    def migrate_and_drop(database):
        migrate(database)
        database.write(lambda db: db.exec_driver_sql(f"DROP INDEX IF EXISTS {name}"))

    Database.migrate = migrate_and_drop


BREAKS = {"dedupe": break_dedupe, "fence": break_fence, "capacity": break_capacity}

if __name__ == "__main__":
    BREAKS[sys.argv.pop(1)]()
    app()
