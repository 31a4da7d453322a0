"""The schema. A change here needs a migration; a test compares the two."""

from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    text,
)


class Instant(TypeDecorator[datetime]):
    """Stored in UTC and read back aware, which SQLite does not do by itself."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


Id = BigInteger().with_variant(Integer, "sqlite")
metadata = MetaData()


def _business(*, primary_key: bool = False) -> Column[str]:
    return Column("business_id", Text, nullable=False, primary_key=primary_key)


def _numbered(name: str, *parts: Any) -> Table:
    # Ids appear in send tags and in the API, so SQLite must never reuse one.
    identity = Column("id", Id, primary_key=True)
    return Table(name, metadata, identity, _business(), *parts, sqlite_autoincrement=True)


def _partial(name: str, *columns: str, where: str, unique: bool = False) -> Index:
    return Index(
        name, *columns, unique=unique, sqlite_where=text(where), postgresql_where=text(where)
    )


businesses = Table(
    "businesses",
    metadata,
    _business(primary_key=True),
    Column("kind", Text, nullable=False),  # hosted, folder (served from one) or removed
    Column("name", Text, nullable=False),
    Column("sealed", LargeBinary),  # a hosted business's settings, encrypted
    Column("fingerprint", Text),  # of the settings that a folder's business is served with
    Column("meta_number", Text, unique=True),
    Column("twilio_number", Text, unique=True),
    Column("version", Integer, nullable=False),  # bumped by a change to this row
    Column("revised", Integer, nullable=False),  # bumped by a change to its files
)

contacts = _numbered(
    "contacts",
    Column("name", Text),
    Column("phone", Text),
    Column("timezone", Text),
    Column("email", Text),
    Column("notes", Text),
    Column("stage", Text),  # set for a lead
    Column("interest", Text),
    Column("source", Text),
    Column("key", Text, nullable=False, default=lambda: uuid4().hex),  # names them elsewhere
    Column("crm_id", Text),
    Column("opted_out_at", Instant),
    Column("created_at", Instant, nullable=False),
    _partial("contacts_by_stage", "business_id", "stage", "id", where="stage IS NOT NULL"),
)

aliases = Table(
    "aliases",
    metadata,
    _business(primary_key=True),
    Column("alias", Text, primary_key=True),  # a user id, or the key of a phone number
    Column("contact_id", Id, ForeignKey("contacts.id"), nullable=False, index=True),
)

# With staff, who have had the last word.
ANSWERED = "handler = 'staff' AND flagged_at IS NULL AND paused_at IS NULL"

conversations = _numbered(
    "conversations",
    Column("contact_id", Id, ForeignKey("contacts.id"), nullable=False, unique=True),
    # Replies go where the last message came from, spelled as it came.
    Column("channel", Text),
    Column("to_phone", Text),
    Column("to_user_id", Text),
    Column("dialogue", Text, nullable=False),
    Column("handler", Text, nullable=False),  # bot, waiting (for a person) or staff
    Column("reason", Text),  # why staff should look; it can be set while the bot carries on
    Column("summary", Text),
    Column("flagged_at", Instant),  # set until staff have answered or handed back
    Column("announced_at", Instant),  # when the owner heard of its hand-off, until reminded
    Column("customer_wrote_at", Instant),  # opens the 24-hour window
    Column("active_at", Instant, nullable=False),
    Column("last_message_at", Instant),  # empty for someone who was only entered or imported
    Column("paused_at", Instant),  # set while staff keep it, however long it stays idle
    Column("version", Integer, nullable=False),  # bumped by whatever outdates a running turn
    Column("due_at", Instant),  # set while messages wait for a turn
    Column("withdrawn_through", Id, nullable=False, default=0),  # the bot's last part not to go
    Column("episode_at", Instant),  # when the stretch that the results count as one began
    Column("episode_marks", Text),  # what has been counted of it
    Column("lease", Text),
    Column("lease_until", Instant),
    Column("crashes", Integer, nullable=False, server_default="0"),  # of its turn's processes
    _partial("conversations_announced", "business_id", "id", where="announced_at IS NOT NULL"),
    _partial(
        "conversations_waiting", "business_id", "flagged_at", "id", where="handler = 'waiting'"
    ),
    _partial(
        "conversations_flagged",
        *("business_id", "last_message_at", "id"),
        where="flagged_at IS NOT NULL AND handler <> 'waiting'",
    ),
    _partial(
        "conversations_recent",
        *("business_id", "last_message_at", "id"),
        where="flagged_at IS NULL AND last_message_at IS NOT NULL",
    ),
    _partial("conversations_answered", "business_id", "active_at", where=ANSWERED),
    _partial("conversations_due", "business_id", "due_at", where="due_at IS NOT NULL"),
)

# Retention leaves an empty message of this kind in a conversation that would have none.
EXPIRED = "expired"
UNEXPIRED = f"kind <> '{EXPIRED}'"

messages = _numbered(
    "messages",
    Column("conversation_id", Id, ForeignKey("conversations.id"), nullable=False),
    Column("author", Text, nullable=False),  # customer, bot, staff, or note (never sent)
    Column("provider_id", Text),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("details", JSON(none_as_null=True)),  # tap, media, quoted id, referral, staff name
    Column("written_at", Instant, nullable=False),
    Column("received_at", Instant, nullable=False),
    Column("unanswered", Boolean, nullable=False),
    Index("messages_once", "business_id", "provider_id", unique=True),
    Index("messages_thread", "conversation_id", "id"),
    Index("messages_unanswered", "conversation_id", "unanswered", "id"),
    _partial("messages_by_age", "business_id", "received_at", where=UNEXPIRED),
)

attachments = _numbered(
    "attachments",
    Column("message_id", Id, ForeignKey("messages.id"), nullable=False, unique=True),
    Column("state", Text, nullable=False),  # kept, too_large, lost or expired
    Column("mime_type", Text),  # as we found it, never just as it was declared
    Column("data", LargeBinary),
    _partial("attachments_kept", "business_id", "message_id", where="state = 'kept'"),
)

# A digest of each erased message's provider id.
tombstones = Table(
    "tombstones",
    metadata,
    _business(primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("created_at", Instant),
    Index("tombstones_by_age", "business_id", "created_at"),
)

# When a business was last restored from a backup.
restores = Table(
    "restores", metadata, _business(primary_key=True), Column("at", Instant, nullable=False)
)

# A business has a row while its bot is paused.
pauses = Table(
    "pauses", metadata, _business(primary_key=True), Column("since", Instant, nullable=False)
)

GIVEN_UP = "state IN ('failed', 'unknown') AND due_at IS NULL"

outbox = _numbered(
    "outbox",
    Column("conversation_id", Id, ForeignKey("conversations.id"), nullable=False),
    Column("message_id", Id, ForeignKey("messages.id"), nullable=False, index=True),
    Column("dedupe_key", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("payload", Text, nullable=False),
    Column("question", Integer),  # the number of the question that this part asks
    Column("booking_id", Id),  # a notice is withdrawn when its booking changes
    Column("expires_at", Instant),  # set for a notice, which is never sent after this, or twice
    Column("announcement", Text),  # the words in it that tell of a write
    Column("state", Text, nullable=False),
    Column("due_at", Instant),  # when it next needs a look; empty once settled
    Column("attempts", Integer, nullable=False, default=0),
    Column("failed_attempt", Integer, nullable=False, default=0),  # the last one known to fail
    Column("handed_at", Instant),  # when the provider may first have had it
    Column("doubted_at", Instant),  # when its outcome first became unknown
    Column("provider_id", Text),
    Column("error", Text),
    Column("billed", Boolean),  # set once it has been counted as such
    Column("held_at", Instant),  # set by a restore: it may have gone since the backup
    Index("outbox_once", "business_id", "dedupe_key", unique=True),
    Index("outbox_thread", "conversation_id", "id"),
    Index("outbox_provider", "business_id", "provider_id"),
    _partial("outbox_due", "business_id", "due_at", where="due_at IS NOT NULL"),
    _partial("outbox_open", "conversation_id", "id", where="due_at IS NOT NULL"),
    _partial("outbox_given_up", "business_id", "id", where=GIVEN_UP),
)

questions = _numbered(
    "questions",
    Column("key", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("times", Integer, nullable=False),
    Column("conversation_id", Id, ForeignKey("conversations.id", ondelete="SET NULL")),
    Column("asked_at", Instant, nullable=False),
    Index("questions_once", "business_id", "key", unique=True),
)

errands = _numbered(
    "errands",
    Column("kind", Text, nullable=False),
    Column("lane", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("payload", JSON, nullable=False),
    Column("state", Text, nullable=False),  # pending, running, done or failed
    Column("attempts", Integer, nullable=False),
    Column("error", Text),
    Column("created_at", Instant, nullable=False),
    Column("due_at", Instant),  # empty once settled
    Column("held_at", Instant),  # set by a restore: it may have run since the backup
    Index("errands_by_age", "business_id", "state", "created_at"),
    _partial("errands_due", "business_id", "due_at", where="due_at IS NOT NULL"),
    _partial("errands_open", "business_id", "lane", "id", where="due_at IS NOT NULL"),
)

# One row each, to lock before checking a resource's bookings.
resources = Table(
    "resources",
    metadata,
    _business(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("feed_token", Text),
)

bookings = _numbered(
    "bookings",
    Column("contact_id", Id, ForeignKey("contacts.id"), nullable=False),
    Column("service", Text, nullable=False),
    Column("resource", Text, nullable=False),
    Column("starts_at", Instant, nullable=False),
    Column("ends_at", Instant, nullable=False),
    Column("held_until", Instant, nullable=False),  # the end plus the buffer
    Column("seats", Integer, nullable=False),
    Column("guest", Text),
    Column("status", Text, nullable=False),  # confirmed or cancelled
    Column("source", Text, nullable=False),  # customer, waitlist or staff
    Column("confirmed_at", Instant),  # when the customer said that they would come
    Column("reminded", Integer, nullable=False, default=0),  # how often, since it last moved
    Column("attendance", Text),  # attended or no_show
    Column("absence_id", Id, index=True),  # set while an absence has displaced it
    Column("entry_key", Text),  # of the form that entered it, which may be sent twice
    Column("calendar_event", Id, index=True),  # the one that shows it
    Column("created_at", Instant, nullable=False),
    Column("updated_at", Instant, nullable=False),
    Index("bookings_by_resource", "business_id", "resource", "starts_at"),
    Index("bookings_by_contact", "contact_id", "ends_at"),
    # With all that the agenda and the results count, so that they read no row.
    Index(
        "bookings_by_day",
        *("business_id", "starts_at", "status", "resource", "attendance", "source", "seats"),
    ),
    _partial(
        "bookings_once", "business_id", "entry_key", where="entry_key IS NOT NULL", unique=True
    ),
)

# Time that cannot be booked. A held place has a service and seats, like a booking.
blocks = _numbered(
    "blocks",
    Column("resource", Text, nullable=False),
    Column("starts_at", Instant, nullable=False),
    Column("held_until", Instant, nullable=False),
    Column("source", Text, nullable=False),  # calendar, absence:<id> or waitlist:<id>
    Column("service", Text, nullable=False, default=""),
    Column("seats", Integer, nullable=False, default=0),
    Column("held_for", Id, nullable=False, default=0),  # a contact
    Index("blocks_by_resource", "business_id", "resource", "starts_at"),
    Index("blocks_by_source", "business_id", "source"),
)

calendars = _numbered(
    "calendars",
    Column("name", Text, nullable=False),  # its id in the business file
    Column("poll_at", Instant, nullable=False),
    Column("read_at", Instant),  # when the last good read began
    Column("digest", Text),  # of the blocks that it made
    Column("error", Text),
    Index("calendars_once", "business_id", "name", unique=True),
)

# Our events on those calendars, each as it was last written.
calendar_events = _numbered(
    "calendar_events",
    Column("calendar", Text, nullable=False),
    Column("subject", Text),  # a booking or a session; empty once it is to be deleted
    Column("event_id", Text, nullable=False),
    Column("version", Text),
    Column("starts_at", Instant, nullable=False),
    Column("ends_at", Instant, nullable=False),
    Column("words", Text),  # a digest of its title and description
    Column("pending", Boolean, nullable=False),
    Column("error", Text),
    Index("calendar_events_by_subject", "business_id", "calendar", "subject"),
    Index("calendar_events_by_id", "business_id", "event_id"),
    Index("calendar_events_ahead", "business_id", "calendar", "ends_at"),
    Index("calendar_events_pending", "business_id", "pending"),
)

absences = _numbered(
    "absences",
    Column("resources", JSON, nullable=False),
    Column("starts_at", Instant, nullable=False),
    Column("ends_at", Instant, nullable=False),
    Column("note", Text),
)

waitlist = _numbered(
    "waitlist",
    Column("contact_id", Id, ForeignKey("contacts.id"), nullable=False, index=True),
    Column("service", Text, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("resource", Text),
    Column("starts_at", Instant, nullable=False),
    Column("ends_at", Instant, nullable=False),
    Column("state", Text, nullable=False),  # waiting, offered, booked, missed or left
    Column("held_start", Instant),
    Column("held_resource", Text),
    Column("due_at", Instant),  # when an offer lapses
    Column("created_at", Instant, nullable=False),
    Index("waitlist_ahead", "business_id", "ends_at"),
    _partial("waitlist_due", "business_id", "due_at", where="due_at IS NOT NULL"),
)

timers = _numbered(
    "timers",
    Column("conversation_id", Id, ForeignKey("conversations.id"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("due_at", Instant, nullable=False),
    Column("booking_id", Id, index=True),
    Column("subject", Id),  # a waitlist entry, or the number of an unanswered question
    Index("timers_due", "business_id", "due_at"),
    Index("timers_next", "due_at"),
    Index("timers_of", "conversation_id", "due_at"),
)

# What the model has cost today, for each contact and, under contact 0, for the whole business.
usage = Table(
    "usage",
    metadata,
    _business(primary_key=True),
    Column("day", Date, primary_key=True),
    Column("contact_id", Id, primary_key=True, autoincrement=False),
    Column("calls", Integer, nullable=False),
    Column("usd", Double, nullable=False),
    Column("minute", Instant, nullable=False),
    Column("minute_calls", Integer, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    _business(primary_key=True),
    Column("hour", Instant, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("shard", Integer, primary_key=True, autoincrement=False),
    Column("total", BigInteger, nullable=False),
)

# Something that the owner must mend. Repeats fold into the one open row of their kind.
alerts = _numbered(
    "alerts",
    Column("kind", Text, nullable=False),
    Column("detail", Text, nullable=False),
    Column("times", Integer, nullable=False),
    Column("raised_at", Instant, nullable=False),
    Column("repeated_at", Instant, nullable=False),
    Column("cleared_at", Instant),
    _partial("alerts_open", "business_id", "kind", where="cleared_at IS NULL", unique=True),
)

# When the owner was last told of each topic.
bulletins = _numbered(
    "bulletins",
    Column("topic", Text, nullable=False),
    Column("told_at", Instant, nullable=False),
    Index("bulletins_once", "business_id", "topic", unique=True),
)

# The versions of business.yaml, the catalog, the orders and the documents.
revisions = _numbered(
    "revisions",
    Column("path", Text, nullable=False),  # within the business's folder
    Column("digest", Text),  # empty, like the content, once the file is removed
    Column("author", Text),  # empty for one read from the folder
    Column("note", Text, nullable=False),  # what was changed
    Column("in_folder", Boolean, nullable=False),  # whether the folder has been seen to hold it
    Column("saved_at", Instant, nullable=False),
    Column("content", LargeBinary),  # last, so that SQLite reads the others without it
    Index("revisions_by_path", "business_id", "path", "id"),
    Index("revisions_in_order", "business_id", "id"),
)

users = _numbered(
    "users",
    Column("username", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),  # owner or staff
    Column("password_hash", Text, nullable=False),
    Index("users_once", "business_id", "username", unique=True),
)

passes = _numbered(
    "passes",
    Column("kind", Text, nullable=False),  # login or invitation
    Column("digest", Text, nullable=False, unique=True),
    Column("user_id", Id, ForeignKey("users.id")),
    Column("role", Text),  # of the account that an invitation makes
    Column("expires_at", Instant, nullable=False),
)

login_attempts = _numbered(
    "login_attempts",
    Column("key", Text, nullable=False, index=True),
    Column("at", Instant, nullable=False),
)

# How far a provider's list of messages has been read.
cursors = Table(
    "cursors",
    metadata,
    _business(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("read_until", Instant, nullable=False),
)

# So that one business's lists never walk through another's rows.
for _listed in (contacts, conversations, bookings, waitlist, absences, questions, alerts):
    Index(f"{_listed.name}_listed", _listed.c.business_id, _listed.c.id)
