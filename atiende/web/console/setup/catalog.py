"""Products, and spreadsheets of anything that can be imported."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import Form, Query, Response, UploadFile

from atiende.runtime.setup import sheets
from atiende.runtime.setup.sheets import Kind
from atiende.store.revisions import digest
from atiende.web.console.pages import go
from atiende.web.console.setup.forms import Editor, Text, Version, required, router, show, tidy
from atiende.web.console.visitor import Mistake

_PAGE = 40


@router.get("/catalog")
async def catalog(visitor: Editor, q: Annotated[str, Query(max_length=200)] = "") -> Response:
    desk = visitor.desk
    version, outside = sheets.table_version(desk, "catalog"), "catalog" in desk.team.adapters
    found = [] if outside else await desk.team.context.knowledge.catalog.search(q, _PAGE + 1)
    shown = {"found": found[:_PAGE], "more": len(found) > _PAGE}
    return show(visitor, "catalog", q=q, outside=outside, version=version, **shown)


@router.post("/catalog")
async def save_product(
    visitor: Editor,
    version: Version,
    name: Text = "",
    sku: Text = "",
    price: Text = "",
    stock: Text = "",
    q: Text = "",
    existing: Annotated[bool, Form()] = False,
) -> Response:
    values = tidy(sku), required(name), tidy(price), tidy(stock)
    if not existing and await sheets.has_product(visitor.desk, required(name)):
        raise Mistake("setup.product_taken", 409)
    await sheets.save_product(visitor.desk, *values, version, visitor.name)
    return go(_search(q), "setup.saved")


@router.post("/catalog/remove")
async def remove_product(
    visitor: Editor, version: Version, name: Text = "", sku: Text = "", q: Text = ""
) -> Response:
    await sheets.drop_product(visitor.desk, tidy(sku), required(name), version, visitor.name)
    return go(_search(q), "setup.removed")


@router.get("/import")
async def choose_sheet(visitor: Editor, kind: Kind = "catalog") -> Response:
    return show(visitor, "import", kind=kind, result=None, done=False)


@router.post("/import")
async def import_sheet(
    visitor: Editor, kind: Annotated[Kind, Form()], file: UploadFile, previewed: Text = ""
) -> Response:
    """It is applied only if this very file was previewed, against what is held now."""
    desk, content = visitor.desk, await file.read()
    version = sheets.table_version(desk, kind)
    seal = f"{kind}:{version}:{digest(content)}"
    done = previewed == seal
    result = await sheets.import_sheet(
        desk, kind, file.filename or "", content, visitor.name, dry_run=not done, version=version
    )
    return show(visitor, "import", kind=kind, result=result, done=done, seal=seal)


def _search(q: str) -> str:
    return f"/setup/catalog?{urlencode({'q': q})}" if q else "/setup/catalog"
