"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
Instant = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "absences",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("resources", sa.JSON(), nullable=False),
        sa.Column("starts_at", Instant, nullable=False),
        sa.Column("ends_at", Instant, nullable=False),
        sa.Column("note", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "alerts",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.Column("raised_at", Instant, nullable=False),
        sa.Column("repeated_at", Instant, nullable=False),
        sa.Column("cleared_at", Instant, nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "alerts_open",
        "alerts",
        ["business_id", "kind"],
        unique=True,
        sqlite_where=sa.text("cleared_at IS NULL"),
        postgresql_where=sa.text("cleared_at IS NULL"),
    )
    op.create_table(
        "blocks",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("resource", sa.Text(), nullable=False),
        sa.Column("starts_at", Instant, nullable=False),
        sa.Column("held_until", Instant, nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("service", sa.Text(), nullable=False),
        sa.Column("seats", sa.Integer(), nullable=False),
        sa.Column("held_for", Id, nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("blocks_by_resource", "blocks", ["business_id", "resource", "starts_at"])
    op.create_index("blocks_by_source", "blocks", ["business_id", "source"])
    op.create_table(
        "bulletins",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("topic", sa.Text(), nullable=False),
        sa.Column("told_at", Instant, nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("bulletins_once", "bulletins", ["business_id", "topic"], unique=True)
    op.create_table(
        "calendar_events",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("calendar", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=True),
        sa.Column("event_id", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=True),
        sa.Column("starts_at", Instant, nullable=False),
        sa.Column("ends_at", Instant, nullable=False),
        sa.Column("words", sa.Text(), nullable=True),
        sa.Column("pending", sa.Boolean(), nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "calendar_events_ahead", "calendar_events", ["business_id", "calendar", "ends_at"]
    )
    op.create_index("calendar_events_by_id", "calendar_events", ["business_id", "event_id"])
    op.create_index(
        "calendar_events_by_subject", "calendar_events", ["business_id", "calendar", "subject"]
    )
    op.create_index("calendar_events_pending", "calendar_events", ["business_id", "pending"])
    op.create_table(
        "calendars",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("poll_at", Instant, nullable=False),
        sa.Column("read_at", Instant, nullable=True),
        sa.Column("digest", sa.Text(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("calendars_once", "calendars", ["business_id", "name"], unique=True)
    op.create_table(
        "contacts",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("phone", sa.Text(), nullable=True),
        sa.Column("timezone", sa.Text(), nullable=True),
        sa.Column("email", sa.Text(), nullable=True),
        sa.Column("notes", sa.Text(), nullable=True),
        sa.Column("stage", sa.Text(), nullable=True),
        sa.Column("interest", sa.Text(), nullable=True),
        sa.Column("source", sa.Text(), nullable=True),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("crm_id", sa.Text(), nullable=True),
        sa.Column("opted_out_at", Instant, nullable=True),
        sa.Column("created_at", Instant, nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "contacts_by_stage",
        "contacts",
        ["business_id", "stage", "id"],
        sqlite_where=sa.text("stage IS NOT NULL"),
        postgresql_where=sa.text("stage IS NOT NULL"),
    )
    op.create_table(
        "cursors",
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("read_until", Instant, nullable=False),
        sa.PrimaryKeyConstraint("business_id", "name"),
    )
    op.create_table(
        "errands",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("lane", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("payload", sa.JSON(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("created_at", Instant, nullable=False),
        sa.Column("due_at", Instant, nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "errands_due",
        "errands",
        ["business_id", "due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index(
        "errands_open",
        "errands",
        ["business_id", "lane", "id"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_table(
        "login_attempts",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("at", Instant, nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_login_attempts_key"), "login_attempts", ["key"])
    op.create_table(
        "pauses",
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("since", Instant, nullable=False),
        sa.PrimaryKeyConstraint("business_id"),
    )
    op.create_table(
        "resources",
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("feed_token", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("business_id", "id"),
    )
    op.create_table(
        "revisions",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("path", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=True),
        sa.Column("author", sa.Text(), nullable=True),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("in_folder", sa.Boolean(), nullable=False),
        sa.Column("saved_at", Instant, nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("revisions_by_path", "revisions", ["business_id", "path", "id"])
    op.create_index("revisions_in_order", "revisions", ["business_id", "id"])
    op.create_table(
        "tallies",
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("hour", Instant, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("shard", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("total", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("business_id", "hour", "name", "shard"),
    )
    op.create_table(
        "tombstones",
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("business_id", "digest"),
    )
    op.create_table(
        "usage",
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("contact_id", Id, autoincrement=False, nullable=False),
        sa.Column("calls", sa.Integer(), nullable=False),
        sa.Column("usd", sa.Double(), nullable=False),
        sa.Column("minute", Instant, nullable=False),
        sa.Column("minute_calls", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("business_id", "day", "contact_id"),
    )
    op.create_table(
        "users",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("username", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("users_once", "users", ["business_id", "username"], unique=True)
    op.create_table(
        "aliases",
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("alias", sa.Text(), nullable=False),
        sa.Column("contact_id", Id, nullable=False),
        sa.ForeignKeyConstraint(
            ["contact_id"],
            ["contacts.id"],
        ),
        sa.PrimaryKeyConstraint("business_id", "alias"),
    )
    op.create_index(op.f("ix_aliases_contact_id"), "aliases", ["contact_id"])
    op.create_table(
        "bookings",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("contact_id", Id, nullable=False),
        sa.Column("service", sa.Text(), nullable=False),
        sa.Column("resource", sa.Text(), nullable=False),
        sa.Column("starts_at", Instant, nullable=False),
        sa.Column("ends_at", Instant, nullable=False),
        sa.Column("held_until", Instant, nullable=False),
        sa.Column("seats", sa.Integer(), nullable=False),
        sa.Column("guest", sa.Text(), nullable=True),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("confirmed_at", Instant, nullable=True),
        sa.Column("reminded", sa.Integer(), nullable=False),
        sa.Column("attendance", sa.Text(), nullable=True),
        sa.Column("absence_id", Id, nullable=True),
        sa.Column("entry_key", sa.Text(), nullable=True),
        sa.Column("calendar_event", Id, nullable=True),
        sa.Column("created_at", Instant, nullable=False),
        sa.Column("updated_at", Instant, nullable=False),
        sa.ForeignKeyConstraint(
            ["contact_id"],
            ["contacts.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("bookings_by_contact", "bookings", ["contact_id", "ends_at"])
    op.create_index(
        "bookings_by_day",
        "bookings",
        ["business_id", "starts_at", "status", "resource", "attendance", "source", "seats"],
    )
    op.create_index("bookings_by_resource", "bookings", ["business_id", "resource", "starts_at"])
    op.create_index(
        "bookings_once",
        "bookings",
        ["business_id", "entry_key"],
        unique=True,
        sqlite_where=sa.text("entry_key IS NOT NULL"),
        postgresql_where=sa.text("entry_key IS NOT NULL"),
    )
    op.create_index(op.f("ix_bookings_absence_id"), "bookings", ["absence_id"])
    op.create_index(op.f("ix_bookings_calendar_event"), "bookings", ["calendar_event"])
    op.create_table(
        "conversations",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("contact_id", Id, nullable=False),
        sa.Column("channel", sa.Text(), nullable=True),
        sa.Column("to_phone", sa.Text(), nullable=True),
        sa.Column("to_user_id", sa.Text(), nullable=True),
        sa.Column("dialogue", sa.Text(), nullable=False),
        sa.Column("handler", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("summary", sa.Text(), nullable=True),
        sa.Column("flagged_at", Instant, nullable=True),
        sa.Column("announced_at", Instant, nullable=True),
        sa.Column("customer_wrote_at", Instant, nullable=True),
        sa.Column("active_at", Instant, nullable=False),
        sa.Column("last_message_at", Instant, nullable=True),
        sa.Column("paused_at", Instant, nullable=True),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("due_at", Instant, nullable=True),
        sa.Column("withdrawn_through", Id, nullable=False),
        sa.Column("episode_at", Instant, nullable=True),
        sa.Column("episode_marks", sa.Text(), nullable=True),
        sa.Column("lease", sa.Text(), nullable=True),
        sa.Column("lease_until", Instant, nullable=True),
        sa.ForeignKeyConstraint(
            ["contact_id"],
            ["contacts.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("contact_id"),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "conversations_announced",
        "conversations",
        ["business_id", "id"],
        sqlite_where=sa.text("announced_at IS NOT NULL"),
        postgresql_where=sa.text("announced_at IS NOT NULL"),
    )
    op.create_index(
        "conversations_answered",
        "conversations",
        ["business_id", "active_at"],
        sqlite_where=sa.text("handler = 'staff' AND flagged_at IS NULL AND paused_at IS NULL"),
        postgresql_where=sa.text("handler = 'staff' AND flagged_at IS NULL AND paused_at IS NULL"),
    )
    op.create_index(
        "conversations_due",
        "conversations",
        ["business_id", "due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index(
        "conversations_flagged",
        "conversations",
        ["business_id", "last_message_at", "id"],
        sqlite_where=sa.text("flagged_at IS NOT NULL AND handler <> 'waiting'"),
        postgresql_where=sa.text("flagged_at IS NOT NULL AND handler <> 'waiting'"),
    )
    op.create_index(
        "conversations_recent",
        "conversations",
        ["business_id", "last_message_at", "id"],
        sqlite_where=sa.text("flagged_at IS NULL AND last_message_at IS NOT NULL"),
        postgresql_where=sa.text("flagged_at IS NULL AND last_message_at IS NOT NULL"),
    )
    op.create_index(
        "conversations_waiting",
        "conversations",
        ["business_id", "flagged_at", "id"],
        sqlite_where=sa.text("handler = 'waiting'"),
        postgresql_where=sa.text("handler = 'waiting'"),
    )
    op.create_table(
        "passes",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("user_id", Id, nullable=True),
        sa.Column("role", sa.Text(), nullable=True),
        sa.Column("expires_at", Instant, nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"],
            ["users.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("digest"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "waitlist",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("contact_id", Id, nullable=False),
        sa.Column("service", sa.Text(), nullable=False),
        sa.Column("seats", sa.Integer(), nullable=False),
        sa.Column("resource", sa.Text(), nullable=True),
        sa.Column("starts_at", Instant, nullable=False),
        sa.Column("ends_at", Instant, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("held_start", Instant, nullable=True),
        sa.Column("held_resource", sa.Text(), nullable=True),
        sa.Column("due_at", Instant, nullable=True),
        sa.Column("created_at", Instant, nullable=False),
        sa.ForeignKeyConstraint(
            ["contact_id"],
            ["contacts.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_waitlist_contact_id"), "waitlist", ["contact_id"])
    op.create_index("waitlist_ahead", "waitlist", ["business_id", "ends_at"])
    op.create_index(
        "waitlist_due",
        "waitlist",
        ["business_id", "due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_table(
        "messages",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("conversation_id", Id, nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("provider_id", sa.Text(), nullable=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("details", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("written_at", Instant, nullable=False),
        sa.Column("received_at", Instant, nullable=False),
        sa.Column("unanswered", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["conversation_id"],
            ["conversations.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("messages_once", "messages", ["business_id", "provider_id"], unique=True)
    op.create_index("messages_thread", "messages", ["conversation_id", "id"])
    op.create_index("messages_unanswered", "messages", ["conversation_id", "unanswered", "id"])
    op.create_table(
        "questions",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.Column("conversation_id", Id, nullable=True),
        sa.Column("asked_at", Instant, nullable=False),
        sa.ForeignKeyConstraint(["conversation_id"], ["conversations.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("questions_once", "questions", ["business_id", "key"], unique=True)
    op.create_table(
        "timers",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("conversation_id", Id, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("due_at", Instant, nullable=False),
        sa.Column("booking_id", Id, nullable=True),
        sa.Column("subject", Id, nullable=True),
        sa.ForeignKeyConstraint(
            ["conversation_id"],
            ["conversations.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_timers_booking_id"), "timers", ["booking_id"])
    op.create_index("timers_due", "timers", ["business_id", "due_at"])
    op.create_index("timers_of", "timers", ["conversation_id", "due_at"])
    op.create_table(
        "attachments",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("message_id", Id, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("mime_type", sa.Text(), nullable=True),
        sa.Column("data", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(
            ["message_id"],
            ["messages.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("message_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "outbox",
        sa.Column("id", Id, nullable=False),
        sa.Column("business_id", sa.Text(), nullable=False),
        sa.Column("conversation_id", Id, nullable=False),
        sa.Column("message_id", Id, nullable=False),
        sa.Column("dedupe_key", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("payload", sa.Text(), nullable=False),
        sa.Column("question", sa.Integer(), nullable=True),
        sa.Column("booking_id", Id, nullable=True),
        sa.Column("expires_at", Instant, nullable=True),
        sa.Column("announcement", sa.Text(), nullable=True),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("due_at", Instant, nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("failed_attempt", sa.Integer(), nullable=False),
        sa.Column("handed_at", Instant, nullable=True),
        sa.Column("doubted_at", Instant, nullable=True),
        sa.Column("provider_id", sa.Text(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("billed", sa.Boolean(), nullable=True),
        sa.ForeignKeyConstraint(
            ["conversation_id"],
            ["conversations.id"],
        ),
        sa.ForeignKeyConstraint(
            ["message_id"],
            ["messages.id"],
        ),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_outbox_message_id"), "outbox", ["message_id"])
    op.create_index(
        "outbox_due",
        "outbox",
        ["business_id", "due_at"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index("outbox_once", "outbox", ["business_id", "dedupe_key"], unique=True)
    op.create_index(
        "outbox_open",
        "outbox",
        ["conversation_id", "id"],
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    )
    op.create_index("outbox_provider", "outbox", ["business_id", "provider_id"])
    op.create_index("outbox_thread", "outbox", ["conversation_id", "id"])
