"""What the desk answers from, and the questions that it could not answer."""

import re
from pathlib import PurePosixPath
from unicodedata import normalize
from urllib.parse import quote

from fastapi import Response, UploadFile

from atiende.runtime.setup import edits
from atiende.store import questions
from atiende.web.console.pages import go
from atiende.web.console.setup.forms import Editor, Text, Version, required, router, show
from atiende.web.console.visitor import Before, Id, Mistake, Visitor

_PAGE = 30
_LONGEST_EDITED = 100_000  # characters; a form's field holds a megabyte once it is encoded


@router.get("/documents")
async def documents(visitor: Editor) -> Response:
    files = visitor.desk.files
    return show(visitor, "documents", found=[files.heads[p] for p in files.paths("documents")])


@router.get("/document")
async def document(visitor: Editor, name: str = "") -> Response:
    if not name:
        return show(visitor, "document", name="", text="", version=0)
    path = _existing(visitor, name)
    version, text = visitor.desk.files.version(path), None
    if path.lower().endswith(edits.TEXTS):
        text = await edits.document_text(visitor.desk, path)
        text = text if len(text) <= _LONGEST_EDITED else None
    return show(visitor, "document", name=name, text=text, version=version)


@router.get("/document/download")
async def download(visitor: Editor, name: str) -> Response:
    content = await visitor.desk.files.content(_existing(visitor, name))
    saved_as = f"attachment; filename*=UTF-8''{quote(PurePosixPath(name).name, safe='')}"
    return Response(content, 200, {"Content-Disposition": saved_as}, "application/octet-stream")


@router.post("/document")
async def save_document(
    visitor: Editor, version: Version, name: Text = "", title: Text = "", text: Text = ""
) -> Response:
    name = name or _file_name(required(title), ".md")
    content = f"{required(text)}\n".encode()
    await edits.save_document(visitor.desk, name, content, version, visitor.name)
    return go("/setup/documents", "setup.saved")


@router.post("/document/upload")
async def upload(visitor: Editor, file: UploadFile) -> Response:
    given = PurePosixPath(file.filename or "")
    if given.suffix.lower() in (".doc", ".docx", ".odt", ".pages", ".rtf"):
        raise Mistake("setup.save_as_pdf", 422)
    held = {normalize("NFC", path): path for path in visitor.desk.files.paths("documents")}
    same = held.get(normalize("NFC", f"docs/{given}"), "").removeprefix("docs/")
    name = same or _file_name(given.stem, given.suffix.lower())
    await edits.save_document(visitor.desk, name, await file.read(), None, visitor.name)
    return go("/setup/documents", "setup.saved")


@router.post("/document/remove")
async def remove(visitor: Editor, name: Text, version: Version) -> Response:
    await edits.save_document(visitor.desk, name, None, version, visitor.name)
    return go("/setup/documents", "setup.removed")


@router.get("/questions")
async def unanswered(visitor: Editor, before: Before = None) -> Response:
    found = await visitor.store.read(questions.newest, before, _PAGE + 1)
    return show(visitor, "questions", found=found[:_PAGE], more=len(found) > _PAGE)


@router.post("/questions/{number}/answer")
async def answer(visitor: Editor, number: Id, question: Text = "", answer: Text = "") -> Response:
    desk = visitor.desk
    await edits.answer_question(desk, number, required(question), required(answer), visitor.name)
    return go("/setup/questions", "setup.answered")


@router.post("/questions/{number}/dismiss")
async def dismiss(visitor: Editor, number: Id) -> Response:
    await visitor.store.write(questions.forget, number)
    return go("/setup/questions", "setup.dismissed")


def _existing(visitor: Visitor, name: str) -> str:
    if f"docs/{name}" not in visitor.desk.files.paths("documents"):
        raise Mistake("error.not_found", 404)
    return f"docs/{name}"


def _file_name(title: str, ending: str) -> str:
    return " ".join(re.findall(r"\w[\w-]*", normalize("NFC", title)))[:60].strip() + ending
