"""Cut a business's Markdown, text and PDF files into passages that can be quoted."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from atiende.business.mistakes import BusinessError
from atiende.business.text import read_text
from atiende.domain.knowledge import Passage

PASSAGE_CHARACTERS = 600
MOST_FILES = 500
MOST_MEGABYTES = 20  # of one file
MOST_PAGES = 300  # of one PDF
MOST_CHARACTERS = 5_000_000  # of all files together

_SUFFIXES = frozenset({".md", ".markdown", ".txt", ".pdf"})
_UNSEEN = re.compile(r"\A---\n.*?\n---\n|<!--.*?(?:-->|\Z)", re.DOTALL)
_UNDERLINED = re.compile(r"^(\w.*)\n(?:===+|---+)$", re.MULTILINE)
_HEADING = re.compile(r"#{1,6} +(.+)|\*\*([^*]+)\*\*:?|((?:¿|[PQ]: ).{1,120}\?)")
_RULE = re.compile(r"[-=*_|: ]{3,}")
_TABLE = re.compile(r"^(.*\|.*)\n(?=.*\|)[|: ]*-[-|: ]*\n((?:.*\|.*(?:\n|\Z))+)", re.MULTILINE)
_LINK = re.compile(r"(!?)\[([^\[\]]*)\]\(([^()\s]+)\)")
_ITEM = re.compile(r"[-*•|] |\d+[.)] ")
_SENTENCE_END = re.compile(r"(?<=[.!?]) +(?=[^a-z\d])|(?<=\n)")


def find_documents(folder: Path) -> list[Path]:
    docs = folder / "docs"
    return sorted(
        path
        for path in docs.rglob("*")
        if path.suffix.lower() in _SUFFIXES and path.is_file()
        if not any(part.startswith((".", "~")) for part in path.relative_to(docs).parts)
    )


def read_documents(folder: Path) -> list[Passage]:
    docs, paths = folder / "docs", find_documents(folder)
    if len(paths) > MOST_FILES:
        raise BusinessError(f"{docs}: It holds {len(paths)} documents; the limit is {MOST_FILES}.")
    passages: list[Passage] = []
    characters = 0
    for path in paths:
        text = _text_of(path)
        if (characters := characters + len(text)) > MOST_CHARACTERS:
            raise BusinessError(
                f"{path}: With this file the documents pass {MOST_CHARACTERS:,} characters. "
                "Keep only what customers ask about."
            )
        passages += cut(path.relative_to(docs).as_posix(), text)
    return passages


def _text_of(path: Path) -> str:
    if path.stat().st_size > MOST_MEGABYTES * 2**20:
        raise BusinessError(f"{path}: It is over the limit of {MOST_MEGABYTES} MB. Split it.")
    return _pdf_text(path) if path.suffix.lower() == ".pdf" else read_text(path)


def _pdf_text(path: Path) -> str:
    from pypdf import PdfReader  # slow to import, and most businesses have no PDF

    try:
        pdf = PdfReader(path)
        # A PDF that only restricts printing or copying opens with the empty password.
        if pdf.is_encrypted and not pdf.decrypt(""):
            raise BusinessError(f"{path}: This PDF has a password. Save a copy without one.")
        if len(pdf.pages) > MOST_PAGES:
            raise BusinessError(f"{path}: It is over the limit of {MOST_PAGES} pages. Split it.")
        text = "\n".join(page.extract_text().strip() for page in pdf.pages)
    except BusinessError:
        raise
    except Exception as error:  # pypdf raises all sorts on a damaged file
        raise BusinessError(f"{path}: This PDF cannot be read ({error}). Save it again.") from error
    if not text.strip():
        raise BusinessError(
            f"{path}: This PDF has no text; it looks scanned. Put its words in a .txt or .md file."
        )
    return text


def cut(document: str, text: str) -> Iterator[Passage]:
    for title, lines in _sections(document, text):
        for paragraph in _paragraphs(lines):
            for piece in _pieces(paragraph):
                yield Passage(document, title, piece)


def _sections(document: str, text: str) -> Iterator[tuple[str, list[str]]]:
    text = "\n".join(" ".join(line.split()) for line in text.lstrip("\ufeff").splitlines())
    text = _TABLE.sub(_as_list, text)
    lines = _UNDERLINED.sub(r"# \1", _UNSEEN.sub("", text)).split("\n")
    is_marked = any(line.startswith(("# ", "##")) for line in lines)
    title = re.sub(r"[-_]", " ", Path(document).stem)
    body: list[str] = []
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        marked = _HEADING.fullmatch(line)
        if marked or (not is_marked and _looks_like_a_heading(before, line, after)):
            yield title, body
            title, body = (marked[marked.lastindex or 0] if marked else line).strip("#*: "), []
        elif not _RULE.fullmatch(line):
            body.append(line)
    yield title, body


def _as_list(table: re.Match[str]) -> str:
    """WhatsApp shows no tables, and a row must make sense without its header."""
    header, *rows = (
        [cell.strip() for cell in line.removeprefix("|").split("|")]
        for line in (table[1], *table[2].splitlines())
    )
    listed = ""
    for first, *rest in rows:
        cells = zip(header[1:], rest, strict=False)
        details = (f"{name}: {cell}" if name else cell for name, cell in cells if cell)
        listed += f"• {' · '.join(filter(None, [first, *details]))}\n"
    return listed


def _looks_like_a_heading(before: str, line: str, after: str) -> bool:
    """Text and PDF files mark none: it is a short line, between sentences, that is no sentence."""
    if not line[:1].isupper() or line.endswith((".", ",", ";", "!")) or re.search(r"\d|: ", line):
        return False
    apart = not before or before.endswith((".", "!")) or before.isupper()
    is_short = len(line.split()) <= 5 or line.endswith("?")
    # Short lines one after another are a list.
    leads = len(after) > 30 or after.endswith(".") or line.isupper() or line.endswith(":")
    return is_short and (apart or line.isupper()) and leads and not after[:1].islower()


def _paragraphs(lines: list[str]) -> Iterator[str]:
    """A short section stays whole, so that a rule keeps its exceptions."""
    text = ""
    for before, line in zip(["", *lines], lines, strict=False):
        wrapped = len(before) > 50 and line and not _ITEM.match(line) and before[-1] not in ".:!?"
        text += (" " if wrapped else "\n") + line
    text = _LINK.sub(lambda link: "" if link[1] else f"{link[2]} ({link[3]})", text)
    text = re.sub(r"\n{3,}", "\n\n", text.replace("**", "*")).strip()
    yield from [text] if len(text) <= PASSAGE_CHARACTERS // 2 else re.split(r"(?<!:)\n\n", text)


def _pieces(paragraph: str) -> Iterator[str]:
    piece = ""
    for sentence in _SENTENCE_END.split(paragraph):
        fits = len(sentence) <= PASSAGE_CHARACTERS
        for part in [sentence] if fits else textwrap.wrap(sentence, PASSAGE_CHARACTERS):
            if piece.strip() and len(piece) + len(part) > PASSAGE_CHARACTERS:
                yield piece.strip()
                piece = ""
            piece += part if part.endswith("\n") else f"{part} "
    if piece.strip():
        yield piece.strip()
