"""What follows from a business's country. Babel and holidays are imported on first need."""

from datetime import date
from functools import cache
from typing import TYPE_CHECKING

from atiende.business.mistakes import BadValue, suggest
from atiende.business.text import fold
from atiende.domain.messages import LANGUAGES, Language

if TYPE_CHECKING:
    from babel import Locale


def parse_country(text: str) -> str:
    """A two-letter code, from the code or the country's name."""
    from babel import Locale

    codes = set(_zone_countries().values())
    if text.upper() in codes:
        return text.upper()
    names = {"uk": "GB", "usa": "US"} | {
        fold(name): code
        for language in LANGUAGES
        for code, name in Locale(language).territories.items()
        if code in codes
    }
    if fold(text) in names:
        return names[fold(text)]
    mend = suggest(text, map(str.title, names), 'Write its two-letter code, such as "CO".')
    raise BadValue(f'"{text}" is not a country. {mend}')


def parse_currency(text: str) -> str:
    if not is_currency(text.upper()):
        raise BadValue(
            f'"{text}" is not a currency. Write its three-letter code, such as "USD", '
            "or remove this line to use the country's."
        )
    return text.upper()


def is_currency(code: str) -> bool:
    from babel.core import get_global

    return code in get_global("all_currencies")


def country_of(timezone: str) -> str | None:
    from babel.core import get_global

    countries = _zone_countries()
    return countries.get(timezone) or countries.get(get_global("zone_aliases").get(timezone, ""))


def currency_of(country: str | None) -> str | None:
    from babel.numbers import get_territory_currencies

    return next(iter(get_territory_currencies(country)), None) if country else None


def language_of(country: str | None) -> Language:
    locale = _locale(country)
    return next((code for code in LANGUAGES if locale and locale.language == code), "es")


def decimal_mark(country: str | None) -> str | None:
    from babel.numbers import get_decimal_symbol

    locale = _locale(country)
    return get_decimal_symbol(locale) if locale else None


def day_comes_first(country: str | None) -> bool | None:
    """Whether 03/04/2027 is in April. None where the country does not tell."""
    locale = _locale(country)
    return {"d": True, "M": False}.get(locale.date_formats["short"].pattern[0]) if locale else None


@cache
def month_names() -> dict[str, int]:
    from babel import Locale

    return {
        fold(name): number
        for language in LANGUAGES
        for number, name in Locale(language).months["format"]["wide"].items()
    }


@cache
def public_holidays(country: str, year: int) -> frozenset[date]:
    from holidays import country_holidays

    try:
        return frozenset(country_holidays(country, years=year))
    except NotImplementedError:
        raise BadValue(
            f'The holidays of {country} are not known. List them under "closed".'
        ) from None


@cache
def _zone_countries() -> dict[str, str]:
    from babel.core import get_global

    zones = get_global("zone_territories")
    return {zone: code for zone, code in zones.items() if code not in ("ZZ", "001")}


@cache
def _locale(country: str | None) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    if country is None:
        return None
    try:
        # Paraguay's likeliest language is Guarani, but its prices and dates are in Spanish.
        return Locale.parse("es_PY" if country == "PY" else f"und_{country}")
    except UnknownLocaleError:
        return None
