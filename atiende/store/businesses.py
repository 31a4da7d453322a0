"""The installation's businesses. Every process watches these rows, and so needs no restart."""

from collections.abc import Sequence
from typing import Any, Literal

from sqlalchemy import func, select

from atiende.domain.errors import AtiendeError
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import businesses

Kind = Literal["hosted", "folder", "removed"]

_EVERYONE = select(businesses).order_by(businesses.c.business_id)
_OURS = _EVERYONE.where(businesses.c.business_id == BUSINESS)
_CHANGE = businesses.update().where(businesses.c.business_id == BUSINESS)
_STAMP = select(func.sum(businesses.c.version + businesses.c.revised))
_NUMBERS = {"meta_number": "META_PHONE_NUMBER_ID", "twilio_number": "TWILIO_WHATSAPP_FROM"}


class Taken(AtiendeError):
    """The id or the number is another business's."""


def stamp(tx: Tx) -> int:
    """Grows with every change to any business, since no row is ever deleted."""
    return int(tx.query(_STAMP).scalar() or 0)


def everyone(tx: Tx) -> Sequence[Record]:
    return tx.query(_EVERYONE).all()


def ours(tx: Tx, *, lock: bool = False) -> Record | None:
    return tx.query(_OURS.with_for_update() if lock else _OURS).first()


def save(tx: Tx, /, kind: Kind, name: str, **columns: Any) -> None:
    """The optional columns that are not given are emptied."""
    values = dict.fromkeys(("sealed", "fingerprint", *_NUMBERS)) | columns
    values |= {"kind": kind, "name": name}
    for column in _NUMBERS:
        _free_number(tx, column, values[column], kind)
    row = ours(tx, lock=True)
    if row is None:
        tx.insert(businesses, version=1, revised=0, **values)
    elif any(getattr(row, column) != value for column, value in values.items()):
        tx.query(_CHANGE, version=row.version + 1, **values)


def reseal(tx: Tx, sealed: bytes) -> None:
    tx.query(_CHANGE, sealed=sealed)


def note_revised(tx: Tx) -> None:
    tx.query(_CHANGE.values(revised=businesses.c.revised + 1))


def _free_number(tx: Tx, column: str, number: str | None, kind: Kind) -> None:
    others = _EVERYONE.where(businesses.c[column] == number, businesses.c.business_id != BUSINESS)
    if number is None or (holder := tx.query(others).first()) is None:
        return
    if not kind == holder.kind == "folder":
        raise Taken(
            f'That {_NUMBERS[column]} belongs to the business "{holder.business_id}". '
            "A number serves one business."
        )
    # The folder's id was changed, and nothing serves the old one now.
    freed = {column: None, "fingerprint": None, "version": holder.version + 1}
    tx.change(_CHANGE, business=holder.business_id, **freed)
