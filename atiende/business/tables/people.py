"""Tables of contacts and of bookings that were made elsewhere."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

from atiende.business.mistakes import BadValue, suggest
from atiende.business.model import Business, Resource, Service
from atiende.business.tables import fields
from atiende.business.tables.moments import read_start
from atiende.business.tables.reader import Row, Table
from atiende.business.text import fold
from atiende.business.values import parse_flag
from atiende.business.zones import get_zone
from atiende.domain.messages import Address
from atiende.domain.phones import phone_key

_EMAIL = re.compile(r"[^@\s,;<>]+@[^@\s,;<>]+\.[^@\s,;<>.]+")
_NOTHING = re.compile(r"-+|n/?a|null|no tiene|nao tem")
_CANCELLED = re.compile(r"cancel+(ed|ad[oa])|anulad[oa]|desmarcad[oa]")


@dataclass(frozen=True, slots=True)
class Person:
    address: Address
    details: dict[str, str] = field(default_factory=dict)  # only those that the file gives
    opted_out: bool = False


@dataclass(frozen=True, slots=True)
class Appointment:
    row: Row
    address: Address
    name: str | None
    service: str
    start: datetime
    resource: str | None
    seats: int | None
    guest: str | None


def read_contacts(table: Table, business: Business) -> list[Person]:
    """One for each phone number. Rows that share one must agree."""
    people: dict[str, tuple[int, Person]] = {}
    for row in table.rows():
        address = _address(row, business)
        given = {
            "name": _name(row),
            "email": row.get("email", _email),
            "timezone": row.get("timezone", lambda cell: get_zone(cell).key),
            "notes": row.text("notes"),
        }
        details = {name: value for name, value in given.items() if value}
        opted_out = bool(row.get("opted_out", parse_flag))
        if address is None:
            continue
        key = address.user_id or phone_key(address.phone or "")
        number, twin = people.get(key, (row.number, Person(address)))
        for name, value in details.items():
            if twin.details.get(name, value) != value:
                mend = "A phone is one contact, so keep one row."
                row.reject(name, f"Row {number} has this phone, with another {name}. {mend}")
        whole = Person(twin.address, twin.details | details, twin.opted_out or opted_out)
        people[key] = number, whole
    return [person for _, person in people.values()]


def read_bookings(table: Table, business: Business) -> Iterator[Appointment | None]:
    """None stands for a row that says it is cancelled."""
    service_named = partial(_named, "service", business.services)
    resource_named = partial(_named, "resource", business.resources)
    only = next(iter(business.services)) if len(business.services) == 1 else None
    if not only and "service" not in table.columns:
        table.note(table.top + 1, "", 'There is no "service" column. Add it, or rename one.')
        table.check()
    for row in table.rows():
        if _CANCELLED.match(fold(row.text("status"))):
            yield None
            continue
        address = _address(row, business)
        service = row.get("service", service_named, required=not only) or only
        start = read_start(row, business)
        resource = row.get("resource", resource_named)
        seats = row.get("seats", partial(fields.count, business))
        if seats is not None and seats < 1:
            row.reject("seats", "A booking is for one person or more. Write 1, or leave it empty.")
        name, guest = _name(row) or None, row.text("guest") or None
        if row.sound and address and service and start:
            yield Appointment(row, address, name, service, start, resource, seats, guest)


def _address(row: Row, business: Business) -> Address | None:
    # WhatsApp lets a customer hide their number, so an export may name them by their user id.
    user = row.text("whatsapp_user")
    if phone := row.get("phone", partial(fields.phone, business), required=not user):
        return Address(phone=phone)
    return Address(user_id=user) if user else None


def _name(row: Row) -> str:
    return f"{row.text('name')} {row.text('surname')}".replace("\xa0", " ").strip()


def _email(cell: str) -> str | None:
    if _EMAIL.fullmatch(cell):
        return cell
    if _NOTHING.fullmatch(fold(cell)):
        return None
    raise BadValue(f'"{cell}" is not one e-mail address. Mend it, or leave the cell empty.')


def _named(kind: str, known: Mapping[str, Service | Resource], cell: str) -> str:
    if cell in known:
        return cell
    wanted = fold(cell)
    found = [key for key, it in known.items() if wanted in (fold(key), fold(it.name))]
    found = found or [key for key, it in known.items() if wanted in map(fold, it.aliases)]
    if len(found) == 1:
        return found[0]
    if found:
        raise BadValue(f'"{cell}" could be {" or ".join(found)}. Write one of these ids.')
    names = [it.name or key for key, it in known.items()]
    mend = suggest(cell, names, f"There are: {', '.join(names) or 'none'}.")
    raise BadValue(f'"{cell}" is not a {kind}. {mend}')
