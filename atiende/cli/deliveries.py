"""`atiende deliveries`."""

from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from textwrap import shorten

from sqlalchemy import Connection, select, union

from atiende.business.folder import FILE_NAME, find_business, load_business
from atiende.cli.installation import existing_database_of
from atiende.store import deliveries
from atiende.store.database import Database, Tx
from atiende.store.deliveries import Delivery, NotRetried
from atiende.store.tables import conversations, errands

_PAGE = 500
_EVERYONE = union(select(conversations.c.business_id), select(errands.c.business_id))


def run_deliveries(name: str, retry: str | None, say: Callable[[str], None]) -> None:
    """For the folder's business or, where there is none, for every business."""
    folder = find_business(name)
    only = load_business(folder).id if (folder / FILE_NAME).exists() else None
    with closing(existing_database_of(name)) as database:
        database.migrate()
        if retry is not None and retry != "all":
            owner = only or database.read(lambda c: deliveries.business_of(_tx(c, ""), retry))
            database.write(lambda c: deliveries.retry(_tx(c, owner or ""), retry))
            say(f"{retry}: queued.")
            return
        businesses = [only] if only else database.read(lambda c: sorted(c.scalars(_EVERYONE)))
        found = False
        for business in businesses:
            for delivery in _given_up(database, business):
                found = True
                say(_retry(database, business, delivery) if retry else _show(business, delivery))
        if not found:
            say("No delivery has failed.")


def _given_up(database: Database, business: str) -> Iterator[Delivery]:
    def page(after: str | None) -> tuple[list[Delivery], str | None]:
        return database.read(lambda c: deliveries.page(_tx(c, business), after, _PAGE))

    found, after = page(None)
    yield from found
    while after:
        found, after = page(after)
        yield from found


def _retry(database: Database, business: str, delivery: Delivery) -> str:
    try:
        database.write(
            lambda c: deliveries.retry(_tx(c, business), delivery.id, even_unknown=False)
        )
    except NotRetried as refusal:
        return f"{delivery.id}: skipped. {refusal}"
    return f"{delivery.id}: queued."


def _show(business: str, delivery: Delivery) -> str:
    when = f"{delivery.created_at:%Y-%m-%d %H:%M} UTC"
    lines = (
        "  ".join((delivery.id, business, delivery.kind, delivery.state, when)),
        delivery.text and f"conversation {delivery.conversation_id}: {shorten(delivery.text, 70)}",
        delivery.error,
        delivery.refusal and f"No retry: {delivery.refusal}",
    )
    return "\n    ".join(filter(None, lines))


def _tx(connection: Connection, business: str) -> Tx:
    return Tx(connection, business, datetime.now(UTC))
