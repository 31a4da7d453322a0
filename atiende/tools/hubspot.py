"""HubSpot as a `Crm`. It has no idempotency key, so every write is keyed or read back."""

import asyncio
from html import escape
from typing import Any

import phonenumbers
import structlog
from aiohttp import ClientSession

from atiende.domain.errands import GiveUp, TryLater
from atiende.domain.leads import Lead, Note
from atiende.domain.phones import phone_key, spellings
from atiende.tools.http import Answer, JsonService

log = structlog.get_logger()

_KEY, _SUMMARY = "atiende_key", "atiende_lead"
_PROPERTIES: dict[str, dict[str, Any]] = {
    _KEY: {"label": "Atiende key", "fieldType": "text", "hasUniqueValue": True},
    _SUMMARY: {"label": "Atiende lead", "fieldType": "textarea"},
}
_READ = ("firstname", "lastname", "phone", "mobilephone", "email", _KEY)
_SEARCHABLE = ("hs_searchable_calculated_phone_number", "hs_searchable_calculated_mobile_number")
_NOTES_READ_BACK = 25


class HubSpot:
    def __init__(self, http: ClientSession, *, token: str, api_base: str, version: str) -> None:
        self._service = JsonService(http, "HubSpot", "HUBSPOT_ACCESS_TOKEN and its scopes")
        self._headers = {"Authorization": f"Bearer {token}"}
        self._objects = f"{api_base}/crm/objects/{version}"
        self._schema = f"{api_base}/crm/properties/{version}/contacts"
        self._has_summary: bool | None = None
        self._setting_up = asyncio.Lock()

    async def save_lead(self, lead: Lead) -> str:
        has_summary = await self._set_up()
        found = await self._find(lead)
        properties = self._properties(lead, found["properties"] if found else {}, has_summary)
        answer = await self._write(lead, found, properties)
        if answer is None and "email" in properties:
            # Perhaps it is another contact's. Nobody has verified it, so the two are not joined.
            del properties["email"]
            answer = await self._write(lead, found, properties)
        if answer is None:
            raise self._parked(
                "HubSpot refused a contact. Check the account's required fields and limits."
            )
        return answer

    async def add_note(self, crm_id: str, note: Note) -> None:
        reference = f"Atiende {note.key}"
        if note.repeat and await self._has_note(crm_id, reference):
            return
        body = "<br>".join([*escape(note.text).splitlines(), reference])
        link = {"associationCategory": "HUBSPOT_DEFINED", "associationTypeId": 202}
        milliseconds = str(int(note.at.timestamp() * 1000))
        created = {
            "properties": {"hs_timestamp": milliseconds, "hs_note_body": body},
            "associations": [{"to": {"id": crm_id}, "types": [link]}],
        }
        answer = await self._call("POST", f"{self._objects}/notes", json=created, expect=(400,))
        if answer.status == 400:
            raise self._parked("HubSpot refused a note. Check the account's required fields.")

    async def check(self) -> None:
        """Only reads, so a missing scope to write goes unseen."""
        await self._call("GET", f"{self._objects}/contacts", params={"limit": "1"})
        await self._call("GET", f"{self._schema}/{_KEY}", expect=(404,))

    async def _set_up(self) -> bool:
        """Whether the account had room for the summary's property."""
        async with self._setting_up:
            if self._has_summary is None:
                if not await self._ensure_property(_KEY):
                    raise self._parked(
                        f"HubSpot refused the property {_KEY}. Free a custom property."
                    )
                self._has_summary = await self._ensure_property(_SUMMARY)
            return self._has_summary

    async def _ensure_property(self, name: str) -> bool:
        if (await self._call("GET", f"{self._schema}/{name}", expect=(404,))).status != 404:
            return True
        wanted = {"name": name, "groupName": "contactinformation", "type": "string"}
        made = await self._call(
            "POST", self._schema, json=wanted | _PROPERTIES[name], expect=(400, 409)
        )
        return made.status != 400  # 409: another worker has just made it

    async def _find(self, lead: Lead) -> dict[str, Any] | None:
        """By its id, by our key, and only then by phone, since search lags behind writes."""
        fields = {"properties": ",".join(_READ)}
        for name, query in ((lead.crm_id, fields), (lead.key, fields | {"idProperty": _KEY})):
            if name:
                url = f"{self._objects}/contacts/{name}"
                answer = await self._call("GET", url, params=query, expect=(404,))
                if answer.status != 404:
                    return answer.body
        return await self._adopt(lead.phone) if lead.phone else None

    async def _adopt(self, phone: str) -> dict[str, Any] | None:
        """A contact that the business already has, if exactly one has this number."""
        key = phone_key(phone)
        ours = _parsed(key, None)
        if ours is None:
            return None
        nationals = [spelled.removeprefix(f"+{ours.country_code}") for spelled in spellings(key)]
        groups = [
            {"filters": [{"propertyName": name, "operator": "EQ", "value": national}]}
            for name in _SEARCHABLE
            for national in nationals
        ]
        query = {"filterGroups": groups, "properties": _READ, "limit": 10}
        answer = await self._call(
            "POST", f"{self._objects}/contacts/search", json=query, expect=(400,)
        )
        if answer.status == 400:
            log.warning("hubspot_search_refused")  # contacts that it already has are not adopted
        region = phonenumbers.region_code_for_country_code(ours.country_code or 0)
        same = [
            result
            for result in answer.body.get("results", ())
            if not result["properties"].get(_KEY)
            and key in (_key(result["properties"].get(f), region) for f in ("phone", "mobilephone"))
        ]
        return same[0] if len(same) == 1 else None

    def _properties(self, lead: Lead, present: dict[str, Any], has_summary: bool) -> dict[str, str]:
        """Writes overwrite, so what staff may have edited there is only ever filled in."""
        first, _, last = (lead.name or lead.phone or "WhatsApp").partition(" ")
        named = present.get("firstname") not in (None, "", lead.phone, "WhatsApp")
        wanted = {} if named or present.get("lastname") else {"firstname": first, "lastname": last}
        for field, value in (("phone", lead.phone), ("email", lead.email)):
            if value and not present.get(field):
                wanted[field] = value
        if has_summary:
            facts = ("stage", "interest", "email", "source", "notes")
            lines = (f"{fact}: {getattr(lead, fact)}" for fact in facts if getattr(lead, fact))
            wanted[_SUMMARY] = "\n".join(lines)
        return {field: value for field, value in wanted.items() if value} | {_KEY: lead.key}

    async def _write(
        self, lead: Lead, found: dict[str, Any] | None, properties: dict[str, str]
    ) -> str | None:
        """The contact's id, or None if HubSpot refuses these values."""
        contacts, refusals = f"{self._objects}/contacts", (400, 409)
        if found:
            url, change = f"{contacts}/{found['id']}", {"properties": properties}
            answer = await self._call("PATCH", url, json=change, expect=refusals)
            return None if answer.status in refusals else str(found["id"])
        upsert = {"inputs": [{"idProperty": _KEY, "id": lead.key, "properties": properties}]}
        answer = await self._call("POST", f"{contacts}/batch/upsert", json=upsert, expect=refusals)
        results = answer.body.get("results")
        return str(results[0]["id"]) if results and not answer.body.get("errors") else None

    async def _has_note(self, crm_id: str, reference: str) -> bool:
        url = f"{self._objects}/contacts/{crm_id}"
        contact = (await self._call("GET", url, params={"associations": "notes"})).body
        linked = contact.get("associations", {}).get("notes", {}).get("results", ())
        for note in sorted({int(link["id"]) for link in linked}, reverse=True)[:_NOTES_READ_BACK]:
            url, query = f"{self._objects}/notes/{note}", {"properties": "hs_note_body"}
            body = (await self._call("GET", url, params=query, expect=(404,))).body
            if reference in (body.get("properties", {}).get("hs_note_body") or ""):
                return True
        return False

    async def _call(self, method: str, url: str, **request: Any) -> Answer:
        try:
            return await self._service.call(method, url, headers=self._headers, **request)
        except GiveUp as refusal:
            mend = f"Check HUBSPOT_API_BASE, HUBSPOT_API_VERSION, and that {_KEY} is unique."
            raise self._parked(f"{refusal} {mend}") from None

    def _parked(self, detail: str) -> TryLater:
        """Nothing is lost while the owner mends the account."""
        self._has_summary = None  # the cause may be that one of our properties was deleted
        return TryLater(detail, 600, needs_owner=True)


def _key(typed: str | None, region: str | None) -> str | None:
    if number := _parsed(typed, region):
        return phone_key(phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164))
    return None


def _parsed(typed: str | None, region: str | None) -> phonenumbers.PhoneNumber | None:
    try:
        return phonenumbers.parse(typed or "", region)
    except phonenumbers.NumberParseException:
        return None
