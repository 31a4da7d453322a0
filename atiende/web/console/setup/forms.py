"""What the set-up pages share."""

from collections.abc import AsyncIterator, Mapping
from functools import partial
from typing import Annotated, Any

from babel.units import format_unit
from fastapi import APIRouter, Depends, Form, Request, Response
from starlette.datastructures import FormData

from atiende.business.folder import FILE_NAME
from atiende.business.model import DAY
from atiende.domain.errors import AtiendeError
from atiende.domain.messages import Language
from atiende.runtime.setup.edits import amend_business
from atiende.store.database import NotFound
from atiende.store.revisions import Outdated
from atiende.web.console.pages import go, render
from atiende.web.console.setup import week
from atiende.web.console.setup.mistakes import explain
from atiende.web.console.visitor import Mistake, Owner, Visitor

router = APIRouter(prefix="/setup")


async def _editor(visitor: Owner) -> AsyncIterator[Visitor]:
    await visitor.desk.files.refresh()
    try:
        yield visitor
    except (Mistake, NotFound):
        raise
    except AtiendeError as error:
        status = 409 if isinstance(error, Outdated) else 422
        raise Mistake("setup.bad", status, text=explain(visitor, error)) from None


async def _form(request: Request) -> FormData:
    return await request.form()


Editor = Annotated[Visitor, Depends(_editor)]
Fields = Annotated[FormData, Depends(_form)]
Version = Annotated[int, Form()]  # of the file, when its form was shown
Text = Annotated[str, Form()]


def show(visitor: Visitor, page: str, /, **values: Any) -> Response:
    return render(
        visitor,
        f"setup/{page}.html",
        **{"version": visitor.desk.files.version(FILE_NAME), **values},
        week=week,
        days=week.day_names(visitor.language),
        duration=partial(_duration, visitor.language),
    )


async def save(
    visitor: Visitor,
    patch: Mapping[str, Any],
    version: int,
    note: str,
    then: str = "/setup",
    notice: str = "saved",
) -> Response:
    await amend_business(visitor.desk, patch, version, visitor.name, note)
    return go(then, f"setup.{notice}")


def typed(form: FormData, *names: str) -> dict[str, Any]:
    """An empty field removes its key."""
    return {name: tidy(str(form.get(name, ""))) or None for name in names}


def ticked(form: FormData, *names: str) -> dict[str, Any]:
    return {name: name in form or None for name in names}


def tidy(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\0", "").strip()


def required(text: str | None) -> str:
    if not (text := tidy(text or "")):
        raise Mistake("error.missing")
    return text


def _duration(language: Language, minutes: int) -> str:
    units = (("day", DAY), ("hour", 60), ("minute", 1))
    unit, size = next(one for one in units if minutes % one[1] == 0)
    return format_unit(minutes // size, f"duration-{unit}", locale=language)
