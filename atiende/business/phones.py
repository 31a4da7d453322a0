"""Phone numbers as people type them."""

import re
from contextlib import suppress

import phonenumbers

from atiende.business.mistakes import BadValue
from atiende.domain.errors import AtiendeError
from atiende.domain.phones import phone_key


class BadPhone(AtiendeError):
    pass


def parse_phone(typed: str, country: str | None) -> str:
    """In international form. A number with no country code is in the business's country."""
    try:
        number = phonenumbers.parse(typed, country)
        phone = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
        if phonenumbers.is_possible_number_string(phone_key(phone), "ZZ"):
            return phone
    except phonenumbers.NumberParseException:
        pass
    raise BadPhone(f"{typed!r} is not a phone number. Write it like +57 300 555 0101.")


def parse_listed_phone(typed: str, country: str | None) -> str:
    """From a table, where a spreadsheet may have dropped the "+". Raises `BadValue`."""
    # Letters would be dialled as on a keypad, and only the first of two numbers would be read.
    if not re.search(r"[^\W\d_]{3}|[/;]\D*\d{7}", re.sub(r"^\D*", "", typed)):
        with suppress(BadPhone):
            phone = parse_phone(typed, country)
            if "+" in typed or _is_valid(phone):
                return phone
        with suppress(BadPhone):
            # Ten digits are more likely a mistyped local number than a whole foreign one.
            if len(phone := parse_phone(f"+{typed}", None)) > 11 and _is_valid(phone):
                return phone
    raise BadValue(
        f'"{typed}" is not one phone number{f" in {country}" if country else ""}. '
        "Write it with its country code, such as +57 300 555 0101."
    )


def _is_valid(phone: str) -> bool:
    return phonenumbers.is_valid_number(phonenumbers.parse(phone_key(phone)))
