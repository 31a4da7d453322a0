"""Questions that no source answered, kept so that the owner can add one."""

from sqlalchemy import select

from atiende.business.text import fold
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import questions

_LONGEST = 500


def record(tx: Tx, conversation: int, text: str) -> None:
    """The same words from many customers are one question, counted."""
    text = text[:_LONGEST]
    key = fold(text).strip("¿?¡!. ")[:_LONGEST]  # folding can lengthen it past an index's limit
    same = select(questions).where(questions.c.business_id == BUSINESS, questions.c.key == key)
    latest = {"conversation_id": conversation, "asked_at": tx.now}
    if row := tx.query(same.with_for_update()).first():
        tx.update(questions, row.id, times=row.times + 1, **latest)
    else:
        tx.insert(questions, key=key, text=text, times=1, **latest)


def newest(tx: Tx, before: int | None, limit: int) -> list[Record]:
    query = select(questions).where(questions.c.business_id == BUSINESS)
    query = query.where(questions.c.id < before) if before else query
    return list(tx.query(query.order_by(questions.c.id.desc()).limit(limit)))


def forget(tx: Tx, question: int) -> None:
    tx.get(questions, question)
    tx.change(questions.delete().where(questions.c.id == question))
