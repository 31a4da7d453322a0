"""The versions of the business's files. The newest of each path is the one in use."""

from collections.abc import Iterable, Mapping
from hashlib import sha256

from sqlalchemy import bindparam, func, select

from atiende.domain.errors import AtiendeError
from atiende.store import businesses
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import revisions

KEPT = 30  # of each file

Changes = Mapping[str, bytes | None]  # by path; None removes the file
Heads = Mapping[str, Record]

_OURS = revisions.c.business_id == BUSINESS
_FACTS = select(*(column for column in revisions.c if column.name != "content")).where(_OURS)
_LATEST = select(func.max(revisions.c.id)).where(_OURS)
_NEWEST = _LATEST.group_by(revisions.c.path).correlate(None)
_HEADS = _FACTS.where(revisions.c.id.in_(_NEWEST))
_BASES = _FACTS.where(revisions.c.id.in_(_NEWEST.where(revisions.c.in_folder)))
_OF_PATH = _FACTS.where(revisions.c.path == bindparam("path")).order_by(revisions.c.id.desc())


class Outdated(AtiendeError):
    def __init__(self) -> None:
        super().__init__("Someone else saved first. Read it again, and repeat the change.")


def digest(content: bytes | None) -> str | None:
    return None if content is None else sha256(content).hexdigest()


def has_history(path: str) -> bool:
    """Orders name customers, and what is taken out of them must not live on."""
    return not path.lower().startswith("orders.")


def latest(tx: Tx) -> int:
    return tx.query(_LATEST).scalar() or 0


def heads(tx: Tx) -> Heads:
    return {row.path: row for row in tx.query(_HEADS)}


def bases(tx: Tx) -> Heads:
    """The last version of each file that the folder is known to have held."""
    return {row.path: row for row in tx.query(_BASES)}


def content(tx: Tx, revision: int) -> bytes | None:
    found: bytes | None = tx.get(revisions, revision).content
    return found


def history(tx: Tx, before: int | None, limit: int) -> list[Record]:
    query = _FACTS.order_by(revisions.c.id.desc()).limit(limit)
    return list(tx.query(query.where(revisions.c.id < before) if before else query))


def of_path(tx: Tx, path: str) -> list[Record]:
    return list(tx.query(_OF_PATH, path=path))


def add(tx: Tx, changes: Changes, author: str | None, note: str, after: int) -> Heads:
    """With no author, they come from the folder. They were checked against version `after`."""
    tx.take_turns("revisions")
    if latest(tx) != after:
        raise Outdated
    for path, data in changes.items():
        facts = {"author": author, "note": note, "in_folder": author is None, "saved_at": tx.now}
        tx.insert(revisions, path=path, content=data, digest=digest(data), **facts)
        _prune(tx, path)
    businesses.note_revised(tx)
    return heads(tx)


def mark_in_folder(tx: Tx, numbers: Iterable[int]) -> None:
    for number in numbers:
        tx.update(revisions, number, in_folder=True)


def _prune(tx: Tx, path: str) -> None:
    rows = of_path(tx, path)
    base = next((row for row in rows if row.in_folder), None)
    kept = KEPT if has_history(path) else 1
    if old := [row.id for row in rows[kept:] if row is not base]:
        tx.change(revisions.delete().where(revisions.c.id.in_(old)))
    if base and base is not rows[0] and not has_history(path):
        tx.update(revisions, base.id, content=None)  # the conflict check needs only its digest
