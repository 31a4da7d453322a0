"""What a restore holds back, and the indexes that find old rows and failed deliveries."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Instant = sa.DateTime(timezone=True)
_GIVEN_UP = "state IN ('failed', 'unknown') AND due_at IS NULL"


def upgrade() -> None:
    op.create_table(
        "restores",
        sa.Column("business_id", sa.Text, primary_key=True),
        sa.Column("at", Instant, nullable=False),
    )
    op.add_column("outbox", sa.Column("held_at", Instant))
    op.add_column("errands", sa.Column("held_at", Instant))
    op.add_column("tombstones", sa.Column("created_at", Instant))
    tombstones = sa.table("tombstones", sa.column("created_at", Instant))
    op.execute(tombstones.update().values(created_at=datetime.now(UTC)))

    op.create_index("tombstones_by_age", "tombstones", ["business_id", "created_at"])
    op.create_index("errands_by_age", "errands", ["business_id", "state", "created_at"])
    _partial("messages_by_age", "messages", "received_at", "kind <> 'expired'")
    _partial("attachments_kept", "attachments", "message_id", "state = 'kept'")
    _partial("outbox_given_up", "outbox", "id", _GIVEN_UP)


def _partial(name: str, table: str, column: str, where: str) -> None:
    only = sa.text(where)
    op.create_index(name, table, ["business_id", column], sqlite_where=only, postgresql_where=only)
