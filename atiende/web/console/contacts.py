"""The contacts, and one person's history and data."""

from typing import Annotated, Any, Literal, get_args

from fastapi import APIRouter, Form, Query, Response
from pydantic import ValidationError

from atiende.business.mistakes import BadValue
from atiende.business.zones import get_zone
from atiende.domain.leads import Stage
from atiende.store import ledger, lists, people, personal, search, tables
from atiende.store.database import Tx
from atiende.web import downloads
from atiende.web.console.pages import go, render
from atiende.web.console.places import places
from atiende.web.console.visitor import Before, Id, Mistake, Owner, Staff
from atiende.web.schemas import ContactChanges

router = APIRouter()


@router.get("/contacts")
async def contacts(
    visitor: Staff,
    q: Annotated[str, Query(max_length=200)] = "",
    stage: Stage | Literal[""] = "",
    before: Before = None,
) -> Response:
    q = q.strip()
    found = await visitor.store.read(people.page, q, stage, before or search.NEWEST)
    return render(
        visitor, "contacts/list.html", found=found, q=q, stage=stage, stages=get_args(Stage)
    )


@router.get("/contacts/{contact}")
async def person(visitor: Staff, contact: Id, before: Before = None) -> Response:
    def read(tx: Tx) -> dict[str, Any]:
        return {
            "person": lists.one(tx, tables.contacts, contact),
            "history": people.history(tx, contact, before),
        }

    found, zones = await visitor.store.read(read), dict(places(visitor.language)["zones"])
    if (own := found["person"].timezone) and own not in zones:
        zones = {own: own.replace("_", " "), **zones}
    return render(visitor, "contacts/person.html", zones=zones, stages=get_args(Stage), **found)


@router.post("/contacts/{contact}")
async def edit(visitor: Staff, contact: Id) -> Response:
    """Only what was changed is saved, so that what the bot learnt meanwhile stays."""
    form = {
        name: str(value).replace("\r\n", "\n").strip() or None
        for name, value in (await visitor.request.form()).items()
    }
    edited = [name for name in ContactChanges.model_fields if name in form]
    changes = {name: form[name] for name in edited if form[name] != form.get(f"was_{name}", "")}
    try:
        ContactChanges.model_validate(changes)
        if zone := changes.get("timezone"):
            changes["timezone"] = get_zone(zone).key
    except (ValidationError, BadValue):
        raise Mistake("error.invalid") from None
    await visitor.store.write(people.edit, visitor.business, contact, changes)
    return go(f"/contacts/{contact}", "nav.saved")


@router.post("/contacts/{contact}/consent")
async def consent(visitor: Staff, contact: Id, opted_out: Annotated[bool, Form()]) -> Response:
    await visitor.store.write(people.set_consent, contact, opted_out)
    return go(f"/contacts/{contact}", "nav.saved")


@router.get("/contacts/{contact}/export")
async def export(visitor: Staff, contact: Id) -> Response:
    return await downloads.data_of(visitor.store, contact)


@router.get("/contacts/{contact}/erase")
async def before_erasing(visitor: Owner, contact: Id) -> Response:
    person, upcoming = await visitor.store.read(
        lambda tx: (tx.get(tables.contacts, contact), ledger.upcoming(tx, contact))
    )
    return render(visitor, "contacts/erase.html", person=person, upcoming=upcoming)


@router.post("/contacts/{contact}/erase")
async def erase(visitor: Owner, contact: Id, sure: Annotated[bool, Form()] = False) -> Response:
    if not sure:
        raise Mistake("contacts.tick_first")
    await visitor.store.write(personal.erase, visitor.business, contact)
    return go("/contacts", "contacts.erased")
