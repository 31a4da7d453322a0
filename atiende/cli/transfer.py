"""`atiende import` and `atiende export`."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from atiende.business.folder import find_business, load_business
from atiende.business.mistakes import suggest
from atiende.business.model import Business
from atiende.business.tables.layouts import LAYOUTS
from atiende.business.tables.merge import lines, merge
from atiende.business.tables.reader import Table, read_table
from atiende.business.tables.shelf import find_table
from atiende.business.tables.writer import write_table
from atiende.business.text import fold
from atiende.domain.errors import AtiendeError
from atiende.runtime import transfer
from atiende.runtime.databases import database_url, is_missing, migrated
from atiende.runtime.setup.edited import Edits
from atiende.settings import load_settings
from atiende.store.database import Database

_IN_FOLDER = ("catalog", "orders")


class BadTransfer(AtiendeError):
    pass


@contextmanager
def _without_collector() -> Iterator[None]:
    """An import keeps all that it reads, so looking for garbage only slows it."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_collector()
def run_import(words: list[str], name: str, *, dry_run: bool, kept: bool = True) -> str:
    """A folder that is not `kept` is only a copy of a hosted business's files."""
    *kinds, file = words
    if len(kinds) > 1 or (not kinds and file in LAYOUTS):
        raise BadTransfer('Give one file, as in "atiende import catalog prices.xlsx".')
    layouts = [LAYOUTS[_kind(kind, list(LAYOUTS))] for kind in kinds] or LAYOUTS.values()
    folder = find_business(name)
    edits = Edits(folder)
    with edits.applied() as current:
        business = load_business(current)
    table = read_table(Path(file), *layouts)
    if (kind := table.layout.kind) in _IN_FOLDER:
        if not kept:
            raise BadTransfer(
                f"The {kind} table is one of the business's files. Import it in the console, or "
                'into its folder and then run "atiende business update".'
            )
        edits.refuse_conflicts(kind)
        if dry_run:
            with edits.applied(kind) as current:
                tally = merge(table, current, business, dry_run=True)
        else:
            edits.write_back(kind)  # so that the import adds to the console's edits
            tally = merge(table, folder, business, dry_run=False)
        if kind == "catalog" and (services := _services_among(table, business)):
            return (
                f"{_report(table, tally, dry_run)}\n"
                f"These are also services: {', '.join(services)}. "
                "The catalog makes nothing bookable, and a booking takes its price from "
                "business.yaml or the console's Set-up."
            )
    else:
        work = transfer.prepare(table, business)
        url = database_url(folder, load_settings(folder))
        new = is_missing(url)
        with _stand_in() if dry_run and new else migrated(url) as database:
            tally = transfer.apply(database, business, work, dry_run=dry_run)
        if new and not dry_run:
            return f"{_report(table, tally, dry_run)}\nThere was no database, so this made {url}."
    return _report(table, tally, dry_run)


def run_export(kind: str, file: Path, name: str) -> str:
    kind = _kind(kind, [*LAYOUTS, "messages", "folder"])
    folder = find_business(name)
    edits = Edits(folder)
    if kind == "folder":
        return edits.export(file)
    with edits.applied() as current:
        business = load_business(current)
    if file.stem.lower() in _IN_FOLDER and file.parent.resolve() == folder.resolve():
        raise BadTransfer(f"{file} would take the place of the business's own. Use another name.")
    if kind in _IN_FOLDER:
        with edits.applied(kind) as current:
            count = _export_from_folder(kind, file, current, business)
    else:
        url = database_url(folder, load_settings(folder))
        if is_missing(url):
            raise BadTransfer(f"There is no database at {url}, so there are no {kind} to export.")
        with migrated(url) as database:
            count = transfer.export(database, business, kind, file)
    return f"Wrote {count:,} {'row' if count == 1 else 'rows'} to {file}."


def _services_among(table: Table, business: Business) -> list[str]:
    """A price list that mixes them with products is short, so its first rows tell."""
    first = islice(lines(table, business, update=True), 200)
    names = {fold(line.values["name"]) for line in first}
    services = business.services.values()
    return [one.name for one in services if names & {*map(fold, (one.name, *one.aliases))}]


def _export_from_folder(kind: str, file: Path, folder: Path, business: Business) -> int:
    layout, path = LAYOUTS[kind], find_table(folder, kind)
    found = lines(read_table(path, layout), business) if path else ()
    rows = [[*line.values.values()] for line in found]
    write_table(file, kind, [layout.fields, *rows])
    return len(rows)


def _kind(word: str, kinds: list[str]) -> str:
    if word.lower() not in kinds:
        mend = suggest(word, kinds, f"Choose from: {', '.join(kinds)}.")
        raise BadTransfer(f'"{word}" is not a kind of table for this command. {mend}')
    return word.lower()


@contextmanager
def _stand_in() -> Iterator[Database]:
    """So that a dry run leaves no new database behind."""
    with TemporaryDirectory() as scratch, migrated(f"sqlite:///{scratch}/empty.db") as database:
        yield database


def _report(table: Table, tally: Counter[str], dry_run: bool) -> str:
    outcomes = dict.fromkeys(["new", "changed", "unchanged", *+tally])
    counts = ", ".join(f"{tally[outcome]:,} {outcome}" for outcome in outcomes)
    report = [f"{table.layout.kind.capitalize()}: {counts}."]
    if table.unread:
        report.append(f"Columns not read: {', '.join(table.unread)}.")
    if dry_run:
        report.append("This was a dry run: nothing was written.")
    return "\n".join(report)
