"""HubSpot's contacts, properties and notes."""

from itertools import count

import phonenumbers
from aiohttp import web

from tests.fakes.server import Server, json_body, require

_STANDARD = {"firstname", "lastname", "phone", "mobilephone", "email"}
_SEARCHABLE = {
    "hs_searchable_calculated_phone_number": "phone",
    "hs_searchable_calculated_mobile_number": "mobilephone",
}


class FakeHubSpot(Server):
    token = "fake-hubspot-token"

    def __init__(self):
        super().__init__()
        self.contacts = {}  # id to properties
        self.notes = {}  # id to (contact id, body)
        self.properties = {}
        self.most_properties = 10
        self.lose_answers = []  # the ends of paths whose next write works, but gets no answer
        self.statuses = []  # answered, one each, before any work
        self._searchable = set()  # search lags, so it finds only what `add` put there
        self._ids = count(101)

    @property
    def env(self):
        return {"HUBSPOT_ACCESS_TOKEN": self.token, "HUBSPOT_API_BASE": self.url}

    def add(self, **properties):
        contact = str(next(self._ids))
        self.contacts[contact] = properties
        self._searchable.add(contact)
        return contact

    def routes(self):
        objects, schema = "/crm/objects/2026-09", "/crm/properties/2026-09/contacts"
        table = [
            ("GET", schema + "/{name}", self._property),
            ("POST", schema, self._create_property),
            ("POST", objects + "/contacts/search", self._search),
            ("POST", objects + "/contacts/batch/upsert", self._upsert),
            ("GET", objects + "/contacts", lambda *_: {"results": []}),
            ("GET", objects + "/contacts/{id}", self._contact),
            ("PATCH", objects + "/contacts/{id}", self._patch),
            ("POST", objects + "/notes", self._create_note),
            ("GET", objects + "/notes/{id}", self._note),
        ]
        return [web.route(method, path, self._guarded(handle)) for method, path, handle in table]

    def error_response(self, code, reason):
        return web.json_response({"status": "error", "message": reason}, status=code)

    def _guarded(self, handle):
        async def guarded(request):
            if self.statuses:
                return self.error_response(self.statuses.pop(0), "A scripted error")
            require(request.headers.get("Authorization") == f"Bearer {self.token}", 401, "token")
            body = None if request.method == "GET" else await json_body(request, 400)
            answer = handle(request, body)
            if body and self.lose_answers and request.path.endswith(self.lose_answers[0]):
                self.lose_answers.pop(0)
                request.transport.abort()
            if answer is None:
                return self.error_response(404, "Not found")
            created = handle in (self._create_property, self._create_note)
            return web.json_response(answer, status=201 if created else 200)

        return guarded

    def _property(self, request, _):
        return self.properties.get(request.match_info["name"])

    def _create_property(self, _, body):
        require({"name", "label", "groupName", "type", "fieldType"} <= body.keys(), 400, "fields")
        require(body["name"] not in self.properties, 409, "exists")
        require(len(self.properties) < self.most_properties, 400, "too many properties")
        return self.properties.setdefault(body["name"], body)

    def _by(self, name, value):
        require(self.properties.get(name, {}).get("hasUniqueValue"), 400, "non-unique property")
        return next((id for id, found in self.contacts.items() if found.get(name) == value), None)

    def _store(self, contact, properties):
        require(properties.keys() <= _STANDARD | self.properties.keys(), 400, "unknown property")
        require(all(isinstance(value, str) for value in properties.values()), 400, "not text")
        emails = [found.get("email") for id, found in self.contacts.items() if id != contact]
        require(properties.get("email", 0) not in emails, 409, "Contact already exists.")
        require(contact or properties.keys() & {"email", "firstname", "lastname"}, 400, "no name")
        contact = contact or str(next(self._ids))
        self.contacts.setdefault(contact, {}).update(properties)
        return {"id": contact, "properties": self.contacts[contact]}

    def _upsert(self, _, body):
        results = [
            self._store(self._by(one["idProperty"], one["id"]), one["properties"])
            for one in body["inputs"]
        ]
        return {"status": "COMPLETE", "results": results}

    def _patch(self, request, body):
        contact = request.match_info["id"]
        return self._store(contact, body["properties"]) if contact in self.contacts else None

    def _contact(self, request, _):
        contact = request.match_info["id"]
        if name := request.query.get("idProperty"):
            contact = self._by(name, contact)
        if contact not in self.contacts:
            return None
        found = self._view(contact, request.query.get("properties", "").split(","))
        linked = [{"id": id} for id, (owner, _) in self.notes.items() if owner == contact]
        if linked and request.query.get("associations") == "notes":
            found["associations"] = {"notes": {"results": linked}}
        return found

    def _view(self, contact, names):
        return {"id": contact, "properties": {n: self.contacts[contact].get(n) for n in names if n}}

    def _search(self, _, body):
        require(len(body["filterGroups"]) <= 5, 400, "too many groups")
        filters = [group["filters"][0] for group in body["filterGroups"]]
        known = all(f["propertyName"] in _SEARCHABLE and f["operator"] == "EQ" for f in filters)
        require(known, 400, "an unknown filter")
        results = [
            self._view(contact, body["properties"])
            for contact in self._searchable
            if any(
                _national(self.contacts[contact].get(_SEARCHABLE[f["propertyName"]], ""))
                == f["value"]
                for f in filters
            )
        ]
        return {"total": len(results), "results": results}

    def _create_note(self, _, body):
        [link] = body["associations"]
        require(link["types"][0]["associationTypeId"] == 202, 400, "not note to contact")
        require(
            link["to"]["id"] in self.contacts and body["properties"]["hs_timestamp"], 400, "note"
        )
        require(all(isinstance(v, str) for v in body["properties"].values()), 400, "not text")
        require(len(body["properties"]["hs_note_body"]) <= 65_536, 400, "the note is too long")
        note = str(next(self._ids))
        self.notes[note] = (link["to"]["id"], body["properties"]["hs_note_body"])
        return {"id": note}

    def _note(self, request, _):
        note = self.notes.get(request.match_info["id"])
        return note and {"id": request.match_info["id"], "properties": {"hs_note_body": note[1]}}


def _national(typed):
    """What search matches: the digits as they were typed, without a country code."""
    digits = "".join(filter(str.isdigit, typed))
    code = phonenumbers.parse(typed).country_code if typed.startswith("+") else ""
    return digits.removeprefix(str(code))
