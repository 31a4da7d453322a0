"""Several businesses in one installation, and a count of the crashes that a turn has caused."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_LISTED = ("contacts", "conversations", "bookings", "waitlist", "absences", "questions", "alerts")


def upgrade() -> None:
    op.create_table(
        "businesses",
        sa.Column("business_id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("sealed", sa.LargeBinary),
        sa.Column("fingerprint", sa.Text),
        sa.Column("meta_number", sa.Text, unique=True),
        sa.Column("twilio_number", sa.Text, unique=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("revised", sa.Integer, nullable=False),
    )
    op.add_column(
        "conversations", sa.Column("crashes", sa.Integer, nullable=False, server_default="0")
    )
    op.create_index("timers_next", "timers", ["due_at"])
    for table in _LISTED:
        op.create_index(f"{table}_listed", table, ["business_id", "id"])
