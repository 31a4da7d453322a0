"""Changes that would load, but that an owner cannot have meant."""

from collections.abc import Mapping

from atiende.business.mistakes import BadValue
from atiende.business.model import Business, Resource, Service
from atiende.business.text import fold
from atiende.store import diary, upkeep
from atiende.store.database import Tx

Named = Mapping[str, Service | Resource]


def refuse_twins(_: Tx, before: Business, after: Business) -> None:
    """Two that shared a name already do not stand in the way of other edits."""
    kinds: list[tuple[Named, Named]] = [
        (before.services, after.services),
        (before.resources, after.resources),
    ]
    for old, new in kinds:
        for key, one in new.items():
            if key in old and fold(old[key].name) == fold(one.name):
                continue
            for other in new.values():
                if other is not one and fold(other.name) == fold(one.name):
                    raise BadValue(f'"{other.name}" already has this name. Choose another.')


def refuse_losing_booked(tx: Tx, before: Business, after: Business) -> None:
    diary.lock(tx)
    kinds: list[tuple[str, Named, Named]] = [
        ("service", before.services, after.services),
        ("resource", before.resources, after.resources),
    ]
    for kind, old, new in kinds:
        for key, one in old.items():
            if key not in new and upkeep.bookings_ahead(tx, **{kind: key}):
                raise BadValue(
                    f'That version lacks "{one.name or before.name}", which has upcoming '
                    "bookings. Move or cancel them first."
                )
