"""Time zones, countries and currencies, as people name them."""

from functools import cache

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location
from babel.numbers import get_territory_currencies

from atiende.business.text import fold
from atiende.business.zones import zone_names
from atiende.domain.messages import Language


@cache
def places(language: Language) -> dict[str, list[tuple[str, str]]]:
    """Codes with their names, in the order of the names."""
    locale, lands = Locale(language), get_global("zone_territories")
    zones = {
        zone: f"{locale.territories[lands[zone]]} · {get_timezone_location(zone, locale, True)}"
        for zone in zone_names()
        if lands.get(zone, "001") != "001" and lands[zone] in locale.territories
    }
    countries = {lands[zone]: locale.territories[lands[zone]] for zone in zones}
    currencies = {
        code: f"{name[0].upper()}{name[1:]}"
        for country in countries
        for code in get_territory_currencies(country)
        if (name := locale.currencies.get(code, code))
    }
    named = {"zones": zones, "countries": countries, "currencies": currencies}
    return {
        kind: sorted(names.items(), key=lambda one: fold(one[1])) for kind, names in named.items()
    }
