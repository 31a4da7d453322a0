"""Time zones from the `tzdata` package, because the host's own may be old or missing."""

from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from atiende.business.mistakes import BadValue, suggest
from atiende.business.text import fold


class _PackagedZone(ZoneInfo):
    def __reduce__(self) -> tuple[object, ...] | str:
        # A zone read from a file refuses to be pickled or copied, and so would its datetimes.
        return get_zone, (self.key,)


@lru_cache(maxsize=256)
def get_zone(name: str) -> ZoneInfo:
    """The zone with this IANA name, in any case. Raises `BadValue`."""
    spelled = fold(name).replace(" ", "_")
    if spelled in _names():
        return _load(_names()[spelled])
    city = spelled.rpartition("/")[2]
    same_city = [known for lower, known in _names().items() if lower.endswith(f"/{city}")]
    mend = suggest(name, _names().values(), 'Write a name such as "America/Bogota".')
    if meant := same_city or _by_local_name(city):
        mend = f'Did you mean "{meant[0]}"?'
    raise BadValue(f'"{name}" is not a time zone. {mend}')


def _by_local_name(city: str) -> list[str]:
    """The zones of a city named in Spanish or Portuguese, such as "ciudad_de_mexico"."""
    from babel import Locale

    return (
        [
            zone
            for language in ("es", "pt")
            for zone, names in Locale(language).time_zones.items()
            if fold(names.get("city", "")).replace(" ", "_") == city and zone.lower() in _names()
        ]
        if city
        else []
    )


def zone_names() -> list[str]:
    return list(_names().values())


@cache
def _names() -> dict[str, str]:
    names = files("tzdata").joinpath("zones").read_text(encoding="ascii").split()
    return {name.lower(): name for name in names}


@cache
def _load(name: str) -> ZoneInfo:
    with files("tzdata").joinpath(f"zoneinfo/{name}").open("rb") as file:
        return _PackagedZone.from_file(file, key=name)
