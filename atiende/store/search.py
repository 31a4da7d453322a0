"""Finds people and messages, across case and accents. The second migration builds the indexes."""

import re
from collections.abc import Sequence

from sqlalchemy import Table, text

from atiende.business.text import fold
from atiende.store.database import Tx
from atiende.store.tables import contacts, messages

NEWEST = 2**63 - 1
_MOST_WORDS = 8
_PHONE = re.compile(r"[\d\s()+.-]+")
_SUBSCRIBER = 8  # the last digits, which every spelling of a number shares
_RECENT = 20_000  # rows
_MERGED_PAGES = 100

_SQLITE = """
SELECT t.id FROM {0}_search CROSS JOIN {0} t ON t.id = {0}_search.rowid
WHERE {0}_search MATCH :words AND {0}_search.rowid < :before AND t.business_id = :business
ORDER BY {0}_search.rowid DESC LIMIT :most"""
_POSTGRES_RECENT = """
SELECT id FROM (
    SELECT id, business_id, {0}_search FROM {0} WHERE id < :before ORDER BY id DESC LIMIT {1}
) t WHERE {0}_search @@ (SELECT to_tsquery('simple', :words)) AND business_id = :business
ORDER BY id DESC LIMIT :most"""
_POSTGRES_ALL = """
WITH found AS MATERIALIZED (
    SELECT id, business_id FROM {0} WHERE {0}_search @@ (SELECT to_tsquery('simple', :words))
) SELECT id FROM found WHERE id < :before AND business_id = :business
ORDER BY id DESC LIMIT :most"""


def people(tx: Tx, query: str, most: int, before: int = NEWEST) -> Sequence[int]:
    """Contacts by name, e-mail or any run of their phone's digits, newest first."""
    if _PHONE.fullmatch(query):
        query = re.sub(r"\D", "", query)[-_SUBSCRIBER:]
    return _find(tx, contacts, query, most, before)


def said(tx: Tx, query: str, most: int, before: int = NEWEST) -> Sequence[int]:
    """Messages, notes and transcripts, newest first."""
    return _find(tx, messages, query, most, before)


def words_of(query: str) -> list[str]:
    """Only letters and digits, so that nothing typed is taken for a search operator."""
    return re.findall(r"[^\W_]+", fold(query))[:_MOST_WORDS]


def purge(tx: Tx) -> None:
    """FTS5 keeps a deleted row's words until its index is merged."""
    if tx.connection.dialect.name == "sqlite":
        for index in ("contacts_search", "messages_search"):
            tx.change(text(f"INSERT INTO {index}({index}) VALUES ('optimize')"))


def purge_a_little(tx: Tx, *, first: bool = False) -> bool:
    """The merge of the messages' index, in short steps. Return whether there may be more to do."""
    if tx.connection.dialect.name != "sqlite":
        return False
    changes = text("SELECT total_changes()")
    before = tx.query(changes).scalar_one()
    # A negative number of pages begins a merge of the whole index, and a positive one goes on.
    merge = text("INSERT INTO messages_search(messages_search, rank) VALUES ('merge', :pages)")
    tx.change(merge, pages=-_MERGED_PAGES if first else _MERGED_PAGES)
    return bool(tx.query(changes).scalar_one() - before > 1)


def _find(tx: Tx, table: Table, query: str, most: int, before: int) -> Sequence[int]:
    """Rows that hold every word, or a longer one that starts with it."""

    def run(statement: str, words: str) -> Sequence[int]:
        filled = text(statement.format(table.name, _RECENT))
        return tx.query(filled, words=words, before=before, most=most).scalars().all()

    words = words_of(query)
    if not words:
        return []
    if tx.connection.dialect.name == "sqlite":
        return run(_SQLITE, " ".join(f'"{word}"{"*" * (len(word) > 1)}' for word in words))
    # GIN gives every match, in no order. A common word fills a page sooner from the newest rows.
    wanted = " & ".join(f"'{word}'{':*' * (len(word) > 1)}" for word in words)
    recent = run(_POSTGRES_RECENT, wanted)
    return recent if len(recent) == most else run(_POSTGRES_ALL, wanted)
