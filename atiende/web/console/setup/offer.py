"""Services and classes, and the staff and rooms that give them."""

import re
from collections.abc import Container, Iterable, Mapping
from itertools import count
from typing import Any, TypeVar

from fastapi import Response

from atiende.business.model import Business
from atiende.business.text import fold
from atiende.business.values import split_names
from atiende.runtime.setup.sheets import check_price
from atiende.store import upkeep
from atiende.web.console.setup import week
from atiende.web.console.setup.forms import (
    Editor,
    Fields,
    Text,
    Version,
    required,
    router,
    save,
    show,
    ticked,
    typed,
)
from atiende.web.console.visitor import Mistake, Visitor

T = TypeVar("T")


@router.get("/services")
async def services(visitor: Editor) -> Response:
    return show(visitor, "services")


@router.get("/service")
async def service(visitor: Editor, key: str = "", group: bool = False) -> Response:
    ahead = await visitor.store.read(upkeep.bookings_ahead, service=key) if key else 0
    one = _find(visitor.business.services, key) if key else None
    return show(visitor, "service", one=one, group=one.is_class if one else group, ahead=ahead)


@router.post("/service")
async def save_service(visitor: Editor, form: Fields, version: Version, key: Text = "") -> Response:
    business = visitor.business
    entry = typed(form, "name", "price", "minutes", "buffer_minutes", "description", "aliases")
    name = required(entry["name"])
    check_price(entry["price"] or "", business)
    entry["aliases"] = split_names(entry["aliases"] or "") or None
    if any(resource.name for resource in business.resources.values()):
        before = business.services[key].resources if key in business.services else ()
        # The order says who is offered first, and the form does not show it.
        chosen = form.getlist("with")
        entry["with"] = sorted(chosen, key=lambda one: (*before, one).index(one))
        if not chosen:
            raise Mistake("setup.needs_someone")
    if "group" in form:
        sessions = [f"{day} {at}" for day, at in week.pairs(form, "day", "at") if at]
        if not sessions:
            raise Mistake("setup.needs_session")
        entry |= typed(form, "seats") | {"sessions": sessions}
    entry |= ticked(form, "ask_party_size")
    patch = {"services": {key or await _new_key(visitor, name, business.services): entry}}
    return await save(visitor, patch, version, f"services:{name}", "/setup/services")


@router.post("/service/remove")
async def remove_service(visitor: Editor, key: Text, version: Version) -> Response:
    name = _find(visitor.business.services, key).name
    patch = {"services": {key: None}}
    return await save(visitor, patch, version, f"services:{name}", "/setup/services", "removed")


@router.get("/staff")
async def staff(visitor: Editor) -> Response:
    return show(visitor, "staff")


@router.get("/resource")
async def resource(visitor: Editor, key: str = "") -> Response:
    ahead = await visitor.store.read(upkeep.bookings_ahead, resource=key) if key else 0
    one = _find(visitor.business.resources, key) if key else None
    return show(visitor, "resource", one=one, ahead=ahead)


@router.post("/resource")
async def save_resource(
    visitor: Editor, form: Fields, version: Version, key: Text = ""
) -> Response:
    business = visitor.business
    entry = typed(form, "name", "aliases", "seats", "calendar") | ticked(form, "calendar_slots")
    name = required(entry["name"])
    entry["aliases"] = split_names(entry["aliases"] or "") or None
    entry["closed"] = week.typed_dates(form)
    entry["hours"] = None
    if "own" in form:
        entry["hours"] = week.typed_hours(form, visitor.language) or {"mon-sun": "closed"}
    # The first to be named takes over from the nameless one, and keeps its bookings.
    nameless = next((one.id for one in business.resources.values() if not one.name), None)
    key = key or nameless or await _new_key(visitor, name, business.resources)
    patch: dict[str, Any] = {"resources": {key: entry}}
    if not nameless:
        classes = [s.id for s in business.services.values() if s.is_class and key in s.resources]
        patch["services"] = _assigned(business, key, {*map(str, form.getlist("gives")), *classes})
    return await save(visitor, patch, version, f"staff:{name}", "/setup/staff")


@router.post("/resource/remove")
async def remove_resource(visitor: Editor, key: Text, version: Version) -> Response:
    name = _find(visitor.business.resources, key).name
    patch = {"resources": {key: None}, "services": _assigned(visitor.business, key, ())}
    return await save(visitor, patch, version, f"staff:{name}", "/setup/staff", "removed")


def _assigned(business: Business, resource: str, gives: Container[str]) -> dict[str, Any]:
    """Says who gives each service. One that names nobody would fall to any newcomer."""
    patch = {}
    for one in business.services.values():
        everyone = dict.fromkeys((*one.resources, resource))
        if not (givers := [key for key in everyone if key != resource or one.id in gives]):
            raise Mistake("setup.only_giver", service=one.name)
        patch[one.id] = {"with": givers}
    return patch


def _find(known: Mapping[str, T], key: str) -> T:
    if key not in known:
        raise Mistake("error.not_found", 404)
    return known[key]


async def _new_key(visitor: Visitor, name: str, present: Iterable[str]) -> str:
    taken = {*present, *await visitor.store.read(upkeep.used_keys)}
    stem = "_".join(re.findall(r"[^\W_]+", fold(name)))[:50] or "item"
    keys = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    return next(key for key in keys if key not in taken)
