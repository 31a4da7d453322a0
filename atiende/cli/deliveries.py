"""`atiende deliveries`."""

from collections.abc import Callable, Iterator
from textwrap import shorten

from sqlalchemy import select, union

from atiende.business.folder import FILE_NAME, find_business, load_business
from atiende.runtime.databases import existing_url, migrated, unit
from atiende.store import deliveries
from atiende.store.database import Database
from atiende.store.deliveries import Delivery, NotRetried
from atiende.store.tables import conversations, errands

_PAGE = 500
_EVERYONE = union(select(conversations.c.business_id), select(errands.c.business_id))


def run_deliveries(name: str, retry: str | None, say: Callable[[str], None]) -> None:
    """For the folder's business or, where there is none, for every business."""
    folder = find_business(name)
    only = load_business(folder).id if (folder / FILE_NAME).exists() else None
    with migrated(existing_url(name)) as database:
        if retry is not None and retry != "all":
            owner = only or database.read(unit("", deliveries.business_of, retry))
            database.write(unit(owner or "", deliveries.retry, retry))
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
        return database.read(unit(business, deliveries.page, after, _PAGE))

    found, after = page(None)
    yield from found
    while after:
        found, after = page(after)
        yield from found


def _retry(database: Database, business: str, delivery: Delivery) -> str:
    try:
        database.write(unit(business, deliveries.retry, delivery.id, even_unknown=False))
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
