"""Mirrors leads to an outside CRM, with bookings and hand-offs as notes."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter

from atiende.business.model import Business
from atiende.domain.bookings import Slot
from atiende.domain.errands import Errand
from atiende.domain.leads import Crm, Note
from atiende.language.speaker import Speaker
from atiende.store import leads, tables
from atiende.store.database import NotFound, Store

_SLOT = TypeAdapter(Slot)


@dataclass(frozen=True, slots=True)
class CrmMirror:
    store: Store
    business: Business
    crm: Crm

    async def __call__(self, errand: Errand) -> None:
        payload, contact = errand.payload, errand.payload["contact"]
        try:
            lead = await self.store.read(leads.lead_of, contact)
        except NotFound:  # merged into another contact
            return
        crm_id = await self.crm.save_lead(lead)
        if crm_id != lead.crm_id:
            await self.store.write(lambda tx: tx.update(tables.contacts, contact, crm_id=crm_id))
        if "at" in payload:
            text = payload.get("text") or self._booking(payload["change"], payload["slot"])
            at = datetime.fromisoformat(payload["at"])
            await self.crm.add_note(crm_id, Note(errand.key, text, at, errand.attempt > 1))

    def _booking(self, change: str, slot: object) -> str:
        speaker = Speaker(self.business, self.business.language, self.business.zone)
        card = speaker.card(_SLOT.validate_python(slot)).replace("*", "")
        return f"{speaker.say(f'lead.{change}')}\n{card}"
