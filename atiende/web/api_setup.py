"""The JSON API's set-up paths. Each calls what the console's page calls."""

from dataclasses import asdict
from datetime import datetime
from typing import Annotated, Any

from fastapi import Body, Query, Request
from pydantic import BaseModel, Field, StringConstraints

from atiende.business.folder import FILE_NAME
from atiende.runtime.doctor import examine
from atiende.runtime.setup import edits, sheets
from atiende.runtime.setup.sheets import Kind
from atiende.store import questions, revisions
from atiende.web.api_base import Id, TheDesk, api_router
from atiende.web.schemas import LARGEST_ID, Name
from atiende.web.tenants import tenant_of

AUTHOR = "API"

router = api_router()
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=16_000)]
Short = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Content = Annotated[bytes, Body(media_type="application/octet-stream")]


class BusinessFile(BaseModel):
    version: int
    business: dict[str, Any] = Field(description="The keys of business.yaml")


class Product(BaseModel):
    name: Name
    sku: Short = ""
    price: Short = ""
    stock: Short = ""


class Answer(BaseModel):
    question: Words
    answer: Words


class Revision(BaseModel):
    id: int
    path: str
    digest: str | None = Field(description="Null if the file was removed")
    author: str | None = Field(description="Null if it came from the folder")
    saved_at: datetime


@router.get("/setup/business")
async def get_business(desk: TheDesk) -> BusinessFile:
    await desk.files.refresh()
    version = desk.files.version(FILE_NAME)
    return BusinessFile(version=version, business=await edits.business_tree(desk))


@router.patch("/setup/business")
async def amend_business(desk: TheDesk, patch: BusinessFile) -> BusinessFile:
    """A merge patch: null removes a key, and `hours` is replaced whole."""
    await edits.amend_business(desk, patch.business, patch.version, AUTHOR)
    return await get_business(desk)


@router.put("/setup/documents/{name:path}", status_code=204)
async def save_document(desk: TheDesk, name: str, content: Content) -> None:
    await edits.save_document(desk, name, content, None, AUTHOR)


@router.delete("/setup/documents/{name:path}", status_code=204)
async def remove_document(desk: TheDesk, name: str) -> None:
    await edits.save_document(desk, name, None, None, AUTHOR)


@router.post("/setup/products", status_code=204)
async def save_product(desk: TheDesk, one: Product) -> None:
    await sheets.save_product(desk, one.sku, one.name, one.price, one.stock, None, AUTHOR)


@router.delete("/setup/products", status_code=204)
async def remove_product(desk: TheDesk, sku: Short = "", name: Short = "") -> None:
    await sheets.drop_product(desk, sku, name, None, AUTHOR)


@router.post("/setup/imports/{kind}")
async def import_sheet(
    desk: TheDesk, kind: Kind, content: Content, name: str = "sheet.csv", dry_run: bool = False
) -> dict[str, Any]:
    return asdict(await sheets.import_sheet(desk, kind, name, content, AUTHOR, dry_run=dry_run))


@router.get("/setup/revisions")
async def list_revisions(
    desk: TheDesk, before: Annotated[int | None, Query(ge=1, le=LARGEST_ID)] = None
) -> list[Revision]:
    found = await desk.store.read(revisions.history, before, 100)
    return [Revision.model_validate(row, from_attributes=True) for row in found]


@router.post("/setup/revisions/{revision}/restore", status_code=204)
async def restore_revision(desk: TheDesk, revision: Id) -> None:
    await edits.restore(desk, revision, AUTHOR)


@router.post("/setup/use-file", status_code=204)
async def use_file(desk: TheDesk, path: str) -> None:
    await desk.files.prefer_file(path)


@router.post("/setup/checks")
async def check_connections(desk: TheDesk, request: Request) -> list[dict[str, str]]:
    findings = await examine(tenant_of(request).settings, desk.team if desk.effects else None)
    return [{"subject": subject, **finding._asdict()} for subject, finding in findings]


@router.post("/questions/{number}/answer", status_code=204)
async def answer_question(desk: TheDesk, number: Id, given: Answer) -> None:
    await edits.answer_question(desk, number, given.question, given.answer, AUTHOR)


@router.delete("/questions/{number}", status_code=204)
async def dismiss_question(desk: TheDesk, number: Id) -> None:
    await desk.store.write(questions.forget, number)
