"""The built-in CRM: a lead is a contact that has a stage."""

from typing import Any, get_args

from atiende.domain.effects import SaveLead
from atiende.domain.leads import Lead, Stage
from atiende.store import errands
from atiende.store.database import Tx
from atiende.store.tables import contacts

CRM = errands.CRM
_STAGES = get_args(Stage)
_LONGEST_NOTES = 4000


def save(tx: Tx, contact: int, news: SaveLead) -> None:
    """What a conversation brings adds to a lead, and never sets it back or blanks a field."""
    row = tx.get(contacts, contact)
    stage = None if row.stage == "lost" else row.stage
    notes = row.notes
    if news.notes and news.notes not in (notes or ""):
        notes = f"{notes or ''}\n{news.notes}".strip()
    wanted = {
        "name": news.name or row.name,
        "email": news.email or row.email,
        "interest": news.interest or row.interest,
        "source": row.source or news.source,  # the first ad is the one that brought them
        "notes": notes if len(notes or "") <= _LONGEST_NOTES else row.notes,
        "stage": max(stage or news.stage, news.stage, key=_STAGES.index),
    }
    edit(tx, contact, {key: value for key, value in wanted.items() if value != getattr(row, key)})


def edit(tx: Tx, contact: int, changes: dict[str, Any]) -> None:
    row = tx.get(contacts, contact)
    if changes:
        tx.update(contacts, contact, **changes)
        if changes.get("stage") or row.stage:
            errands.enqueue(tx, CRM, contact, {"contact": contact})


def note(tx: Tx, contact: int, **what: Any) -> None:
    """Tell an outside CRM of a booking or a hand-off."""
    errands.enqueue(tx, CRM, contact, {"contact": contact, "at": tx.now.isoformat(), **what})


def lead_of(tx: Tx, contact: int) -> Lead:
    row = tx.get(contacts, contact)
    fields = ("name", "phone", "email", "interest", "notes", "source", "crm_id")
    return Lead(row.key, row.stage or "new", **{field: getattr(row, field) for field in fields})
