"""Phone numbers as people type them."""

import phonenumbers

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
