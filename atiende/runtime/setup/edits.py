"""What an owner can change. The console and the API both call these."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from atiende.business.amending import CODE_KEYS, Tree, amended, read_tree, write_tree
from atiende.business.document import spelling
from atiende.business.folder import FILE_NAME
from atiende.business.text import read_text
from atiende.domain.errors import AtiendeError
from atiende.runtime.desk import Desk
from atiende.runtime.setup import checks, folder
from atiende.store import questions, revisions, tables
from atiende.store.database import NotFound

TEXTS = (".md", ".markdown", ".txt")
_ANSWERS = {"es": "docs/respuestas.md", "pt": "docs/respostas.md", "en": "docs/answers.md"}
_NAME = re.compile(r"\w[\w ,.()&+'-]{0,79}")


class BadEdit(AtiendeError):
    pass


async def business_tree(desk: Desk) -> Tree:
    await desk.files.refresh()
    return read_tree(await desk.files.content(FILE_NAME) or b"")


async def amend_business(
    desk: Desk, patch: Mapping[str, Any], version: int, author: str, note: str = "business"
) -> None:
    if any(spelling(key.strip()) in (*CODE_KEYS, "<<") for key in patch):
        raise BadEdit(f"{', '.join(CODE_KEYS)} can only be changed in {FILE_NAME} itself.")
    before = await business_tree(desk)
    after = amended(before, patch)
    old, new = before.get("name"), after.get("name")
    if isinstance(old, str) and isinstance(new, str) and old != new:
        after = amended(amended(before, _renamed_welcomes(before, old, new)), patch)
    changes = {FILE_NAME: write_tree(after)} if after != before else {}
    await desk.files.save(changes, author, note, {FILE_NAME: version}, check=checks.refuse_twins)


def _renamed_welcomes(tree: Tree, old: str, new: str) -> Tree:
    """A patch. The new name is matched too, in case it holds the old one and is there already."""
    names = "|".join(map(re.escape, sorted((old, new), key=len, reverse=True)))
    patch: Tree = {}
    for key, value in tree.items():
        if key == "welcome" and isinstance(value, str):
            patch[key] = re.sub(rf"(?<![\w{{])(?:{names})(?!\w)", lambda _: new, value)
        elif isinstance(value, dict) and (inner := _renamed_welcomes(value, old, new)):
            patch[key] = inner  # each language's, under "wording"
    return patch


def document_path(desk: Desk, name: str) -> str:
    """Where a document is kept. A new one cannot name a folder, so it stays within docs/."""
    paths = desk.files.paths("documents")
    if f"docs/{name}" in paths:
        return f"docs/{name}"
    is_document = PurePosixPath(name).suffix.lower() in (*TEXTS, ".pdf")
    if not (is_document and _NAME.fullmatch(name) and len(name.encode()) < 200):
        raise BadEdit("A document's name is letters and digits, and ends in .md, .txt or .pdf.")
    # Some file systems ignore case, and would take two such names for one file.
    return next((path for path in paths if path.lower() == f"docs/{name}".lower()), f"docs/{name}")


async def document_text(desk: Desk, path: str) -> str:
    if not (content := await desk.files.content(path)):
        return ""
    with folder.scratch({path: content}) as scratch:
        return read_text(scratch / path)


async def save_document(
    desk: Desk, name: str, content: bytes | None, version: int | None, author: str
) -> None:
    """No content removes it. A `version` of 0 must make a new one, and None replaces any."""
    await desk.files.refresh()
    path = document_path(desk, name)
    exists = path in desk.files.paths("documents")
    if content is None and not exists:
        raise NotFound(f"There is no document {name}.")
    if version == 0 and exists:
        raise BadEdit("There is already a document with this name.")
    await desk.files.save({path: content}, author, "", {path: version} if version else {})


async def answer_question(desk: Desk, number: int, question: str, answer: str, author: str) -> None:
    """It joins a document of answers, under the question as its heading."""
    await desk.files.refresh()
    path = _ANSWERS[desk.business.language]
    based_on = {path: desk.files.version(path)}
    entry = f"## {' '.join(question.split())}\n\n{answer.strip()}\n"
    entry = entry.replace("<!--", "<!")  # a comment would hide every later answer
    text = f"{(await document_text(desk, path)).rstrip()}\n\n{entry}".lstrip()
    forget = partial(questions.forget, question=number)
    await desk.files.save({path: text.encode()}, author, "", based_on, forget)


async def restore(desk: Desk, revision: int, author: str) -> None:
    """An earlier version becomes the newest."""
    await desk.files.refresh()
    row = await desk.store.read(lambda tx: tx.get(tables.revisions, revision))
    if not revisions.has_history(row.path):
        raise BadEdit("Earlier versions of the orders are not kept.")
    based_on, part = {row.path: desk.files.version(row.path)}, folder.part_of(row.path)
    changes: dict[str, bytes | None] = {row.path: row.content}
    if part == "business":
        old, now = read_tree(row.content), await business_tree(desk)
        if any(old.get(key) != now.get(key) for key in CODE_KEYS):
            old = {key: value for key, value in old.items() if key not in CODE_KEYS}
            changes[row.path] = write_tree(old | {k: now[k] for k in CODE_KEYS if k in now})
    elif part in folder.TABLES:  # it may since have gone from CSV to Excel
        changes = dict.fromkeys(desk.files.paths(part)) | changes
    await desk.files.save(changes, author, "restored", based_on, check=checks.refuse_losing_booked)
