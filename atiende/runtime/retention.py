"""Deletes what a business no longer keeps, in batches short enough for replies to pass between."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime, time, timedelta

import structlog
from sqlalchemy import ColumnElement, Table, true

from atiende.settings import Settings
from atiende.store import retention, search, tables
from atiende.store.database import Record, Store, Tx

log = structlog.get_logger()


async def apply_retention(store: Store, settings: Settings) -> None:
    """It may be cancelled at any point, and several processes may run it at once."""
    # Whole days, so that the search index is rewritten once a day and not at every call.
    today = datetime.combine(store.clock().astimezone(UTC), time(), UTC)
    texts_before, media_before = (
        today - timedelta(days=days) if days else None
        for days in (settings.message_retention_days, settings.media_retention_days)
    )
    # A message's file goes first, in the smaller batches that its size calls for.
    files_before = max(filter(None, (texts_before, media_before)), default=None)
    files = await _remove(store, retention.old_files, retention.remove_files, files_before)
    texts = await _remove(store, retention.old_messages, retention.remove_messages, texts_before)
    for table, old in await store.read(retention.leftovers, texts_before):
        await _remove_rows(store, table, old)
    if texts:
        await _purge_words(store)
    if files or texts:
        log.info("retention_applied", business=store.business, messages=texts, files=files)


async def erase_business(store: Store) -> None:
    """Its row among the businesses stays, so that every process sees it go."""
    for table in reversed(tables.metadata.sorted_tables):
        if table is not tables.businesses:
            await _remove_rows(store, table, true())
    await _purge_words(store)
    await store.write(search.purge)  # for the contacts' index, which is small


async def _remove_rows(store: Store, table: Table, old: ColumnElement[bool]) -> None:
    while keys := await store.read(retention.keys_of, table, old):
        await store.write(retention.remove_rows, table, old, keys)


async def _purge_words(store: Store) -> None:
    more = await store.write(search.purge_a_little, first=True)
    while more:
        more = await store.write(search.purge_a_little)


async def _remove(
    store: Store,
    find: Callable[[Tx, datetime, Record | None], Sequence[Record]],
    remove: Callable[[Tx, Sequence[Record]], None],
    before: datetime | None,
) -> int:
    count, last = 0, None
    while before and (batch := await store.read(find, before, last)):
        await store.write(remove, batch)
        count, last = count + len(batch), batch[-1]
    return count
