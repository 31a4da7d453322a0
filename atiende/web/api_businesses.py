"""The operator's API: the installation's businesses."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from atiende.business.amending import read_tree, write_tree
from atiende.business.folder import FILE_NAME
from atiende.runtime.hosting.enrolment import ID, BadBusiness, Registrar, code_named
from atiende.runtime.hosting.inheritance import prefix_of
from atiende.runtime.hosting.installation import Installation
from atiende.settings import given
from atiende.store import accounts
from atiende.store.businesses import Kind
from atiende.store.database import NotFound, Record
from atiende.web.tokens import Bearer, require_token

Text = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]  # which also refuses half an emoji
Id = Annotated[str, Path(pattern=f"^{ID}$")]


class SettingChanges(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    settings: dict[Text, Text | None] = Field({}, description="As in .env; null removes one")


class NewBusiness(SettingChanges):
    id: Text
    files: dict[Text, Text] = Field(max_length=500, description="Each one's text, by its path")


class BusinessView(BaseModel):
    id: str
    name: str
    kind: Kind
    url: str | None
    meta_number: str | None
    twilio_number: str | None
    trouble: str | None = Field(description="Why this process cannot serve it")


class Businesses(BaseModel):
    items: list[BusinessView]
    next: str | None


async def _installation(request: Request, token: Bearer) -> Installation:
    installation: Installation = request.app.state.installation
    require_token(token, ADMIN_TOKEN=installation.settings.admin_token)
    return installation


Ours = Annotated[Installation, Depends(_installation)]
router = APIRouter(prefix="/api/businesses")


@router.get("")
async def list_businesses(
    ours: Ours, after: str = "", limit: Annotated[int, Query(ge=1, le=1000)] = 100
) -> Businesses:
    rows = {row.business_id: row for row in await _registrar(ours).everyone()}
    later = sorted(business for business in rows if business > after)
    views = [_view(ours, rows[business]) for business in later[:limit]]
    return Businesses(items=views, next=views[-1].id if len(later) > limit else None)


@router.post("", status_code=201)
async def add_business(ours: Ours, new: NewBusiness) -> BusinessView:
    files = {path: text.encode() for path, text in new.files.items()}
    if definition := files.get(FILE_NAME):
        if await asyncio.to_thread(code_named, definition):
            raise BadBusiness('Agents and adapters are code: add them with "atiende business add".')
        if "id" not in (tree := read_tree(definition)):
            files[FILE_NAME] = write_tree({"id": new.id} | tree)
    await _registrar(ours).add(new.id, files, given(new.settings))
    return await _changed(ours, new.id)


@router.get("/{business}")
async def show_business(ours: Ours, business: Id) -> BusinessView:
    return _view(ours, await _registrar(ours).find(business))


@router.patch("/{business}")
async def change_business(ours: Ours, business: Id, changes: SettingChanges) -> BusinessView:
    await _registrar(ours).change_settings(business, changes.settings)
    return await _changed(ours, business)


@router.delete("/{business}")
async def remove_business(ours: Ours, business: Id) -> BusinessView:
    await _registrar(ours).remove(business)
    return await _changed(ours, business)


@router.post("/{business}/invitation", status_code=201)
async def invite_owner(ours: Ours, business: Id) -> dict[str, str]:
    if (tenant := await ours.tenant(business)) is None:
        raise NotFound(f'There is no business "{business}".')
    token = await tenant.desk.store.write(accounts.invite, "owner")
    return {"url": f"{tenant.settings.public_url or tenant.prefix}/welcome/{token}"}


def _registrar(ours: Installation) -> Registrar:
    return Registrar(ours.database, ours.settings)


async def _changed(ours: Installation, business: str) -> BusinessView:
    await ours.refresh()
    await ours.settled(business)
    return await show_business(ours, business)


def _view(ours: Installation, row: Record) -> BusinessView:
    business, site = row.business_id, ours.settings.public_url or ""
    return BusinessView(
        id=business,
        name=row.name,
        kind=row.kind,
        url=site + prefix_of(business) if row.kind == "hosted" else None,
        meta_number=row.meta_number,
        twilio_number=row.twilio_number,
        trouble=ours.troubles.get(business, (None,))[0],
    )
